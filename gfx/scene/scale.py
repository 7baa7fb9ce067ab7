"""How large a maze is drawn in the window."""

from dataclasses import dataclass
from functools import lru_cache
from math import ceil

from gfx.geometry import Rect, Size

MARGIN = 28
"""The fewest pixels round a maze."""

TIGHT_MARGIN = 8
"""The margin if the cells are small, which more would make smaller still."""

_SMALL_PITCH = 6
_SMALLEST_CELL_WITH_A_LINE = 5


@dataclass(frozen=True)
class Scale:
    """A size of drawing: ``block`` cells take ``pitch`` pixels, with a wall.

    A scale with ``block`` above 1 is called an overview.
    """

    pitch: int
    block: int = 1

    @property
    def wall(self) -> int:
        """The thickness of a wall in pixels: about a ninth of the pitch."""
        return max(1, (self.pitch + 3) // 9)

    @property
    def inside(self) -> int:
        """The width of a cell in pixels, without its wall."""
        return self.pitch - self.wall

    @property
    def has_thin_path(self) -> bool:
        """Whether a cell has room for a path that is thinner than it is."""
        return self.inside >= _SMALLEST_CELL_WITH_A_LINE and self.block == 1

    @property
    def bands(self) -> tuple[int, ...]:
        """The width in pixels of a wall, followed by the width of a cell.

        With a thin path, the cell is split into three bands, and the path runs
        along the middle one.
        """
        if not self.has_thin_path:
            return self.wall, self.inside
        beside = (self.inside + 1) // 3
        return self.wall, beside, self.inside - 2 * beside, beside

    def extent(self, cells: int) -> int:
        """Return the length in pixels of a row of so many cells."""
        return ceil(cells / self.block) * self.pitch + self.wall

    def whole(self, cells: Size) -> Rect:
        """Return the rectangle of pixels that a whole maze covers."""
        return Rect(0, 0, self.extent(cells[0]), self.extent(cells[1]))

    def inside_of(self, x: int, y: int) -> Rect:
        """Return the pixels of the cell at a position of the board."""
        left = x // 2 * self.pitch + self.wall
        top = y // 2 * self.pitch + self.wall
        return Rect(left, top, self.inside, self.inside)


_OVERVIEWS = [Scale(4, block) for block in range(128, 2, -1)]
SCALES = _OVERVIEWS + [Scale(pitch) for pitch in range(2, 193)]
"""Every scale of the window, from the smallest up."""


@lru_cache
def fitting_scale(cells: Size, area: Size) -> Scale:
    """Return the largest scale at which a whole maze fits an area."""
    for scale in reversed(SCALES):
        margin = max(MARGIN, min(area) // 25)
        if scale.pitch <= _SMALL_PITCH:
            margin = TIGHT_MARGIN
        width, height = scale.whole(cells).inset(-margin).size
        if width <= area[0] and height <= area[1]:
            return scale
    return SCALES[0]
