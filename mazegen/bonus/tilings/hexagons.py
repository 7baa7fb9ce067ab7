"""Hexagons with a point at the top. Odd rows lie half a cell to the right."""

from math import sqrt

from mazegen.bonus.tilings.tiling import Tiling
from mazegen.pattern import FORTY_TWO
from mazegen.walls import Cell

# This is half the length of a side. With only 36 binary digits, sums of it are
# exact, and so neighbours agree on the corners that they share.
_HALF = round(sqrt(3) / 6 * 2**36) / 2**36
_DOWN = complex(0, 2 * _HALF)
_RIGHT_UP, _RIGHT_DOWN = complex(0.5, -_HALF), complex(0.5, _HALF)


class Hexagons(Tiling):
    """Hexagons of width 1."""

    hexagon_rows = 3

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the six neighbours, starting at the upper right."""
        x, y = cell
        right = x + y % 2
        return [(right, y - 1), (x + 1, y), (right, y + 1),
                (right - 1, y + 1), (x - 1, y), (right - 1, y - 1)]

    def centre(self, cell: Cell) -> complex:
        """Return the middle of a hexagon."""
        x, y = cell
        return complex(x + (1.0 if y % 2 else 0.5), (3 * y + 2) * _HALF)

    def corners(self, cell: Cell) -> list[complex]:
        """Return the six corners, starting at the top."""
        centre = self.centre(cell)
        return [centre - _DOWN, centre + _RIGHT_UP, centre + _RIGHT_DOWN,
                centre + _DOWN, centre - _RIGHT_UP, centre - _RIGHT_DOWN]

    @staticmethod
    def shows_42_at(height: int) -> bool:
        """Tell whether the 42 starts on an odd row, if it fits at all.

        On an even row, its digits lean so far that they cannot be read.
        """
        top = height // 2 - len(FORTY_TWO) // 2
        return top % 2 == 1 or top < 1

    def column(self, cell: Cell) -> int:
        """Count the columns in half cells."""
        return 2 * cell[0] + cell[1] % 2
