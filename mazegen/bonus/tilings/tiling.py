"""What all tilings share: how their cells are numbered, and their walls.

A point is a complex number ``x + y * 1j``, with ``y`` growing downward. The
centres of two neighbours are about 1 apart in every tiling.

A cell's walls are one byte, in which bit ``k`` is 0 if side ``k`` is open.
"""

from bisect import bisect
from collections.abc import Callable, Iterable, Sequence
from functools import cache, cached_property
from itertools import (
    accumulate, compress, count, cycle, islice, pairwise, repeat,
)
from operator import getitem
from string import digits
from typing import Any

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.graph_search import Edge, Steps
from mazegen.bonus.planes import IS_ZERO, table
from mazegen.walls import Cell, label

SHUT = 255
"""The walls of a cell that has no passage."""

IS_USED = table(lambda bits: bits != SHUT)
_WITHOUT_SIDE = [SHUT - (1 << side) for side in range(8)]

Carver = Callable[[list[Steps]], list[Edge]]
"""A function that picks a maze's passages from the ways that are possible."""


class _Kind(dict[int, Steps]):
    """The cells that have the same steps, and their ways for any wall bits.

    Most cells share a few kinds, so looking their ways up is quick.
    """

    def __init__(self, steps: Steps, order: Iterable[int]) -> None:
        """Keep the step across each side, and the order of the ways."""
        self.steps, self._order = steps, order
        # These wall bits close only the sides that have no neighbour.
        self.rim = SHUT
        # For each step, these wall bits close all the other sides.
        self.opening: dict[int, int] = {}
        for side, step in enumerate(steps):
            if step:
                self.rim &= _WITHOUT_SIDE[side]
                self.opening.setdefault(step, _WITHOUT_SIDE[side])

    def __missing__(self, bits: int) -> Steps:
        """Work out the ways for wall bits that have not been met yet."""
        self[bits] = tuple([self.steps[side] for side in self._order
                            if not (bits >> side) & 1])
        return self[bits]


