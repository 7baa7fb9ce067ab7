"""How large a maze is drawn."""

from math import ceil
from typing import NamedTuple

from gfx.geometry import Point, Rect, Size

Place = tuple[float, float]
"""A cell, or a place between cells."""

_SMALLEST_SPLIT = 5


class Scale(NamedTuple):
    """A zoom level: ``block`` cells take ``pitch`` pixels, wall included.

    A scale with ``block`` above 1 is called an overview. Only the exports of
    the bonus set ``wall_percent``.
    """

    pitch: int
    block: int = 1
    wall_percent: int | None = None

    @property
    def wall(self) -> int:
        """The thickness of a wall in pixels, or 0 if the pitch is 1."""
        if self.wall_percent:
            wall = round(self.pitch * self.wall_percent / 100)
        else:
            wall = (self.pitch + 3) // 9  # That is about a ninth of a cell.
        return min(self.pitch - 1, max(1, wall))

    @property
    def bands(self) -> tuple[int, ...]:
        """The width in pixels of a wall, followed by the width of a cell.

        A cell that has room for a thin line is split into three bands.
        """
        inside = self.pitch - self.wall
        if inside < _SMALLEST_SPLIT or self.block > 1:
            return self.wall, inside
        beside = (inside + 1) // 3
        return self.wall, beside, inside - 2 * beside, beside

    @property
    def magnification(self) -> float:
        """The number of pixels per cell of the maze."""
        return self.pitch / self.block

    def extent(self, cells: int) -> int:
        """Return the length in pixels of a side that is ``cells`` long."""
        return ceil(cells / self.block) * self.pitch + self.wall

    def whole(self, cells: Size) -> Rect:
        """Return the rectangle of pixels that a whole maze covers."""
        return Rect(0, 0, self.extent(cells[0]), self.extent(cells[1]))

    def corner(self, place: Place) -> Point:
        """Return the top left pixel inside a cell."""
        x, y = place
        if self.block > 1:
            x, y = x // self.block, y // self.block
        return (round(x * self.pitch) + self.wall,
                round(y * self.pitch) + self.wall)

    def centre(self, place: Place) -> Point:
        """Return the pixel in the middle of a cell."""
        x, y = self.corner(place)
        half = (self.pitch - self.wall) // 2
        return x + half, y + half

    def place_at(self, point: tuple[float, float]) -> Place:
        """Return the place under a pixel, which may be outside the maze."""
        x, y = ((at + 0.5 - self.wall / 2) / self.magnification - 0.5
                for at in point)
        return x, y
