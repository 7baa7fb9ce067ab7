"""Squares, whose sides 0 to 3 are north, east, south and west."""

from mazegen.bonus.tilings.tiling import Tiling
from mazegen.walls import Cell


class Squares(Tiling):
    """Squares of side 1."""

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the four neighbours, starting with the one above."""
        x, y = cell
        return [(x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y)]

    def centre(self, cell: Cell) -> complex:
        """Return the middle of a square."""
        return complex(cell[0] + 0.5, cell[1] + 0.5)

    def corners(self, cell: Cell) -> list[complex]:
        """Return the four corners, starting at the top left."""
        corner = complex(*cell)
        return [corner, corner + 1, corner + 1 + 1j, corner + 1j]
