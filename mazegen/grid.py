"""The flat grid that the algorithms carve.

A cell is an index into one flat array of bytes. The maze is surrounded by a
border of cells that are never free, so a step needs no bounds check.

A passage is the *sum* of the indexes of the two cells that it joins, because
one number takes far less memory than a pair. The length of a row, called the
stride, is always even. The sum is therefore odd for neighbours in a row and
even for neighbours in a column, so no two passages have the same number.
"""

from collections.abc import Iterable, Iterator
from itertools import compress, permutations

from mazegen.walls import CLOSED, EAST, NORTH, SIDES, SOUTH, WEST

Passages = Iterator[int]


class Grid:
    """A rectangle of cells, in which the maze may use only the free ones.

    Attributes:
        stride: The length of a row, with its border.
        size: The number of cells, with the border.
        free: One byte for each cell, which is 1 if the maze may use it.
        steps: What a step north, east, south and west adds to a cell.
        step_orders: The 24 orders of those four steps.
    """

    def __init__(self, width: int, height: int, free: bytes) -> None:
        """Put a border round ``free``, which has the cells row after row."""
        self.width = width
        self.height = height
        # One border cell after each row also lies before the next row.
        self.stride = width + 1
        if self.stride % 2 == 1:
            self.stride += 1
        self.size = self.stride * (height + 2)
        self.row_starts = [self.index(0, y) for y in range(height)]
        self.steps = tuple(side.step(self.stride) for side in SIDES)
        self.step_orders = tuple(permutations(self.steps))

        bordered = bytearray(self.size)
        for y, start in enumerate(self.row_starts):
            bordered[start:start + width] = free[y * width:(y + 1) * width]
        self.free = bytes(bordered)

    def index(self, x: int, y: int) -> int:
        """Return the index of the cell in column ``x`` and row ``y``."""
        return (y + 1) * self.stride + x

    def cells(self) -> Iterator[int]:
        """Return the free cells, row after row."""
        return compress(range(self.size), self.free)

    def closed_walls(self) -> bytearray:
        """Return the wall bits of a maze in which no passage is open."""
        return bytearray([CLOSED]) * self.size

    def open(self, walls: bytearray, passages: Iterable[int]) -> None:
        """Remove the wall of each passage, from both of its cells.

        That is why two neighbours always agree about the wall between them.
        """
        stride = self.stride
        for passage in passages:
            if passage % 2 == 1:
                left = passage // 2
                walls[left] &= ~EAST
                walls[left + 1] &= ~WEST
            else:
                upper = (passage - stride) // 2
                walls[upper] &= ~SOUTH
                walls[upper + stride] &= ~NORTH

    def close(self, walls: bytearray, passage: int) -> None:
        """Put the wall of a passage back, in both of its cells."""
        first, second = self.cells_of(passage)
        if passage % 2 == 1:
            walls[first] |= EAST
            walls[second] |= WEST
        else:
            walls[first] |= SOUTH
            walls[second] |= NORTH

    def cells_of(self, passage: int) -> tuple[int, int]:
        """Return the two cells of a passage, the left or upper cell first."""
        if passage % 2 == 1:
            first = passage // 2
        else:
            first = (passage - self.stride) // 2
        return first, passage - first

    def without_border(self, walls: bytes | bytearray) -> bytes:
        """Return one byte for each cell of the maze, row after row."""
        return b"".join(walls[start:start + self.width]
                        for start in self.row_starts)
