"""The terminal front end: draw, show the menu, read a choice."""

import os
import shutil
import sys
from collections.abc import Callable
from contextlib import suppress

from gfx import console, terminal
from gfx.board import draw_board
from gfx.controller import Controller
from mazegen import MazeError

MENU = """\
=== A-Maze-ing ===
1. Re-generate a new maze
2. Show / Hide the shortest path
3. Rotate the wall colours
4. Quit
"""
PROMPT = "Choice? (1-4): "
_LONGEST_READ = 4096


def run(controller: Controller) -> None:
    """Show mazes until the user quits."""
    console.enable_escape_sequences()
    try:
        while True:
            _draw(controller)
            action = _ask()
            if action is None:
                return
            action(controller)
    except (EOFError, KeyboardInterrupt):
        console.show("\n")


def _regenerate(controller: Controller) -> None:
    """Make a new maze; if that fails, say why and keep the old one."""
    try:
        with console.progress("Generating") as progress:
            draft = controller.draft(progress)
        controller.adopt(draft)
    except MazeError as error:
        console.complain(error)


_ACTIONS: dict[str, Callable[[Controller], None] | None] = {
    "1": _regenerate,
    "2": Controller.toggle_path,
    "3": Controller.rotate_colour,
    "4": None,
}


def _draw(controller: Controller) -> None:
    """Draw the board."""
    screen = _screen()
    board = draw_board(controller.maze, controller.view)
    try:
        for line in terminal.render(board, controller.view, screen):
            console.show(line)
    except KeyboardInterrupt:
        if screen.colour:  # Half a line would leave its colour on.
            console.show(terminal.RESET)
        raise
    if note := terminal.cut_note(board, screen):
        console.warn(note)


def _screen() -> terminal.Screen:
    """Measure stdout, anew for each drawing since windows get resized."""
    colour = not os.environ.get("NO_COLOR")
    if sys.stdout is None or not sys.stdout.isatty():
        return terminal.Screen(colour=colour)
    columns, lines = shutil.get_terminal_size()
    with suppress(OSError):  # The terminal knows better than a stale COLUMNS.
        true_size = os.get_terminal_size(sys.stdout.fileno())
        columns, lines = true_size.columns or columns, true_size.lines or lines
    unicode = bool(terminal.UPPER_HALF.encode(sys.stdout.encoding, "ignore"))
    return terminal.Screen(columns, max(1, lines - MENU.count("\n") - 1),
                           colour, unicode)


def _ask() -> Callable[[Controller], None] | None:
    """Show the menu, and return the action chosen; None is to quit."""
    console.show(MENU + PROMPT)
    while (choice := _read_line().strip()) not in _ACTIONS:
        console.show("Invalid choice\n" + PROMPT)
    if not (sys.stdin.isatty() and sys.stdout.isatty()):
        console.show("\n")  # No echo has ended the prompt's line.
    return _ACTIONS[choice]


def _read_line() -> str:
    """Read a line of any length in bounded memory; raise at the end."""
    line = ""
    with suppress(OSError):
        line = part = sys.stdin.readline(_LONGEST_READ) if sys.stdin else ""
        while len(part) == _LONGEST_READ and not part.endswith("\n"):
            part = sys.stdin.readline(_LONGEST_READ)
            line = "?"
    if not line:
        raise EOFError
    return line
