"""The one table of keys: what each does, and how it is listed on screen."""

from collections.abc import Callable
from typing import NamedTuple

from gfx.minilibx.protocol import KeyPress
from gfx.window.explorer import Explorer

Move = Callable[[Explorer], None]

_REPEATING = {"1", "+", "-", "left", "right", "up", "down"}


class Key(NamedTuple):
    """A line of the help, its keys' moves, and its word in the legend."""

    label: str
    help: str
    moves: dict[str, Move]
    legend: str = ""


def _key(label: str, help: str, move: Move, legend: str = "") -> Key:
    """Return the row of a letter or a digit."""
    return Key(label, help, {label.lower(): move}, legend)


KEYS = (
    _key("1", "make a new maze", Explorer.new_maze, "new maze"),
    _key("2", "show or hide the shortest path",
         lambda it: it.controller.toggle_path(), "path"),
    _key("3", "rotate the wall colours",
         lambda it: it.controller.rotate_colour(), "colour"),
    Key("4", "quit; so does Esc",
        {"4": Explorer.quit, "escape": Explorer.quit}, "quit"),
    Key("+ -", "zoom; so does the wheel", {
        "+": lambda it: it.zoom(inward=True),
        "-": lambda it: it.zoom(inward=False),
    }),
    Key("arrows", "pan; so does a drag", {
        "left": lambda it: it.go(-1, 0), "right": lambda it: it.go(1, 0),
        "up": lambda it: it.go(0, -1), "down": lambda it: it.go(0, 1),
    }),
    _key("F", "fit the whole maze", Explorer.fit),
    _key("A", "new maze, next algorithm", Explorer.next_algorithm),
    _key("M", "new maze, other mode: perfect or board", Explorer.other_mode),
    _key("G", "replay the generation", Explorer.replay_generation),
    _key("S", "animate the search", Explorer.animate_search),
    _key("D", "colour by distance from the entry", Explorer.toggle_heat),
    _key("P", "play: walk with the arrows", Explorer.toggle_play),
    _key("E", "export a PNG", Explorer.export_png),
    _key("H", "show or hide these keys", Explorer.toggle_help, "help"),
)
_MOVES = {name: move for key in KEYS for name, move in key.moves.items()}


def press(explorer: Explorer, key: KeyPress) -> None:
    """Make a key's move. Any key ends an animation and closes the help."""
    if key.repeat and key.name not in _REPEATING:
        return
    move = _MOVES.get(key.name)
    explorer.stop_animation()
    if move is not Explorer.toggle_help:
        explorer.help_open = False
    if move:
        with explorer.explaining():
            move(explorer)
