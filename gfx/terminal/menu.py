"""The text menu: draw the maze, list the choices, and read the answer."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import suppress

from gfx.controller.keymap import COMMANDS, press
from gfx.controller.session import Session
from gfx.controller.status import facts_of
from gfx.keypress import KeyPress
from gfx.scene.board import without
from gfx.scene.palette import Tile, palette
from gfx.scene.words import GAP
from gfx.system import console
from gfx.terminal import drawing
from mazegen import HAS_BONUS

_CHOICES = {command.key: command.menu for command in COMMANDS}
MENU = "=== A-Maze-ing ===\n" + "".join(
    f"{key}. {words}\n" for key, words in _CHOICES.items())
PROMPT = f"Choice? ({min(_CHOICES)}-{max(_CHOICES)}): "
_LONGEST_READ = 4096
_POLL_SECONDS = 0.1


class Menu:
    """Shows a session in the terminal."""

    def __init__(self, session: Session) -> None:
        """Remember the session."""
        self.session = session
        self._tip = ""
        if HAS_BONUS:
            self._tip = "Tip: --tui has zoom, solvers and play in the terminal"

    def run(self) -> None:
        """Show mazes until the user quits."""
        console.enable_escape_sequences()
        _, misfit = self._drawing(_screen())
        if self._tip and console.is_interactive() and not misfit:
            console.say(self._tip)
        answer = ""
        try:
            while not self.session.quitting:
                self._draw()
                if answer:
                    console.show(console.printable(answer) + "\n")
                answer = self._obey(_ask())
        except (EOFError, KeyboardInterrupt):
            console.show("\n")

    def _obey(self, key: str) -> str:
        """Run a key's action and its job, and return the action's message."""
        session = self.session
        session.message = ""
        worked = press(session, KeyPress(key))
        answer = session.message if worked else ""  # An error was printed.
        while job := session.job:
            with console.progress(job.label.capitalize()) as progress:
                while session.job is job:
                    session.poll(_POLL_SECONDS)
                    progress(job.share)
        return answer

    def _draw(self) -> None:
        """Draw the maze, and then its status line if there is room."""
        screen = _screen()
        lines, misfit = self._drawing(screen)
        drawn = 0
        try:
            for line in lines:
                console.show(line)
                drawn += 1
        except KeyboardInterrupt:
            if screen.colour:  # An unfinished line would leave its colour on.
                console.show(drawing.RESET)
            raise
        if misfit and HAS_BONUS:
            console.warn(f"{misfit}; --tui shows a maze of any size")
        elif misfit:
            console.warn(misfit)
        elif screen.lines and drawn < screen.lines and console.is_watched():
            # Stdout has only the drawing and the menu, so this goes to stderr.
            console.say(GAP.join(self._facts())[:screen.columns])

    def _facts(self) -> list[str]:
        """Return the parts of the status line."""
        return facts_of(self.session)

    def _drawing(self, screen: drawing.Screen) -> tuple[Iterator[str], str]:
        """Return the lines of the maze, and why they do not fit, if so."""
        board = self.session.board
        if not self.session.show_path:
            board = without(board, Tile.PATH)
        width, height = len(board[0]), len(board)
        halved = drawing.needs_halving(width, height, screen)
        looks = palette(self.session.wall_colour)
        return (drawing.lines_of(board, looks, screen),
                drawing.misfit(width, height, halved, screen))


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
