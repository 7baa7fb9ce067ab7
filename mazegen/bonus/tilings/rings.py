"""Rings round one centre cell. ``x`` counts clockwise from the top."""

from cmath import phase, rect
from functools import cached_property
from math import tau

from mazegen.bonus.tilings.tiling import Tiling
from mazegen.walls import Cell


class Rings(Tiling):
    """Rings of width 1. Where their cells get too wide, they split in two."""

    takes_patterns = takes_masks = False
    is_curved = True

    def __init__(self, width: int, height: int) -> None:
        """Count the cells. Their corners are worked out when needed."""
        super().__init__(width, height)
        self._circles: dict[int, list[complex]] = {}

    @property
    def size_in_words(self) -> str:
        """The number of rings round the centre cell."""
        rings = len(self.rows) - 1
        return "1 ring" if rings == 1 else f"{rings} rings"

    def row_lengths(self) -> list[int]:
        """Return the number of cells in each ring, from the centre outward."""
        rings = [1]
        for y in range(1, min(self.width, self.height) // 2 + 1):
            rings.append(rings[-1] * round(tau * y / rings[-1]))
        return rings

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells outward, the next, the one inward and the last."""
        x, y = cell
        children, length = self._children[y], self.rows[y]
        outward = [(children * x + child, y + 1) for child in range(children)]
        return outward if not y else [
            *outward, ((x + 1) % length, y),
            (x // self._children[y - 1], y - 1), ((x - 1) % length, y)]

    def straight_sides(self, cell: Cell) -> list[tuple[int, ...]]:
        """Return the sides outward, clockwise, inward and anticlockwise."""
        children = self._children[cell[1]]
        outward = tuple(range(children))
        if cell == self.middle():
            return [outward]
        return [outward, (children,), (children + 1,), (children + 2,)]

    def centre(self, cell: Cell) -> complex:
        """Return the middle of a cell."""
        x, y = cell
        return self._point(y + 0.5 if y else 0, (x + 0.5) / self.rows[y])

    def corners(self, cell: Cell) -> list[complex]:
        """Return the corners, with one more where the cell has two outward."""
        x, y = cell
        children, outer = self._children[y], self._circle(y)
        corners = outer[children * x:children * (x + 1) + 1]
        if not y:
            return corners[:-1]
        inner = self._circle(y - 1)
        return [*corners, inner[x + 1], inner[x]]

    def repeats(self, y: int) -> bool:
        """Tell whether the rings on both sides have as many cells as this."""
        return self._children[y - 1] == self._children[y] == 1

    def middle(self) -> Cell:
        """Return the centre cell."""
        return 0, 0

    def turn(self, start: complex, end: complex) -> float:
        """Follow a ring between two points that are on the same circle."""
        start, end = start - self._origin, end - self._origin
        return phase(end / start) if abs(abs(start) - abs(end)) < 0.01 else 0

    def waypoints(self, cell: Cell, other: Cell) -> list[complex]:
        """Follow a ring, and turn outward in line with the outer cell."""
        if other[1] < cell[1]:
            return self.waypoints(other, cell)[::-1]
        (x, y), (start, end) = cell, super().waypoints(cell, other)
        if self._children[y] != 2:
            return [start, end]
        # These are the cells of the next ring that the corridor passes by.
        if other[1] > y:
            passed = [other[0]]
        elif other[0] == (x + 1) % self.rows[y]:  # The way is clockwise.
            passed = [2 * x + 1, 2 * other[0]]
        else:
            passed = [2 * x, 2 * other[0] + 1]
        return [start, *(self._point(y + 0.5, (outer + 0.5) / self.rows[y + 1])
                         for outer in passed), end]

    @cached_property
    def _origin(self) -> complex:
        """The centre of all the rings."""
        return complex(len(self.rows), len(self.rows))

    @cached_property
    def _children(self) -> list[int]:
        """For each ring, how many cells lie outward of one of its cells."""
        return [outer // inner for inner, outer
                in zip(self.rows, self.rows[1:])] + [1]

    def _circle(self, y: int) -> list[complex]:
        """Return the corners on a ring's outer circle, the first one twice."""
        if y not in self._circles:
            count = self.rows[y] * self._children[y]
            self._circles[y] = [self._point(y + 1, x % count / count)
                                for x in range(count + 1)]
        return self._circles[y]

    def _point(self, radius: float, share: float) -> complex:
        """Return the point that is a share of the way round a circle."""
        return self._origin + rect(radius, tau * (share - 0.25))
