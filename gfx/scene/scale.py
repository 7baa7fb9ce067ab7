"""How large a board is drawn."""

from typing import NamedTuple

from gfx.geometry import Point

Place = tuple[float, float]
"""A cell, or a place between cells."""


class Scale(NamedTuple):
    """``pitch`` pixels, wall included, for every ``block`` cells."""

    pitch: int
    block: int = 1

    @property
    def wall(self) -> int:
        """The thickness of a wall, in pixels."""
        return max(1, (self.pitch + 3) // 9)

    @property
    def bands(self) -> tuple[int, ...]:
        """The pixels across a wall, and then across a cell."""
        return self.wall, self.pitch - self.wall

    @property
    def magnification(self) -> float:
        """The pixels that one cell of the maze takes."""
        return self.pitch / self.block

    def extent(self, cells: int) -> int:
        """Return the pixels that a side of the maze takes.

        Args:
            cells: The side's length.
        """
        return -(-cells // self.block) * self.pitch + self.wall

    def centre(self, place: Place) -> Point:
        """Return the pixel in the middle of a cell.

        Args:
            place: A cell, or a place between cells.
        """
        middle = (self.pitch + self.wall) // 2
        x, y = (round(self.pitch * (at if self.block == 1
                                    else at // self.block)) for at in place)
        return x + middle, y + middle
