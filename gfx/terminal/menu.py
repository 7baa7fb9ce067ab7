"""The text menu: draw the maze, list the choices, and read the answer."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress

from gfx import bonuses
from gfx.controller.controller import Controller
from gfx.controller.keymap import COMMANDS
from gfx.keypress import KeyPress
from gfx.scene.board import without
from gfx.scene.palette import Tile, palette
from gfx.system import console
from gfx.terminal import drawing

_CHOICES = {command.label: command.menu
            for command in COMMANDS if command.menu}
MENU = "=== A-Maze-ing ===\n" + "".join(
    f"{key}. {words}\n" for key, words in _CHOICES.items())
PROMPT = f"Choice? ({min(_CHOICES)}-{max(_CHOICES)}): "
_LONGEST_READ = 4096
_POLL_SECONDS = 0.1


def run(controller: Controller, mention_tui: bool) -> None:
    """Show mazes until the user quits.

    If ``mention_tui`` is true, a user at a terminal sees a tip on ``--tui``.
    """
    console.enable_escape_sequences()
    if mention_tui and console.is_interactive() and not _drawing(
            controller, _screen())[1]:
        console.say("Tip: --tui has zoom, solvers and play in the terminal")
    answer = ""
    try:
        while not controller.quitting:
            _draw(controller)
            if answer:
                console.show(console.printable(answer) + "\n")
            answer = _obey(controller, _ask())
    except (EOFError, KeyboardInterrupt):
        console.show("\n")


def _obey(controller: Controller, key: str) -> str:
    """Run a key's command to its end, and return the message that it leaves.

    A window shows that message in its panel, under the maze.
    """
    controller.message = ""
    controller.press(KeyPress(key))
    answer = controller.message
    while job := controller.job:
        with console.progress(job.label.capitalize()) as progress:
            while controller.job is job:
                controller.poll(_POLL_SECONDS)
                progress(job.share)
    for line in controller.take_notes():
        console.say(line)
        if line == f"Error: {answer}":  # It need not be said twice.
            answer = ""
    return answer


def _draw(controller: Controller) -> None:
    """Draw the maze."""
    screen = _screen()
    lines, note = _drawing(controller, screen)
    try:
        for line in lines:
            console.show(line)
    except KeyboardInterrupt:
        if screen.colour:  # An unfinished line would leave its colour on.
            console.show(drawing.RESET)
        raise
    if note:
        console.warn(note)


def _drawing(controller: Controller,
             screen: drawing.Screen) -> tuple[Iterator[str], str | None]:
    """Return the lines of the maze, and a warning if they do not fit."""
    if not controller.document.is_plain:
        return bonuses.menu_drawing.drawing_of(controller.explorer, screen)
    board = controller.document.board
    if not controller.appearance.show_path:
        board = without(board, Tile.PATH)
    looks = palette(controller.appearance.wall_colour)
    size = len(board[0]), len(board)
    halved = drawing.needs_halving(*size, screen)
    return (drawing.lines_of(board, looks, screen),
            drawing.cut_note(*size, halved, screen))


def _screen() -> drawing.Screen:
    """Measure stdout. Do this for each drawing, as its size can change."""
    colour = not os.environ.get("NO_COLOR")
    if sys.stdout is None:
        return drawing.Screen(colour=colour, unicode=False)
    if not sys.stdout.isatty():
        return drawing.Screen(colour=colour, unicode=drawing.has_half_blocks())
    columns, lines = shutil.get_terminal_size()
    with suppress(OSError):  # COLUMNS may be stale, so ask the terminal.
        true_size = os.get_terminal_size(sys.stdout.fileno())
        columns, lines = true_size.columns or columns, true_size.lines or lines
    menu_lines = MENU.count("\n") + 1
    return drawing.Screen(columns, max(1, lines - menu_lines), colour,
                          drawing.has_half_blocks())


def _ask() -> str:
    """Show the menu, and return the key of the choice."""
    console.show(MENU + PROMPT)
    while (choice := _read_line().strip()) not in _CHOICES:
        console.show("Invalid choice\n" + PROMPT)
    if not console.is_interactive():
        console.show("\n")  # The user's Enter was not echoed.
    return choice


def _read_line() -> str:
    """Read a line in bounded memory; a very long line becomes "?".

    Raises:
        EOFError: The input has ended or cannot be read.
    """
    line = ""
    with suppress(OSError):
        line = part = sys.stdin.readline(_LONGEST_READ) if sys.stdin else ""
        while len(part) == _LONGEST_READ and not part.endswith("\n"):
            part = sys.stdin.readline(_LONGEST_READ)
            line = "?"
    if not line:
        raise EOFError
    return line
