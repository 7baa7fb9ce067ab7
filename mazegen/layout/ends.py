"""Checking and placing a maze's two ends: the entry and the exit."""

from itertools import compress, count, islice
from typing import Literal

from mazegen import arguments, planes
from mazegen.paths import bfs_layers
from mazegen.walls import BEYOND_EDGE, IS_OPEN, SIDES, Cell, across

End = Cell | Literal["auto", "random"]
WORDS: tuple[End, ...] = "auto", "random"

_IS_BEYOND_EDGE = planes.table(lambda place: place == BEYOND_EDGE)


def as_end(name: str, value: object, width: int, height: int) -> End:
    """Check the value of ``entry=`` or ``exit=``, and return it as an end.

    ``name`` says which of the two arguments is being checked.

    Raises:
        MazeError: The value is not a cell of the maze or one of ``WORDS``.
    """
    if not isinstance(value, str):
        return arguments.cell(name, value, width, height)
    for word in WORDS:
        if value.lower() == word:
            return word
    raise arguments.wrong(name, 'a pair (x, y), "auto" or "random"', value)


def nearest_inside(cell: Cell, outside: bytes, width: int,
                   taken: End) -> Cell:
    """Return the cell inside the mask that is nearest to ``cell``.

    ``outside`` has 0 for each cell inside the mask. ``taken`` is the maze's
    other end, which is never chosen.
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
        ends: The requested entry and exit.
        outside: ``FittedMask.outside``, or None if there is no mask.
        numbers: A random number for each end, used if the end is "random".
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
    """Return 1 for each cell of the maze that is on its outer edge."""
    beyond = outside.translate(_IS_BEYOND_EDGE)
    return planes.both([outside.translate(planes.IS_ZERO), planes.either(
        across(beyond, width, side, True) for side in SIDES)])


def _farthest(walls: bytes, width: int, start: int, edge: bytes) -> int:
    """Return the edge cell that takes the most steps to walk to."""
    last = start
    for layer in bfs_layers(walls, width, start, bytearray(len(walls))):
        for cell in layer:
            if edge[cell]:
                last = cell
    return last
