"""The keys of the window, which are also the choices of the menu."""

from collections.abc import Callable
from typing import NamedTuple

from gfx.controller.session import Session
from gfx.keypress import KeyPress
from gfx.scene.palette import WALLS


class Command(NamedTuple):
    """A key, and what it does.

    Attributes:
        legend: What the window's panel says that it does.
        menu: What the terminal's menu says that it does.
        repeats: Whether it acts again and again while it is held down.
    """

    key: str
    action: Callable[[Session], None]
    legend: str
    menu: str
    repeats: bool = False


def new_maze(session: Session) -> None:
    """Generate a new maze, write it to the file, and show it."""
    session.start_next_maze()


def toggle_path(session: Session) -> None:
    """Show the shortest path, or hide it."""
    session.show_path = not session.show_path


def next_wall_colour(session: Session) -> None:
    """Give the walls their next colour. The first follows the last."""
    names = list(WALLS)
    following = (names.index(session.wall_colour) + 1) % len(names)
    session.wall_colour = names[following]


def quit_program(session: Session) -> None:
    """Ask the window or the menu to end."""
    session.quitting = True


COMMANDS = [
    Command("1", new_maze, "new maze", "Re-generate a new maze", repeats=True),
    Command("2", toggle_path, "path", "Show / Hide the shortest path"),
    Command("3", next_wall_colour, "colour", "Rotate the wall colours"),
    Command("4", quit_program, "quit", "Quit"),
]
BY_KEY = {command.key: command for command in COMMANDS}
BY_KEY["escape"] = BY_KEY["4"]


def press(session: Session, key: KeyPress) -> bool:
    """Run a key's action, and return whether it ran without an error."""
    command = BY_KEY.get(key.name)
    if command is None:
        return False
    # While a job runs, the repeats of a held key would only pile up.
    if key.repeat and (session.job or not command.repeats):
        return False
    with session.reporting_errors():
        command.action(session)
        return True
    return False
