"""The bit layout of a cell, and the sides of a cell.

A cell is four bits, and a set bit is a closed wall::

          1
        +---+
      8 |   | 2
        +---+
          4

A maze is one byte a cell, row after row, so cell ``x, y`` of a maze
``width`` wide is byte ``y * width + x``.
"""

from typing import NamedTuple

from mazegen import planes

Cell = tuple[int, int]

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
CLOSED = NORTH | EAST | SOUTH | WEST
MAX_SIDE = 4096
FEWEST_LOOPS = 2
"""What a braided maze must have."""
IN_HOLE, BEYOND_EDGE = 1, 2
"""Where a cell is, if a mask leaves it out."""


class SoundWalls(bytes):
    """Walls known to agree with each other, inside a closed border."""


class Side(NamedTuple):
    """One of the four sides of a cell."""

    name: str
    letter: str
    wall: int
    opposite: int
    dx: int
    dy: int

    def step(self, stride: int) -> int:
        """Return how far off the neighbour is, in rows ``stride`` long.

        Args:
            stride: The length of a row.
        """
        return self.dy * stride + self.dx


SIDES = (
    Side("north", "N", NORTH, SOUTH, 0, -1),
    Side("east", "E", EAST, WEST, 1, 0),
    Side("south", "S", SOUTH, NORTH, 0, 1),
    Side("west", "W", WEST, EAST, -1, 0),
)

IS_DEAD_END = planes.table(lambda walls: walls.bit_count() == 3)
IS_CLOSED = planes.table(lambda walls: walls == CLOSED)
IS_OPEN = planes.table(lambda walls: walls != CLOSED)
OPENINGS = planes.table(lambda walls: ~walls & CLOSED)


def label(cell: Cell) -> str:
    """Return a cell as files and messages write it.

    Args:
        cell: ``(x, y)``.
    """
    return f"{cell[0]},{cell[1]}"


def across(plane: bytes, width: int, side: Side, outside: int) -> bytes:
    """Return each cell's neighbour on one side, ``outside`` at the border.

    Args:
        plane: One byte a cell, row after row.
        width: The cells in a row.
        side: Where the neighbour is.
        outside: The value of the cells beyond the border.
    """
    step = side.step(width)
    edge = bytes([outside]) * abs(step)
    moved = bytearray(plane[step:] + edge if step > 0 else edge + plane[:step])
    if side.dx:
        column = width - 1 if side.dx > 0 else 0
        moved[column::width] = edge * (len(plane) // width)
    return bytes(moved)


def seen_from_neighbours(walls: bytes, width: int, outside: int) -> bytes:
    """Return each cell's walls as the cells around it report them.

    Args:
        walls: One byte a cell, row after row.
        width: The cells in a row.
        outside: The value of the cells beyond the border.
    """
    return planes.either(
        across(walls, width, side, outside).translate(planes.table(
            lambda bits: side.wall if bits & side.opposite else 0))
        for side in SIDES
    )
