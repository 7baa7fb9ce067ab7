"""The flat grid that the algorithms carve.

A cell is an index into one flat array of bytes. The maze is surrounded by a
border of cells that are never free, so a step needs no bounds check.

A passage is the *sum* of the indexes of the two cells that it joins. The
length of a row, called the stride, is always even. The sum is therefore odd
for neighbours in a row and even for neighbours in a column, so no two passages
have the same number.
"""

from collections.abc import Iterator
from functools import cached_property
from itertools import compress, count, permutations
from mmap import mmap

from mazegen import planes, rules
from mazegen.walls import SIDES, Side

Passages = Iterator[int]
_WALL_IF_SHUT = {side: bytes([side.wall]) + bytes(255) for side in SIDES}


class Grid:
    """A rectangle of cells, in which the maze may use only the free ones."""

    def __init__(self, width: int, height: int, free: bytes) -> None:
        """Put a border around the cells.

        ``free`` has one byte for each cell, row by row. The byte is 1 if the
        maze may use the cell.
        """
        self.width = width
        self.height = height
        self.stride = stride = width + 2 - width % 2
        self.size = stride * (height + 2)
        self.row_starts = range(stride, self.size - stride, stride)
        self.steps = tuple(side.step(stride) for side in SIDES)
        self.step_orders = tuple(permutations(self.steps))

        rows = b"", *planes.rows(free, width), b""
        self.free = b"".join(row.ljust(stride, b"\0") for row in rows)

    def index(self, x: int, y: int) -> int:
        """Return the index of the cell in column ``x`` and row ``y``."""
        return (y + 1) * self.stride + x

    def cells(self) -> Iterator[int]:
        """Return the free cells, row after row."""
        return compress(count(), self.free)

    @cached_property
    def possible(self) -> bytes:
        """A lookup table with 1 for each passage between two free cells."""
        possible = bytearray(2 * self.size)
        for step in 1, self.stride:
            possible[step:2 * self.size - step:2] = self._free_pairs(step)
        return bytes(possible)

    def passages(self) -> Passages:
        """Return all the passages that could be opened."""
        return compress(count(), self.possible)

    def ends(self, passage: int) -> tuple[int, int]:
        """Return the two cells of a passage, the west or north cell first."""
        first = (passage if passage & 1 else passage - self.stride) >> 1
        return first, passage - first

    def most_loops(self) -> int:
        """Return how many loops there would be with every passage open."""
        passages = sum(self._free_pairs(step).count(1)
                       for step in (1, self.stride))
        return rules.count_loops(self.free.count(1), passages)

    def _free_pairs(self, step: int) -> bytes:
        """Return 1 where a cell and its neighbour at ``step`` are free."""
        return planes.both([self.free[:-step], self.free[step:]])

    def walls(self, opened: bytes | bytearray | mmap) -> bytes:
        """Return each cell's wall bits, given the passages that are open.

        ``opened`` has one byte for each passage, and 0 means closed.
        """
        def on_side(side: Side) -> bytes:
            step = side.step(self.stride)
            margin = bytes([side.wall]) * self.stride
            rows = (opened[2 * start + step:2 * (start + self.stride) + step:2]
                    .translate(_WALL_IF_SHUT[side])
                    for start in self.row_starts)
            return b"".join([margin, *rows, margin])

        return planes.either(map(on_side, SIDES))

    def without_border(self, plane: bytes) -> bytes:
        """Remove the border from a plane, which has one byte for each cell.

        The result is indexed like a finished maze.
        """
        return b"".join(plane[start:start + self.width]
                        for start in self.row_starts)
