"""The bit layout of a cell, and the sides of a cell.

A cell is four bits, and a set bit is a closed wall::

          1
        +---+
      8 |   | 2
        +---+
          4

A maze is stored as one byte per cell, row after row, so cell ``x, y`` has the
index ``y * width + x``.
"""

from typing import NamedTuple

Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
CLOSED = NORTH | EAST | SOUTH | WEST
MAX_SIDE = 4096


class Side(NamedTuple):
    """One of the four sides of a cell."""

    name: str
    letter: str
    wall: int
    opposite: int
    dx: int
    dy: int

    def step(self, stride: int) -> int:
        """Return the index offset from a cell to its neighbour on this side.

        Args:
            stride: The number of cells in a row.
        """
        return self.dy * stride + self.dx


SIDES = (
    Side("north", "N", NORTH, SOUTH, 0, -1),
    Side("east", "E", EAST, WEST, 1, 0),
    Side("south", "S", SOUTH, NORTH, 0, 1),
    Side("west", "W", WEST, EAST, -1, 0),
)

STEPS = {side.letter: (side.dx, side.dy) for side in SIDES}
"""What each letter of a path adds to ``x`` and to ``y``."""

IS_DEAD_END = bytes(bits.bit_count() == 3 for bits in range(256))
"""``IS_DEAD_END[bits]`` is 1 for a cell with three walls, and otherwise 0."""

IS_JUNCTION = bytes(bits.bit_count() <= 1 for bits in range(256))
"""``IS_JUNCTION[bits]`` is 1 for a cell with three or four open sides."""


def label(cell: Cell) -> str:
    """Return a cell as ``x,y``, the form used in files and messages."""
    return f"{cell[0]},{cell[1]}"
