"""The first-person palette: each material at many levels of brightness."""

from functools import lru_cache
from typing import NamedTuple

from gfx.bonus.scene.palette import PATTERNS, Colours, Tile, palette
from gfx.scene.palette import BACKGROUND, LOOKS, WALLS, Look, Palette, blend

_DARKEST = 0.07
_FIRST_RAMP = max(32, len(LOOKS))
_STONE = Look((104, 108, 124))


class Ramp(NamedTuple):
    """A range of tile numbers for one material, from unlit to fully lit."""

    first: int
    length: int

    def lit(self, light: float) -> int:
        """Return the tile for a brightness from 0 to 1."""
        return self.first + int(light * (self.length - 1))


# The ramps reuse the numbers of soft edges and of the heat map. The ordinary
# tiles are left unchanged, because the small map is drawn with them.
WALL = Ramp(_FIRST_RAMP, 96 - _FIRST_RAMP)
PATTERN = Ramp(sum(WALL), 40)
STONE = Ramp(sum(PATTERN), 40)
EXIT = Ramp(sum(STONE), 24)
ENTRY = Ramp(sum(EXIT), 16)
PATH = Ramp(sum(ENTRY), 20)
TRAIL = Ramp(sum(PATH), 20)


def light_at(distance: float) -> float:
    """Return the brightness, from 0 to 1, at a distance given in cells."""
    return _DARKEST + (1 - _DARKEST) / (
        1 + distance * (0.1 + 0.07 * distance))


@lru_cache(maxsize=4)
def lit_palette(colours: Colours) -> Palette:
    """Return the look of each tile in the first-person view."""
    wall, pattern = WALLS[colours.walls], PATTERNS[colours.pattern]
    looks = list(palette(colours)[:_FIRST_RAMP])
    # A terminal with few colours or none cannot show smooth shading. There,
    # each material has its own ANSI codes or characters, and the brightness
    # only chooses among those few.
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
