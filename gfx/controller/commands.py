"""The one table of commands. The keys, the help and the menu come from it."""

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from gfx.controller.messages import KeyPress, ViewMove

if TYPE_CHECKING:
    from gfx.controller.controller import Controller

Action: TypeAlias = Callable[["Controller"], None]

_ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Command(NamedTuple):
    """A line of the help, and what its keys do.

    Attributes:
        label: How the help names its keys.
        help: What the help says that they do.
        actions: The action of each key, by the key's name.
        legend: Its word under the maze, if it has one.
        menu: Its line in the terminal's menu, if it has one.
        repeats: Whether a held key acts again and again.
        waits: Whether it has to wait for long work to end.
    """

    label: str
    help: str
    actions: Mapping[str, Action]
    legend: str = ""
    menu: str = ""
    repeats: bool = False
    waits: bool = False


def _view(move: ViewMove) -> Action:
    """Return the action that moves the view."""
    return lambda it: it.move_view(move)


def _go(dx: int, dy: int) -> Action:
    """Return the action of an arrow."""
    return lambda it: it.go(dx, dy)


COMMANDS = (
    Command("1", "make a new maze", {"1": lambda it: it.new_maze()},
            "new maze", "Re-generate a new maze", repeats=True, waits=True),
    Command("2", "show or hide the shortest path",
            {"2": lambda it: it.toggle_path()},
            "path", "Show / Hide the shortest path"),
    Command("3", "rotate the wall colours",
            {"3": lambda it: it.next_wall_colour()},
            "colour", "Rotate the wall colours"),
    Command("4", "quit; so does Esc",
            dict.fromkeys(("4", "escape"), lambda it: it.quit()),
            "quit", "Quit"),
    Command("+ -", "zoom; so does the wheel", {
        "+": _view(ViewMove(zoom=1)), "-": _view(ViewMove(zoom=-1))},
        repeats=True),
    Command("arrows", "pan; so does a drag",
            {name: _go(*way) for name, way in _ARROWS.items()}, repeats=True),
    Command("F", "fit the whole maze", {"f": _view(ViewMove(fit=True))}),
    Command("A", "new maze, next algorithm",
            {"a": lambda it: it.next_algorithm()}, waits=True),
    Command("M", "new maze, other mode: perfect or board",
            {"m": lambda it: it.other_mode()}, waits=True),
    Command("G", "replay the generation",
            {"g": lambda it: it.replay_generation()}, waits=True),
    Command("S", "animate the search",
            {"s": lambda it: it.animate_search()}, waits=True),
    Command("D", "colour by distance from the entry",
            {"d": lambda it: it.toggle_heat()}, waits=True),
    Command("T", "rotate the pattern's colours",
            {"t": lambda it: it.next_pattern_colour()}),
    Command("P", "play: walk with the arrows",
            {"p": lambda it: it.toggle_play()}, waits=True),
    Command("E", "export a PNG", {"e": lambda it: it.export_png()},
            waits=True),
    Command("H", "show or hide these keys",
            {"h": lambda it: it.toggle_help()}, "help"),
)


def lookup(key: KeyPress) -> tuple[Command, Action] | None:
    """Return a key's command and its action; None if it has none.

    Args:
        key: The key that went down.
    """
    return next(((command, command.actions[key.name]) for command in COMMANDS
                 if key.name in command.actions), None)
