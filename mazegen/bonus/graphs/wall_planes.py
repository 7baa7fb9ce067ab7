"""Questions about the walls of all the cells of a square maze at once."""

from mazegen.bonus import planes
from mazegen.walls import CLOSED, SIDES, Side

IS_CLOSED = planes.table(lambda walls: walls == CLOSED)
IS_OPEN = planes.table(lambda walls: walls != CLOSED)
OPENINGS = planes.table(lambda walls: ~walls & CLOSED)


class SoundWalls(bytes):
    """Valid wall bits: neighbouring cells agree, and the border is closed."""


def ways_through(walls: bytes, width: int) -> list[tuple[int, ...]]:
    """Return the steps that each cell's walls leave open, clockwise."""
    table = [tuple(side.step(width) for side in SIDES if not bits & side.wall)
             for bits in range(CLOSED + 1)]
    return [table[bits] for bits in walls]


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
