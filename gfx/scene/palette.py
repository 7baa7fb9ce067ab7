"""The tiles that pictures are made of, and how each one looks."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

RGB = tuple[int, int, int]


class Tile(IntEnum):
    """What can stand at a position. The first four make a bare board."""

    CORRIDOR = 0
    WALL = 1
    PATTERN = 2
    BLANK = 3
    ENTRY = 4
    EXIT = 5
    PATH = 6
    TRAIL = 7
    PLAYER = 8
    ROCK = 9
    VISITED = 10
    FRONT = 11


SHADES = range(24, 256)
"""The tiles of the heat map, from near to far."""


class Look(NamedTuple):
    """A colour, its ANSI background code, and one plain character."""

    rgb: RGB
    ansi: int = 49
    plain: str = " "


Palette = tuple[Look, ...]
"""The look of each of the 256 tiles."""

BACKGROUND = Look((13, 15, 20))
BOX = Look((28, 32, 43))
TEXT = Look((214, 219, 228), 107)
FAINT_TEXT = Look((134, 143, 161), 47)
ACCENT = Look((255, 200, 87), 103, "*")

WALLS = (
    Look((236, 238, 242), 47, "#"),  # white
    Look((245, 214, 52), 43, "@"),  # yellow
    Look((62, 201, 84), 42, "%"),  # green
    Look((56, 104, 255), 44, "&"),  # blue
)
LOOKS = {
    Tile.PATTERN: Look((128, 131, 138), 100, ":"),
    Tile.ENTRY: Look((232, 48, 224), 45, "S"),
    Tile.EXIT: Look((244, 48, 52), 41, "E"),
    Tile.PATH: Look((0, 190, 214), 46, "."),
    Tile.TRAIL: Look((58, 118, 52)),
    Tile.PLAYER: Look((176, 255, 64)),
    Tile.ROCK: Look((74, 82, 104)),
    Tile.VISITED: Look((34, 52, 122)),
    Tile.FRONT: ACCENT,
}
# Near to far. It keeps clear of the path's cyan and the player's green.
_HEAT = ((24, 20, 84), (88, 30, 128), (164, 52, 112), (226, 108, 56),
         (246, 184, 64))


class Style(NamedTuple):
    """The colours that the user has chosen, by their places in the lists."""

    walls: int = 0


@lru_cache(maxsize=8)
def palette(style: Style, wall_strength: float = 1) -> Palette:
    """Return the look of each tile.

    Args:
        style: The user's colours.
        wall_strength: Below 1, the walls fade toward the background.
    """
    wall = WALLS[style.walls]
    named = {**LOOKS, Tile.WALL: wall._replace(
        rgb=blend(BACKGROUND.rgb, wall.rgb, wall_strength))}
    return (*(named.get(tile, BACKGROUND) for tile in Tile),
            *[BACKGROUND] * (SHADES.start - len(Tile)),
            *(_heat(shade / len(SHADES)) for shade in range(len(SHADES))))


def blend(start: RGB, end: RGB, share: float) -> RGB:
    """Return a colour between two others.

    Args:
        start: The colour at 0.
        end: The colour at 1.
        share: How far to go.
    """
    red, green, blue = (round(first + (last - first) * share)
                        for first, last in zip(start, end))
    return red, green, blue


def _heat(share: float) -> Look:
    """Return the heat map's look for a share below 1."""
    stop, rest = divmod(share * (len(_HEAT) - 1), 1)
    return Look(blend(_HEAT[int(stop)], _HEAT[int(stop) + 1], rest))
