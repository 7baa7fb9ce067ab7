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

from collections.abc import Iterable
from typing import NamedTuple

from mazegen import planes

Cell = tuple[int, int]
Room = tuple[int, int, int, int]
"""The ``x`` and ``y`` of a room's top left cell, its width and its height."""

NORTH, EAST, SOUTH, WEST = 1, 2, 4, 8
CLOSED = NORTH | EAST | SOUTH | WEST
TUNNEL_EAST, TUNNEL_WEST = 16, 32
"""Further bits, which only a search sees, for the two ends of a tunnel."""
MAX_SIDE = 4096
IN_HOLE, BEYOND_EDGE = 1, 2
"""The values in ``Maze.outside`` for the cells that a mask leaves out."""


class SoundWalls(bytes):
    """Valid wall bits: neighbouring cells agree, and the border is closed."""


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

IS_DEAD_END = planes.table(lambda walls: walls.bit_count() == 3)
IS_JUNCTION = planes.table(lambda walls: walls.bit_count() <= 1)
IS_CLOSED = planes.table(lambda walls: walls == CLOSED)
IS_OPEN = planes.table(lambda walls: walls != CLOSED)
OPENINGS = planes.table(lambda walls: ~walls & CLOSED)


def label(cell: Cell) -> str:
    """Return a cell as ``x,y``, the form used in files and messages."""
    return f"{cell[0]},{cell[1]}"


def ways_through(walls: bytes, width: int) -> list[tuple[int, ...]]:
    """Return the steps that each cell's walls leave open, clockwise."""
    table = [tuple(side.step(width) for side in SIDES if not bits & side.wall)
             for bits in range(CLOSED + 1)]
    return [table[bits] for bits in walls]


def posts_in(rooms: Iterable[Room]) -> list[Cell]:
    """Return each cell whose top left corner lies inside one of some rooms."""
    return [(x + across, y + down) for x, y, width, height in rooms
            for down in range(1, height) for across in range(1, width)]


def open_corners(rooms: Iterable[Room], walls: bytes,
                 width: int) -> list[Cell]:
    """Return those corners inside some rooms that no wall touches.

    Each is given as the cell that has it at its top left.
    """
    return [(x, y) for x, y in posts_in(rooms)
            if not (walls[y * width + x] & (NORTH | WEST)
                    or walls[(y - 1) * width + x - 1] & (SOUTH | EAST))]


def across(plane: bytes, width: int, side: Side, outside: int) -> bytes:
    """Return a plane that holds, for each cell, its neighbour's value.

    The neighbour is the cell on the given ``side``. A cell on the border with
    no neighbour there gets the value ``outside``.
    """
    rows, edge = planes.rows(plane, width), bytes([outside])
    if side.dx:
        return b"".join(row[1:] + edge if side.dx > 0 else edge + row[:-1]
                        for row in rows)
    return b"".join([*rows[1:], edge * width] if side.dy > 0
                    else [edge * width, *rows[:-1]])


def seen_from_neighbours(walls: bytes, width: int, outside: int) -> bytes:
    """Return each cell's wall bits according to its four neighbours.

    For example, a cell gets a north wall if the cell above has a south wall.
    Cells beyond the border are taken to have the wall bits ``outside``.
    """
    return planes.either(
        planes.translated(across(walls, width, side, outside), planes.table(
            lambda bits: side.wall if bits & side.opposite else 0))
        for side in SIDES
    )


def agreed_walls(walls: bytes, width: int) -> bytes:
    """Close the border, and each wall that either of its two cells has."""
    return planes.either([walls, seen_from_neighbours(walls, width, CLOSED)])
