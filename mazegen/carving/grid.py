"""The flat grid that algorithms carve.

A cell is an index into one ``bytearray``, with a border of cells that are
never free, so a step needs no bounds check. A passage is the *sum* of the
two cells that it joins. Rows have an even length, which makes the sums of
neighbours in a row odd and those in a column even: no two passages share one.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, count, permutations

from mazegen import planes
from mazegen.walls import SIDES

Passages = Iterator[int]
_WALL_IF_SHUT = {side: bytes([side.wall]) + bytes(255) for side in SIDES}


class Grid:
    """The cells that a maze may use: a rectangle, less some."""

    def __init__(self, width: int, height: int, free: bytes) -> None:
        """Put a border around the cells.

        Args:
            width: The maze's cells in a row.
            height: Its rows.
            free: For each cell, row after row, 1 if it may be used.
        """
        self.width = width
        self.height = height
        self.stride = stride = width + 2 - width % 2
        self.size = stride * (height + 2)
        self.row_starts = range(stride, self.size - stride, stride)
        self.steps = tuple(side.step(stride) for side in SIDES)
        self.step_orders = tuple(permutations(self.steps))

        rows = b"".join(free[start:start + width].ljust(stride, b"\0")
                        for start in range(0, len(free), width))
        self.free = bytes(stride) + rows + bytes(stride)

    def index(self, x: int, y: int) -> int:
        """Return the cell at ``x, y``.

        Args:
            x: The column.
            y: The row.
        """
        return (y + 1) * self.stride + x

    def cells(self) -> Iterator[int]:
        """Return the free cells, row after row."""
        return compress(count(), self.free)

    def central_cell(self) -> int:
        """Return the first free cell from the centre on, or else the last."""
        centre = self.index(self.width // 2, self.height // 2)
        found = self.free.find(1, centre)
        return found if found >= 0 else self.free.rindex(1)

    @cached_property
    def possible(self) -> bytes:
        """Return 1 at each passage that would join two free cells."""
        possible = bytearray(2 * self.size)
        for step in 1, self.stride:
            possible[step:2 * self.size - step:2] = planes.both(
                [self.free[:-step], self.free[step:]])
        return bytes(possible)

    def passages(self) -> Passages:
        """Return all the passages that could be opened."""
        return compress(count(), self.possible)

    def ends(self, passage: int) -> tuple[int, int]:
        """Return a passage's west or north cell, and then its other one.

        Args:
            passage: The sum of two neighbouring cells.
        """
        first = (passage if passage & 1 else passage - self.stride) >> 1
        return first, passage - first

    def most_loops(self) -> int:
        """Return how many loops there would be with every passage open."""
        return self.possible.count(1) - (self.free.count(1) - 1)

    def toward(self, step: int, by_passage: bytearray) -> bytes:
        """Return, for each cell, the value of its passage along a step.

        Args:
            step: One of ``steps``.
            by_passage: One byte for each passage.
        """
        margin = bytes(self.stride)
        first, end = self.stride, self.size - self.stride
        return b"".join([
            margin, by_passage[2 * first + step:2 * end + step:2], margin])

    def walls(self, opened: bytearray) -> bytes:
        """Return each cell's wall bits, given the passages that are open.

        Args:
            opened: One byte for each passage, not 0 where it is open.
        """
        return planes.either(
            self.toward(step, opened).translate(_WALL_IF_SHUT[side])
            for side, step in zip(SIDES, self.steps)
        )

    def without_border(self, plane: bytes) -> bytes:
        """Return a plane in the layout of a finished maze.

        Args:
            plane: One byte for each cell of this grid.
        """
        return b"".join(plane[start:start + self.width]
                        for start in self.row_starts)
