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
from mazegen import Maze
from mazegen.bonus import planes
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
        corners = _corners(length, centre, 2 * y)
        yield from _arcs(row.translate(has_side[inward]), corners, 2 * y)
        spokes = compress(zip(corners, _spokes(length)),
                          row.translate(has_side[anticlockwise]))
        yield "".join([f"M{corner}{line}" for corner, line in spokes])
    rim, radius = bytearray([1]) * tiling.rows[-1], 2 * len(tiling.rows)
    for gap in gaps:
        rim[gap.cell[0]] = 0
    yield from _arcs(bytes(rim), _corners(len(rim), centre, radius), radius)


def _has_bit(side: int) -> Callable[[int], int]:
    """Return a function that gives 1 for the wall bits that close a side."""
    return lambda bits: (bits >> side) & 1


def _corners(count: int, centre: complex, radius: int) -> list[str]:
    """Return the text "x y" for each of some points evenly round a circle.

    Turning a number into text is slow, so each text is used twice. Two points
    that mirror each other left and right have the same y, and two that mirror
    each other up and down have the same x.
    """
    # Every ring has an even number of cells, and its first corner is on top.
    half = count // 2
    directions = _directions(count)[:half + 1]
    ys = ["%.2f" % (centre.imag + radius * each.imag) for each in directions]
    ys += ys[half - 1:0:-1]
    xs = []
    for side in 1, -1:
        upper = ["%.2f " % (centre.real + side * radius * each.real)
                 for each in directions[:half // 2 + 1]]
        xs += upper + upper[(half - 1) // 2:0:-1]
    return list(map(str.__add__, xs, ys))


def _arcs(is_closed: bytes, corners: list[str], radius: int) -> Iterator[str]:
    """Yield an arc for each run of walls on a circle."""
    count, arc = len(is_closed), f"A{radius} {radius} 0 0 1 "
    # An arc of half a circle would be ambiguous, so a long run is split.
    longest = count // 6
    for run in _RUN.finditer(is_closed):
        start, end = run.span()
        path = "M" + corners[start]
        while end - start > longest:
            start += longest
            path += arc + corners[start]
        yield path + arc + corners[end % count]


@cache
def _directions(count: int) -> list[complex]:
    """Return the direction of each of a ring's radial walls."""
    return [rect(1, tau * (x / count - 0.25)) for x in range(count)]


@cache
def _spokes(count: int) -> list[str]:
    """Return the relative path of each of a ring's radial walls."""
    return [f"l{_offset(2 * each)}" for each in _directions(count)]


def _point(point: complex) -> str:
    """Return the two numbers of a point."""
    return "%.2f %.2f" % (point.real, point.imag)


def _offset(offset: complex) -> str:
    """Return the two numbers of a step, with no needless zeros."""
    return "%g %g" % (round(offset.real, 2), round(offset.imag, 2))


BY_TILING = {"hex": _hexagons, "round": _rings}
