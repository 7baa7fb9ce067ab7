"""Quick ways to write the walls of hexagons and of rings as SVG paths.

The general way joins the walls into long lines, and formats every corner. That
takes longer than making the maze. These functions read a row of wall bits at a
time instead. The round ends of the strokes make their walls meet.
"""

import re
from cmath import rect
from collections.abc import Callable, Collection, Iterator
from functools import cache
from itertools import compress
from math import tau

from gfx.bonus.export.gaps import Gap
from mazegen import Maze, planes
from mazegen.bonus.tilings.hexagons import Hexagons
from mazegen.bonus.tilings.tiling import IS_USED, SHUT

# Two hexagons share a wall. The later one draws it: these are its sides to the
# upper right, to the left and to the upper left.
_OWN_SIDES = 0b110001
_RUN = re.compile(b"\1+")


def _hexagons(maze: Maze, gaps: Collection[Gap]) -> Iterator[str]:
    """Yield a path for each row, put together from fixed pieces."""
    tiling = maze.geometry
    outer = tiling.outer_walls(maze.walls.translate(IS_USED))
    # A closed cell draws nothing, because its neighbours draw their sides.
    drawn = outer.translate(planes.table(
        lambda bits: 0 if bits == SHUT else (bits | _OWN_SIDES) & 0b111111))
    walls = bytearray(planes.both([maze.walls, drawn]))
    for gap in gaps:
        walls[tiling.index(gap.cell)] &= ~(1 << gap.side)
    pieces = [_hexagon_piece(bits) for bits in range(64)]
    for y, row in enumerate(planes.rows(bytes(walls), maze.width)):
        start = 2 * tiling.corners((0, y))[4]
        yield f"M{_point(start)}" + "".join(map(pieces.__getitem__, row))


@cache
def _hexagon_piece(bits: int) -> str:
    """Return the relative path that draws some walls of a hexagon.

    It starts at the foot of the left side, and ends at that of the next cell.
    """
    # Rounding the corners first makes the steps between them add up exactly.
    corners = Hexagons(1, 1).corners((0, 0))
    corners = [2 * (corner - corners[4]) for corner in corners]
    corners = [complex(corner.real, round(corner.imag, 2))
               for corner in corners]
    piece, pen = "", corners[4]
    for side in 4, 5, 0, 1, 2, 3:
        if (bits >> side) & 1:
            start, end = corners[side], corners[(side + 1) % 6]
            if start != pen:
                piece += f"m{_offset(start - pen)}"
            piece += f"l{_offset(end - start)}"
            pen = end
    return piece + f"m{_offset(corners[2] - pen)}"


def _rings(maze: Maze, gaps: Collection[Gap]) -> Iterator[str]:
    """Yield the arcs and the spokes of each ring."""
    tiling = maze.geometry
    centre = 2 * tiling.centre(tiling.middle())
    has_side = [planes.table(_has_bit(side)) for side in range(5)]
    for y, length in list(enumerate(tiling.rows))[1:]:
        first = tiling.index((0, y))
        row = maze.walls[first:first + length]
        *_, (inward,), (anticlockwise,) = tiling.straight_sides((0, y))
        yield from _arcs(row.translate(has_side[inward]), centre, 2 * y)
        spokes = compress(_spokes(length),
                          row.translate(has_side[anticlockwise]))
        yield "".join([f"M{_point(centre + 2 * y * direction)}{line}"
                       for direction, line in spokes])
    rim = bytearray([1]) * tiling.rows[-1]
    for gap in gaps:
        rim[gap.cell[0]] = 0
    yield from _arcs(bytes(rim), centre, 2 * len(tiling.rows))


def _has_bit(side: int) -> Callable[[int], int]:
    """Return a function that gives 1 for the wall bits that close a side."""
    return lambda bits: (bits >> side) & 1


def _arcs(is_closed: bytes, centre: complex, radius: int) -> Iterator[str]:
    """Yield an arc for each run of walls on a circle."""
    spokes, count = _spokes(len(is_closed)), len(is_closed)
    arc = f"A{radius} {radius} 0 0 1 "
    for run in _RUN.finditer(is_closed):
        start, end = run.span()
        path = f"M{_point(centre + radius * spokes[start][0])}"
        while start < end:
            # An arc of half a circle would be ambiguous, so a run is split.
            start = min(end, start + count // 6)
            path += arc + _point(centre + radius * spokes[start % count][0])
        yield path


@cache
def _spokes(count: int) -> list[tuple[complex, str]]:
    """Return the direction and the relative path of a ring's radial walls."""
    directions = [rect(1, tau * (x / count - 0.25)) for x in range(count)]
    return [(each, f"l{_offset(2 * each)}") for each in directions]


def _point(point: complex) -> str:
    """Return the two numbers of a point."""
    return "%.2f %.2f" % (point.real, point.imag)


def _offset(offset: complex) -> str:
    """Return the two numbers of a step, with no needless zeros."""
    return "%g %g" % (round(offset.real, 2), round(offset.imag, 2))


BY_TILING = {"hex": _hexagons, "round": _rings}
