"""Triangles, which point up where ``x + y`` is even, and otherwise down."""

from math import sqrt

from mazegen.bonus.tilings.tiling import Tiling
from mazegen.walls import Cell

_HALF_SIDE, _HEIGHT = sqrt(3) / 2, 1.5


class Triangles(Tiling):
    """Equilateral triangles, each of which holds a circle of diameter 1."""

    takes_patterns = False
    hexagon_rows = 2

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the three neighbours, starting with the one on the left."""
        x, y = cell
        if (x + y) % 2:
            return [(x - 1, y), (x, y - 1), (x + 1, y)]
        return [(x - 1, y), (x + 1, y), (x, y + 1)]

    def straight_sides(self, cell: Cell) -> list[tuple[int, ...]]:
        """Return the sides that lead along the six strips of triangles.

        The first strip runs to the right, and the others follow clockwise.
        """
        points_down = sum(cell) % 2 == 1
        sides = (2, 2, 0, 0, 1, 1) if points_down else (1, 2, 2, 0, 0, 1)
        return [(side,) for side in sides]

    def centre(self, cell: Cell) -> complex:
        """Return the middle of a triangle, which is nearer to its base."""
        x, y = cell
        return complex((x + 1) * _HALF_SIDE,
                       y * _HEIGHT + (0.5 if (x + y) % 2 else 1))

    def corners(self, cell: Cell) -> list[complex]:
        """Return the three corners, starting at the foot of the left side."""
        x, y = cell
        corners = (((x + 1, y + 1), (x, y), (x + 2, y)) if (x + y) % 2 else
                   ((x, y + 1), (x + 1, y), (x + 2, y + 1)))
        return [complex(across * _HALF_SIDE, down * _HEIGHT)
                for across, down in corners]
