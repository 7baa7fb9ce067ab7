"""The tiles that the board is made of, and how each one looks."""

from functools import lru_cache
from typing import NamedTuple

RGB = tuple[int, int, int]


class Look(NamedTuple):
    """A colour, its ANSI background code, and one plain character."""

    rgb: RGB
    ansi: int = 49
    plain: str = " "


Palette = tuple[Look, ...]
"""The look of each of the 256 numbers that a byte can hold."""

BACKGROUND = Look((13, 15, 20))
BOX = Look((28, 32, 43))
TEXT = Look((214, 219, 228), 107)
FAINT_TEXT = Look((134, 143, 161), 47)
ACCENT = Look((255, 200, 87), 103)

WALLS = {
    "white": Look((236, 238, 242), 47, "#"),
    "yellow": Look((245, 218, 40), 43, "@"),
    "green": Look((62, 201, 84), 42, "%"),
    "blue": Look((84, 132, 255), 44, "&"),
}
"""The colours of the walls, in the order in which key 3 shows them."""

LOOKS: list[Look] = []
"""The look of each tile. A tile is an index into this list."""


def new_tile(look: Look) -> int:
    """Give a look the next free number, and return that number."""
    LOOKS.append(look)
    return len(LOOKS) - 1


class Tile:
    """What can be drawn at a position. A new kind needs one row here."""

    CORRIDOR = new_tile(BACKGROUND)
    WALL = new_tile(WALLS["white"])
    PATTERN = new_tile(Look((128, 131, 138), 100, ":"))
    BLANK = new_tile(BACKGROUND)  # This lies all round the maze.
    ENTRY = new_tile(Look((232, 48, 224), 45, "S"))
    EXIT = new_tile(Look((244, 48, 52), 41, "E"))
    PATH = new_tile(Look((0, 190, 214), 46, "."))


@lru_cache
def palette(wall_colour: str, wall_strength: float = 1) -> Palette:
    """Return the look of each tile, with the walls in a colour of ``WALLS``.

    A ``wall_strength`` below 1 fades the walls towards the background.
    """
    looks = LOOKS + [BACKGROUND] * (256 - len(LOOKS))
    looks[Tile.WALL] = faded(WALLS[wall_colour], wall_strength)
    return tuple(looks)


def faded(look: Look, strength: float) -> Look:
    """Return a look that is nearer to the background, unless strength is 1.

    Only the window shows that. The menu has too few colours to fade one.
    """
    return look._replace(rgb=blend(BACKGROUND.rgb, look.rgb, strength))


def blend(start: RGB, end: RGB, share: float) -> RGB:
    """Return a colour between ``start`` (share 0) and ``end`` (share 1)."""
    red, green, blue = (round(first + (last - first) * share)
                        for first, last in zip(start, end))
    return red, green, blue
