"""The tiles that pictures are made of, and how each one looks."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

RGB = tuple[int, int, int]


class Tile(IntEnum):
    """What is drawn at a position. A bare tilemap uses the first four."""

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
    SPENT = 12
    LIT = 13
    HEADING = 14
    POST = 15
    LETTER_GAP = 16
    GRAIN = 17
    FAINT_GRAIN = 18
    CURSOR = 19
    PLANNED = 20
    PELLET = 21
    HUNTER = 22
    AMBUSHER = 23
    WANDERER = 24
    SHY = 25
    SCARED = 26
    DOOR = 27
    MUD = 28


# A pixel that a smooth line covers only partly gets a darker tile.
_EDGE_STEPS = 5
_SOFT = (Tile.WALL, Tile.PATH, Tile.TRAIL, Tile.ENTRY, Tile.EXIT, Tile.PLAYER,
         Tile.HEADING)
_EDGES = [(tile, step) for tile in _SOFT for step in range(1, _EDGE_STEPS)]

SHADES = range(len(Tile) + len(_EDGES), 256)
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
ACCENT = Look((255, 200, 87), 103)

WALLS = {
    "white": Look((236, 238, 242), 47, "#"),
    "yellow": Look((245, 218, 40), 43, "@"),
    "green": Look((62, 201, 84), 42, "%"),
    "blue": Look((84, 132, 255), 44, "&"),
}
"""The colours of the walls, in the order in which key 3 shows them."""

PATTERNS = (
    Look((128, 131, 138), 100, ":"),  # grey
    Look((142, 92, 220), 105, "o"),  # violet
    Look((214, 116, 44), 101, "x"),  # orange
    Look((20, 128, 116), 102, "="),  # teal
)
LOOKS = {
    Tile.ENTRY: Look((232, 48, 224), 45, "S"),
    Tile.EXIT: Look((244, 48, 52), 41, "E"),
    Tile.PATH: Look((0, 190, 214), 46, "."),
    Tile.TRAIL: Look((232, 128, 56), 101, ","),
    Tile.PLAYER: Look((184, 255, 64), 102, "P"),
    Tile.ROCK: Look((74, 82, 104), 100, "+"),
    Tile.VISITED: Look((30, 44, 108), 104, "~"),
    Tile.FRONT: Look((190, 132, 24), 103, "*"),
    Tile.LIT: Look((36, 33, 30)),
    Tile.HEADING: Look((255, 255, 255), 107, "*"),
    Tile.CURSOR: Look((255, 150, 40), 103, "*"),
    Tile.PLANNED: Look((204, 112, 24), 101, "*"),
    Tile.PELLET: Look((214, 176, 112), 43, "."),
    Tile.HUNTER: Look((255, 72, 64), 101, "H"),
    Tile.AMBUSHER: Look((232, 96, 255), 105, "A"),
    Tile.WANDERER: Look((40, 214, 214), 106, "W"),
    Tile.SHY: Look((255, 136, 24), 103, "Y"),
    Tile.SCARED: Look((72, 96, 255), 104, "?"),
    Tile.DOOR: Look((150, 84, 170), 45, "-"),
    Tile.MUD: Look((132, 84, 40), 103, "m"),
    Tile.SPENT: Look((50, 52, 62), 100, "+"),
}
# The heat map's colours, from near to far. All are dark, so that walls and
# lines of any colour stand out.
_HEAT = ((8, 52, 62), (24, 34, 112), (78, 22, 112), (122, 18, 58),
         (122, 58, 6))
_HEAT_IN_ANSI = ((49, "0"), (104, "1"), (105, "2"), (101, "3"))


class Colours(NamedTuple):
    """The user's colours: a name in ``WALLS``, an index in ``PATTERNS``."""

    walls: str = "white"
    pattern: int = 0


@lru_cache(maxsize=8)
def palette(colours: Colours, wall_strength: float = 1) -> Palette:
    """Return the look of each tile.

    A ``wall_strength`` below 1 fades the walls towards the background.
    """
    wall = WALLS[colours.walls]
    named = dict(LOOKS)
    named[Tile.PATTERN] = PATTERNS[colours.pattern]
    named[Tile.LETTER_GAP] = _faded(Look(named[Tile.PATTERN].rgb), 0.75)
    named[Tile.WALL] = _faded(wall, wall_strength)
    named[Tile.GRAIN] = _faded(wall, 0.2)
    named[Tile.FAINT_GRAIN] = _faded(wall, 0.1)
    looks = [named.get(tile, BACKGROUND) for tile in Tile]
    # Only the bonus uses the further tiles: soft edges, and the heat map.
    for tile, step in _EDGES:
        looks.append(_faded(Look(named[tile].rgb), step / _EDGE_STEPS))
    for shade in range(len(SHADES)):
        looks.append(_heat(shade / len(SHADES)))
    return tuple(looks)


def _faded(look: Look, strength: float) -> Look:
    """Return a look that is nearer to the background, unless strength is 1."""
    return look._replace(rgb=blend(BACKGROUND.rgb, look.rgb, strength))


@lru_cache
def coverage_table(tile: Tile) -> list[int]:
    """Return the tile of a pixel that ``tile`` covers by 0 to 255 parts."""
    steps = [0, *(len(Tile) + number for number, edge in enumerate(_EDGES)
                  if edge[0] is tile), tile]
    return [steps[round(parts / 255 * (len(steps) - 1))]
            for parts in range(256)]


def blend(start: RGB, end: RGB, share: float) -> RGB:
    """Return a colour between ``start`` (share 0) and ``end`` (share 1)."""
    red, green, blue = (round(first + (last - first) * share)
                        for first, last in zip(start, end))
    return red, green, blue


def _heat(share: float) -> Look:
    """Return the heat map's look for a share from 0 (near) to just below 1."""
    stop, rest = divmod(share * (len(_HEAT) - 1), 1)
    return Look(blend(_HEAT[int(stop)], _HEAT[int(stop) + 1], rest),
                *_HEAT_IN_ANSI[int(share * len(_HEAT_IN_ANSI))])
