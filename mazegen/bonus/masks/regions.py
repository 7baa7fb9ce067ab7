"""Finding the connected pieces of a plane of zeros and ones.

A plane has one byte for each cell, row by row. A run is an unbroken stretch of
ones within a row. Union-find groups the runs that touch into pieces.
"""

import re
from collections import defaultdict

from mazegen.bonus.graphs.union_find import roots
from mazegen.bonus.graphs.wall_planes import IS_CLOSED

IN_HOLE, BEYOND_EDGE = 1, 2
"""The values in ``Maze.outside`` for the cells that a mask leaves out."""

Runs = list[tuple[int, int]]
"""The start and the end of each run of cells, as indexes into the plane."""

_RUN = re.compile(b"\1+")


def pieces(plane: bytes, width: int) -> list[Runs]:
    """Return the connected pieces of ones, the topmost piece first.

    Cells that touch only at a corner are not connected.
    """
    runs: Runs = []
    touching: list[tuple[int, int]] = []
    above = 0  # The first run that a later one may still touch.
    for row in range(0, len(plane), width):
        row_start = len(runs)
        for found in _RUN.finditer(plane, row, row + width):
            start, end = found.span()
            runs.append((start, end))
            while above < row_start and runs[above][1] <= start - width:
                above += 1
            for other in range(above, row_start):
                if runs[other][0] >= end - width:
                    break
                touching.append((other, len(runs) - 1))
    by_root: defaultdict[int, Runs] = defaultdict(list)
    for root, run in zip(roots(len(runs), touching), runs):
        by_root[root].append(run)
    return list(by_root.values())


def enclosed(plane: bytes, width: int) -> Runs:
    """Return the runs of the pieces that do not touch the plane's border."""
    return [run for piece in pieces(plane, width) if all(
        start % width and end % width and width < start < len(plane) - width
        for start, end in piece) for run in piece]


def fill(plane: bytearray, runs: Runs, value: int) -> None:
    """Set every cell of the runs to ``value``, changing ``plane`` in place."""
    for start, end in runs:
        plane[start:end] = bytes([value]) * (end - start)


def beyond_edge(walls: bytes, width: int) -> bytes:
    """Mark the closed cells that are joined to the border as outside."""
    closed = walls.translate(IS_CLOSED)
    outside = bytearray(closed.replace(b"\1", bytes([BEYOND_EDGE])))
    fill(outside, enclosed(closed, width), 0)
    return bytes(outside)
