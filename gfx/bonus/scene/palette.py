"""The tiles that only the bonus uses, and how each one looks."""

from functools import lru_cache
from typing import NamedTuple

from gfx.scene import palette as plain
from gfx.scene.palette import (
    BACKGROUND, LOOKS, WALLS, Look, Palette, blend, faded, new_tile,
)


class Tile(plain.Tile):
    """All the tiles. ``palette`` works out the looks that are not given."""

    TRAIL = new_tile(Look((232, 128, 56), 101, ","))
    PLAYER = new_tile(Look((184, 255, 64), 102, "P"))
    ROCK = new_tile(Look((74, 82, 104), 100, "+"))
    VISITED = new_tile(Look((30, 44, 108), 104, "~"))
    FRONT = new_tile(Look((190, 132, 24), 103, "*"))
    SPENT = new_tile(Look((50, 52, 62), 100, "+"))
    LIT = new_tile(Look((36, 33, 30)))
    HEADING = new_tile(Look((255, 255, 255), 107, "*"))
    POST = new_tile(BACKGROUND)
    LETTER_GAP = new_tile(BACKGROUND)
    GRAIN = new_tile(BACKGROUND)
    FAINT_GRAIN = new_tile(BACKGROUND)
    CURSOR = new_tile(Look((255, 150, 40), 103, "*"))
    PLANNED = new_tile(Look((204, 112, 24), 101, "*"))
    PELLET = new_tile(Look((214, 176, 112), 43, "."))
    HUNTER = new_tile(Look((255, 72, 64), 101, "H"))
    AMBUSHER = new_tile(Look((232, 96, 255), 105, "A"))
    WANDERER = new_tile(Look((40, 214, 214), 106, "W"))
    SHY = new_tile(Look((255, 136, 24), 103, "Y"))
    SCARED = new_tile(Look((72, 96, 255), 104, "?"))
    DOOR = new_tile(Look((150, 84, 170), 45, "-"))
    MUD = new_tile(Look((132, 84, 40), 103, "m"))


# A pixel that a smooth line covers only partly gets a darker tile.
_EDGE_STEPS = 5
_SOFT = (Tile.WALL, Tile.PATH, Tile.TRAIL, Tile.ENTRY, Tile.EXIT, Tile.PLAYER,
         Tile.HEADING)
_EDGES = [(tile, step) for tile in _SOFT for step in range(1, _EDGE_STEPS)]

SHADES = range(len(LOOKS) + len(_EDGES), 256)
"""The tiles of the heat map, from near to far."""

PATTERNS = (
    LOOKS[Tile.PATTERN],
    Look((142, 92, 220), 105, "o"),  # violet
    Look((214, 116, 44), 101, "x"),  # orange
    Look((20, 128, 116), 102, "="),  # teal
)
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
    looks = list(plain.palette(colours.walls, wall_strength)[:Tile.TRAIL])
    looks += LOOKS[Tile.TRAIL:]
    if colours.pattern:
        looks[Tile.PATTERN] = PATTERNS[colours.pattern]
    looks[Tile.LETTER_GAP] = faded(Look(looks[Tile.PATTERN].rgb), 0.75)
    looks[Tile.GRAIN] = faded(WALLS[colours.walls], 0.2)
    looks[Tile.FAINT_GRAIN] = faded(WALLS[colours.walls], 0.1)
    for tile, step in _EDGES:
        looks.append(faded(Look(looks[tile].rgb), step / _EDGE_STEPS))
    for shade in range(len(SHADES)):
        looks.append(_heat(shade / len(SHADES)))
    return tuple(looks)


@lru_cache
def coverage_table(tile: int) -> list[int]:
    """Return the tile of a pixel that ``tile`` covers by 0 to 255 parts."""
    steps = [0, *(len(LOOKS) + number for number, edge in enumerate(_EDGES)
                  if edge[0] == tile), tile]
    return [steps[round(parts / 255 * (len(steps) - 1))]
            for parts in range(256)]


def _heat(share: float) -> Look:
    """Return the heat map's look for a share from 0 (near) to just below 1."""
    stop, rest = divmod(share * (len(_HEAT) - 1), 1)
    return Look(blend(_HEAT[int(stop)], _HEAT[int(stop) + 1], rest),
                *_HEAT_IN_ANSI[int(share * len(_HEAT_IN_ANSI))])
