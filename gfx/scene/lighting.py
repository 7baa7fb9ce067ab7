"""The first person's palette: each material in many degrees of light."""

from functools import lru_cache
from typing import NamedTuple

from gfx.scene.palette import (
    BACKGROUND, LOOKS, PATTERNS, SHADES, WALLS, Look, Palette, Style, Tile,
    blend, palette,
)

_DARKEST = 0.07
_STONE = Look((104, 108, 124))


class Ramp(NamedTuple):
    """The tiles of one material, from unlit to fully lit."""

    first: int
    length: int

    def lit(self, light: float) -> int:
        """Return the tile for some light.

        Args:
            light: From 0 to 1.
        """
        return self.first + int(light * (self.length - 1))


# They take the place of the heat map's tiles, so the small map keeps its own.
WALL = Ramp(SHADES.start, 72)
PATTERN = Ramp(sum(WALL), 40)
STONE = Ramp(sum(PATTERN), 40)
EXIT = Ramp(sum(STONE), 24)
ENTRY = Ramp(sum(EXIT), 16)
PATH = Ramp(sum(ENTRY), 20)
TRAIL = Ramp(sum(PATH), 20)


def light_at(distance: float) -> float:
    """Return the light that reaches so far, from 0 to 1.

    Args:
        distance: In cells.
    """
    return _DARKEST + (1 - _DARKEST) / (
        1 + distance * (0.1 + 0.07 * distance))


@lru_cache(maxsize=4)
def lit_palette(style: Style) -> Palette:
    """Return the look of each tile in the first person.

    Args:
        style: The user's colours.
    """
    wall, pattern = WALLS[style.walls], PATTERNS[style.pattern]
    looks = list(palette(style)[:SHADES.start])
    # In few colours or none, a material is told by its own code or letter, and
    # light only by whether there is enough of it.
    for ramp, look, codes, letters in (
        (WALL, wall, (49, 100, wall.ansi, wall.ansi + 60),
         " --=+" + wall.plain * 2),
        (PATTERN, pattern, (49, *[pattern.ansi] * 3), pattern.plain),
        (STONE, _STONE, (49,), " "),
        *((ramp, LOOKS[tile], (LOOKS[tile].ansi,), LOOKS[tile].plain)
          for ramp, tile in ((EXIT, Tile.EXIT), (ENTRY, Tile.ENTRY),
                             (PATH, Tile.PATH), (TRAIL, Tile.TRAIL))),
    ):
        looks += [
            Look(blend(BACKGROUND.rgb, look.rgb, level / (ramp.length - 1)),
                 codes[level * len(codes) // ramp.length],
                 letters[level * len(letters) // ramp.length])
            for level in range(ramp.length)]
    return tuple(looks)
