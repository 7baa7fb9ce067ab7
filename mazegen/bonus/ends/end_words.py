"""Checking and placing a maze's two ends: the entry and the exit."""

from collections.abc import Container
from itertools import compress, count, islice

from mazegen.bonus import arguments, planes
from mazegen.bonus.graphs.square_search import bfs_layers
from mazegen.bonus.graphs.wall_planes import IS_CLOSED, IS_OPEN, across
from mazegen.bonus.masks.regions import BEYOND_EDGE
from mazegen.bonus.parameters.parameters import WORDS, End
from mazegen.errors import MazeError
from mazegen.walls import SIDES, Cell, Side

FACING: dict[End, Side] = dict(zip(WORDS[2:], SIDES))
"""The side that an end faces, for each word that names one."""

_IS_BEYOND_EDGE = planes.table(lambda place: place == BEYOND_EDGE)


def as_end(name: str, value: object, width: int, height: int,
           cells: Container[Cell] = ()) -> End:
    """Check the value of ``entry=`` or ``exit=``, and return it as an end.

    ``name`` says which of the two arguments is being checked. A cell must lie
    inside the width and the height, unless it is among ``cells``.

    Raises:
        MazeError: The value is not a cell of the maze or one of ``WORDS``.
    """
    if not isinstance(value, str):
        cell = arguments.pair(name, value)
        return cell if cell in cells else arguments.cell(name, cell, width,
                                                         height)
    for word in WORDS:
        if value.lower().replace("center", "centre") == word:
            return word
    raise arguments.wrong(name, f"a pair (x, y) or one of {WORDS}", value)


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
    chosen, edges = choices(ends, outside or bytes(len(walls)), width)
    if "centre" in ends:  # A generated maze has settled this in its layout.
        which = ends.index("centre")
        x, y = nearest_inside((width // 2, len(walls) // width // 2),
                              walls.translate(IS_CLOSED), width,
                              ends[1 - which])
        chosen[which] = y * width + x
    for which, end in enumerate(ends):
        if end == "random":
            free = bytearray(walls.translate(IS_OPEN))
            if (other := chosen[1 - which]) >= 0:
                free[other] = False
            chosen[which] = next(islice(compress(count(), free),
                                        numbers[which] % free.count(1), None))
    for which, edge in edges.items():
        # If the exit is not known yet, the first search starts at any cell
        # that it could be. The second search then finds the exit itself.
        other = chosen[1 - which]
        chosen[which] = _farthest(
            walls, width, edges[1].index(1) if other < 0 else other, edge)
    return sorted(chosen) if ends == ("auto", "auto") else chosen


def choices(ends: tuple[End, End], outside: bytes,
            width: int) -> tuple[list[int], dict[int, bytes]]:
    """Return what is known of the ends before the maze is carved.

    Returns:
        The index of each end, or -1 if it is not known yet. And for each end
        that must be searched for, a plane with 1 for the cells it may be.

    Raises:
        MazeError: Both ends could only be the same cell.
    """
    known = [-1 if isinstance(end, str) else end[1] * width + end[0]
             for end in ends]
    edges = {}
    for which, end in enumerate(ends):
        if end == "auto" or end in FACING:
            edge = _edge(outside, width, FACING.get(end))
            if edge.count(1) == 1:
                known[which] = edge.index(1)
            else:
                edges[which] = edge
    if known[0] == known[1] >= 0:
        raise MazeError("entry and exit must be different cells, but that "
                        "side of the maze has only one", "exit")
    return known, edges


def _edge(outside: bytes, width: int, facing: Side | None) -> bytes:
    """Return 1 for each cell on the maze's outer edge, or on one side of it.

    A side has only the cells that face that way, in that quarter of the maze.
    """
    inside = outside.translate(planes.IS_ZERO)
    beyond = outside.translate(_IS_BEYOND_EDGE)
    return planes.both([
        _quarter(inside, width, facing) if facing else inside,
        planes.either(across(beyond, width, side, True)
                      for side in ([facing] if facing else SIDES))])


def _quarter(inside: bytes, width: int, side: Side) -> bytearray:
    """Keep only the quarter of a maze's rows or columns that is at a side."""
    lines = ([slice(x, None, width) for x in range(width)] if side.dx else
             [slice(row, row + width) for row in range(0, len(inside), width)])
    used = [line for line in lines[::-(side.dx + side.dy)]
            if 1 in inside[line]]
    quarter = bytearray(len(inside))
    for line in used[:max(1, len(used) // 4)]:
        quarter[line] = inside[line]
    return quarter


def _farthest(walls: bytes, width: int, start: int, edge: bytes) -> int:
    """Return the edge cell that takes the most steps to walk to."""
    # In a maze that was read from a file, it may be that none can be reached.
    last = edge.index(1, start + 1 if edge.index(1) == start else 0)
    for layer in islice(bfs_layers(walls, width, [start],
                                   bytearray(len(walls))), 1, None):
        for cell in layer:
            if edge[cell]:
                last = cell
    return last