class Tiling:
    """Cells in rows. A subclass gives their neighbours and their corners.

    Attributes:
        rows: The number of cells in each row.
        size: The number of all cells, which are numbered row after row.
    """

    takes_patterns = True
    """Whether the 42 and words can be read in these cells."""

    takes_masks = True

    hexagon_rows: int | None = None
    """For a lattice of triangles: the rows of its smallest regular hexagon."""

    is_curved = False
    """Whether ``turn`` can be other than 0."""

    has_bridges = False
    """Whether sides 4 to 7 of a cell lead under its neighbours."""

    order_of_sides: tuple[int, ...] | None = None
    """The numbers of the sides clockwise, if that is not 0, 1, 2 and so on."""

    def __init__(self, width: int, height: int) -> None:
        """Count the cells."""
        self.width, self.height = width, height
        self.rows = self.row_lengths()
        *self._starts, self.size = accumulate(self.rows, initial=0)

    def __contains__(self, cell: Any) -> bool:
        """Tell whether a pair of numbers is one of the cells."""
        x, y = cell
        return bool(0 <= y < len(self.rows) and 0 <= x < self.rows[y])

    @property
    def size_in_words(self) -> str:
        """The size as a user would say it, such as "20x15"."""
        return f"{self.width}x{self.height}"

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cell beyond each side, clockwise. It need not exist."""
        raise NotImplementedError

    def centre(self, cell: Cell) -> complex:
        """Return the middle of a cell."""
        raise NotImplementedError

    def corners(self, cell: Cell) -> list[complex]:
        """Return the point at which each side starts, clockwise.

        Cells that share a corner must give exactly the same number for it.
        """
        raise NotImplementedError

    def straight_sides(self, cell: Cell) -> list[tuple[int, ...]]:
        """Return the sides that lead on in each direction of a corridor.

        The directions are the same, and in the same order, for every cell.
        """
        return [(side,) for side in range(len(self.corners(cell)))]

    @staticmethod
    def shows_42_at(height: int) -> bool:
        """Tell whether a 42 in the middle of so many rows can be read."""
        return True

    def row_lengths(self) -> list[int]:
        """Return the number of cells in each row."""
        return [self.width] * self.height

    def repeats(self, y: int) -> bool:
        """Tell whether every second cell of a row has the same steps."""
        return True

    def middle(self) -> Cell:
        """Return the cell at the centre of the maze."""
        return self.width // 2, self.height // 2

    def column(self, cell: Cell) -> int:
        """Return the column of a mask's picture in which a cell lies."""
        return cell[0]

    def turn(self, start: complex, end: complex) -> float:
        """Return the angle by which a wall or a corridor bends clockwise."""
        return 0

    def waypoints(self, cell: Cell, other: Cell) -> list[complex]:
        """Return the points of the corridor between two cells' centres."""
        return [self.centre(cell), self.centre(other)]

    def carve(self, possible: list[Steps], carver: Carver, dice: Dice,
              loops: int | None, ends: Sequence[int]) -> list[Edge]:
        """Return a maze's passages, in the order in which they open.

        The carver adds so many ``loops``, or with None removes the dead ends.
        """
        return carver(possible)

    def index(self, cell: Cell) -> int:
        """Return a cell's number."""
        return self._starts[cell[1]] + cell[0]

    def cell(self, index: int) -> Cell:
        """Return the cell that has a number."""
        y = bisect(self._starts, index) - 1
        return index - self._starts[y], y

    def side_ends(self, cell: Cell) -> list[tuple[complex, complex]]:
        """Return the two corners of each of a cell's sides, clockwise."""
        corners = self.corners(cell)
        return list(zip(corners, corners[1:] + corners[:1]))

    def nearest(self, point: complex, start: Cell) -> Cell:
        """Walk from a cell to the one whose centre is nearest to a point."""
        while (best := min(
                filter(self.__contains__, [start, *self.neighbours(start)]),
                key=lambda cell: abs(self.centre(cell) - point))) != start:
            start = best
        return best

    @cached_property
    def cells(self) -> list[Cell]:
        """All the cells, in the order of their numbers."""
        columns = list(range(max(self.rows)))
        return [cell for y, length in enumerate(self.rows)
                for cell in zip(columns, repeat(y, length))]

    @cached_property
    def steps(self) -> list[Steps]:
        """For each cell, the step across each of its sides; 0 at the rim."""
        return [kind.steps for kind in self._kinds]

    @cached_property
    def _kinds(self) -> list[_Kind]:
        """The kind of each cell."""
        @cache
        def kind_of(steps: Steps) -> _Kind:
            return _Kind(steps, self.order_of_sides or range(len(steps)))

        kinds: list[_Kind] = []
        for y, length in enumerate(self.rows):
            # Only the first two and the last two cells break the repetition.
            alike = length - 6 if length > 6 and self.repeats(y) else 0
            columns = [*range(min(4, length)), *range(4 + alike, length)]
            row = [kind_of(self.sides((x, y))) for x in columns]
            row[4:4] = islice(cycle(row[2:4]), alike)
            kinds += row
        return kinds

    def sides(self, cell: Cell) -> Steps:
        """Return the step across each side of one cell; 0 at the rim."""
        index, rows, starts = self.index(cell), self.rows, self._starts
        return tuple([starts[y] + x - index
                      if 0 <= y < len(rows) and 0 <= x < rows[y] else 0
                      for x, y in self.neighbours(cell)])

    def ways(self, walls: bytes) -> list[Steps]:
        """Return the steps that some walls leave open, for each cell."""
        return list(map(getitem, self._kinds, walls))

    def walls(self, passages: Iterable[Edge]) -> bytes:
        """Return the walls that leave just some passages open."""
        openings, walls = self._openings, [SHUT] * self.size
        for cell, other in passages:
            walls[cell] &= openings[cell][other - cell]
            walls[other] &= openings[other][cell - other]
        return bytes(walls)

    @cached_property
    def _openings(self) -> list[dict[int, int]]:
        """For each cell and step, the walls that leave just that step open."""
        return [kind.opening for kind in self._kinds]

    def letters(self, path: Sequence[int]) -> str:
        """Return the number of the side that each step of a path crosses."""
        steps = self.steps
        return "".join([digits[steps[cell].index(after - cell)]
                        for cell, after in pairwise(path)])

    def follow(self, ways: list[Steps], path: list[int]) -> tuple[int, str]:
        """Count the cells of a path that can be walked, and say what stops it.

        The words, such as "jumps from 0,0 to 3,2", are "" if nothing does.
        """
        for number, (index, reached) in enumerate(pairwise(path), 1):
            if reached - index not in ways[index]:
                cell, after = self.cell(index), self.cell(reached)
                is_beside = after in self.neighbours(cell)
                fault = "goes through a wall" if is_beside else "jumps"
                return number, f"{fault} from {label(cell)} to {label(after)}"
        return len(path), ""

    def outer_walls(self, free: bytes) -> bytes:
        """Return the walls that stay closed in every maze.

        Those are the rim, and the walls round the cells that are not free.
        """
        steps, walls = self.steps, bytearray(self._rim)
        for cell in compress(count(), free.translate(IS_ZERO)):
            walls[cell] = SHUT
            for step in filter(None, steps[cell]):
                walls[cell + step] |= 1 << steps[cell + step].index(-step)
        return bytes(walls)

    @cached_property
    def _rim(self) -> bytes:
        """The walls of a maze in which all neighbours meet, with no bridge."""
        walls = bytes([kind.rim for kind in self._kinds])
        if self.has_bridges:
            return walls.translate(table(lambda bits: bits | 0xF0))
        return walls

    def bridge_between(self, cell: Cell, other: Cell) -> Cell | None:
        """Return the cell that a passage leads under, if there is one."""
        return None

    def is_bridge(self, walls: bytes, cell: Cell) -> bool:
        """Tell whether a passage leads under a cell."""
        return False

    def bridges(self, walls: bytes) -> dict[int, int]:
        """Return each cell that is a bridge, and the step that leads under."""
        return {}
