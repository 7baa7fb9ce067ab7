"""Where the entry and the exit go, when they are not simply given."""

from itertools import compress, count, islice
from typing import Literal

from mazegen import arguments, planes
from mazegen.paths import bfs_layers
from mazegen.walls import BEYOND_EDGE, IS_OPEN, SIDES, Cell, across

End = Cell | Literal["auto", "random"]
WORDS: tuple[End, ...] = "auto", "random"

_IS_BEYOND_EDGE = planes.table(lambda place: place == BEYOND_EDGE)


def as_end(name: str, value: object, width: int, height: int) -> End:
    """Return the end that ``entry=`` or ``exit=`` asks for.

    Args:
        name: Which of the two.
        value: What the caller gave.
        width: The maze's cells in a row.
        height: Its rows.

    Raises:
        MazeError: It is neither a cell of the maze nor one of ``WORDS``.
    """
    if not isinstance(value, str):
        return arguments.cell(name, value, width, height)
    for word in WORDS:
        if value.lower() == word:
            return word
    raise arguments.wrong(name, 'a pair (x, y), "auto" or "random"', value)


def nearest_inside(cell: Cell, outside: bytes, width: int,
                   taken: End) -> Cell:
    """Return the cell inside a mask that is nearest to one outside.

    Args:
        cell: The one outside.
        outside: For each cell, 0 if it is inside.
        width: The cells in a row.
        taken: The other end, which is not to be had.
    """
    plane = bytearray(outside)
    if not isinstance(taken, str):
        plane[taken[1] * width + taken[0]] = True
    found = (divmod(index, width) for row in range(0, len(plane), width)
             for index in (plane.rfind(0, row, row + cell[0] + 1),
                           plane.find(0, row + cell[0], row + width))
             if index >= 0)
    y, x = min(found, key=lambda at: (at[1] - cell[0]) ** 2
               + (at[0] - cell[1]) ** 2)
    return x, y


def choose(ends: tuple[End, End], walls: bytes, width: int,
           outside: bytes | None, numbers: tuple[int, int]) -> list[int]:
    """Return the indexes of the entry and the exit in a carved maze.

    Args:
        ends: What was asked for each.
        walls: The maze.
        width: The cells in a row.
        outside: Its mask's ``FittedMask.outside``, if it has one.
        numbers: A random number for each end.
    """
    chosen = [-1 if isinstance(end, str) else end[1] * width + end[0]
              for end in ends]
    for which, end in enumerate(ends):
        if end == "random":
            free = bytearray(walls.translate(IS_OPEN))
            if (other := chosen[1 - which]) >= 0:
                free[other] = False
            chosen[which] = next(islice(compress(count(), free),
                                        numbers[which] % free.count(1), None))
    if "auto" in ends:
        edge = _edge(outside or bytes(len(walls)), width)
        if ends == ("auto", "auto"):
            first = _farthest(walls, width, edge.index(1), edge)
            return sorted([first, _farthest(walls, width, first, edge)])
        which = ends.index("auto")
        chosen[which] = _farthest(walls, width, chosen[1 - which], edge)
    return chosen


def _edge(outside: bytes, width: int) -> bytes:
    """Return 1 for each cell inside that has a side on the maze's edge."""
    beyond = outside.translate(_IS_BEYOND_EDGE)
    return planes.both([outside.translate(planes.IS_ZERO), planes.either(
        across(beyond, width, side, True) for side in SIDES)])


def _farthest(walls: bytes, width: int, start: int, edge: bytes) -> int:
    """Return the cell on the edge that is farthest by the corridors."""
    last = start
    for layer in bfs_layers(walls, width, start, bytearray(len(walls))):
        for cell in layer:
            if edge[cell]:
                last = cell
    return last
