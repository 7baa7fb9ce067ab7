"""The one table of keys: what each does, and how it is listed on screen."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from gfx.window.explorer import Explorer

Move = Callable[[Explorer], None]

# X11 keysyms. Those of letters and digits are their ASCII codes, unshifted.
ESCAPE = 0xFF1B
LEFT, UP, RIGHT, DOWN = range(0xFF51, 0xFF55)
KEYPAD_PLUS, KEYPAD_MINUS = 0xFFAB, 0xFFAD
KEYPAD_DIGITS = (65436, 65433, 65435, 65430)


class Key(NamedTuple):
    """A line of the help, its keysyms' moves, and its word in the legend."""

    label: str
    help: str
    moves: dict[int, Move]
    legend: str = ""


def _key(label: str, help: str, move: Move, legend: str = "") -> Key:
    """Return the row of a letter or a digit."""
    return Key(label, help, {ord(label.lower()): move}, legend)


KEYS = (
    _key("1", "make a new maze", Explorer.new_maze, "new maze"),
    _key("2", "show or hide the shortest path",
         lambda it: it.controller.toggle_path(), "path"),
    _key("3", "rotate the wall colours",
         lambda it: it.controller.rotate_colour(), "colour"),
    Key("4", "quit; so does Esc",
        {ord("4"): Explorer.quit, ESCAPE: Explorer.quit}, "quit"),
    Key("+ -", "zoom; so does the wheel", {
        **dict.fromkeys((ord("+"), ord("="), KEYPAD_PLUS),
                        lambda it: it.zoom(inward=True)),
        **dict.fromkeys((ord("-"), KEYPAD_MINUS),
                        lambda it: it.zoom(inward=False)),
    }),
    Key("arrows", "pan; so does a drag", {
        LEFT: lambda it: it.go(-1, 0), RIGHT: lambda it: it.go(1, 0),
        UP: lambda it: it.go(0, -1), DOWN: lambda it: it.go(0, 1),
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
_MOVES = {keysym: move for key in KEYS for keysym, move in key.moves.items()}


def digit_aliases(digit_row: Sequence[int]) -> dict[int, int]:
    """Map the keypad, and this layout's digit row, to the digits 1 to 4."""
    return {keysym: digit for keysyms in (KEYPAD_DIGITS, digit_row)
            for keysym, digit in zip(keysyms, b"1234") if keysym}


def press(explorer: Explorer, keysym: int) -> None:
    """Make a key's move. Any key ends an animation and closes the help."""
    move = _MOVES.get(keysym)
    explorer.stop_animation()
    if move is not Explorer.toggle_help:
        explorer.help_open = False
    if move:
        with explorer.explaining():
            move(explorer)
