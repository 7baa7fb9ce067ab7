"""A square maze in the style "lines", with one stroke for each straight wall.

This works on whole rows at once, so it is quick even for millions of cells.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby

from gfx.bonus.export.gaps import Gap
from gfx.bonus.export.shapes import (
    INK, PATH_BLUE, PATTERN_GREY, Extent, Rectangles, Shape, Strokes,
)
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.square_chart import SquareChart
from mazegen import Maze
from mazegen.bonus import planes
from mazegen.progress import Progress
from mazegen.walls import SIDES

_RUN = re.compile(b"\1+")
_SIDES = {side.letter: side for side in SIDES}


def draw(maze: Maze, wall: float, gaps: list[Gap],
         progress: Progress) -> tuple[Shape, Shape, Shape]:
    """Return the pattern, the path and the walls, which are found lazily."""
    chart = SquareChart.of(replace(maze, letters=""))
    pattern = ((x, y, length, 2) for x, y, length in _runs(
        chart.flags("cell", Tile.PATTERN), maze.width + 1))
    return (Rectangles("pattern", PATTERN_GREY, pattern),
            Strokes("path", PATH_BLUE, (2 - wall) / 3, _path(maze)),
            Strokes("walls", INK, wall, _walls(chart, gaps, progress)))


def _path(maze: Maze) -> Iterator[Extent]:
    """Yield each straight stretch of the stored solution."""
    x, y = (2 * at + 1 for at in maze.entry or (0, 0))
    for letter, steps in groupby(maze.solution):
        length = 2 * len(list(steps))
        dx, dy = _SIDES[letter].dx * length, _SIDES[letter].dy * length
        yield x, y, dx, dy
        x, y = x + dx, y + dy


def _walls(chart: SquareChart, gaps: list[Gap],
           progress: Progress) -> Iterator[Extent]:
    """Yield each straight run of wall. A lone corner post has length 0."""
    stride = chart.maze.width + 1
    north, west, corners = (chart.flags(position, Tile.WALL)
                            for position in ("north", "west", "corner"))
    for gap in gaps:
        cell, side = gap.cell, SIDES[gap.side]
        walls = north if side.dy else west
        walls[chart.padded_index(cell) + max(0, side.step(stride))] = False
    for number, (x, y, length) in enumerate(_runs(north, stride)):
        yield x, y, length, 0
        if not number % 1000:
            progress(y / 4 / (chart.maze.height + 1))
    for x in range(stride):
        for run in _RUN.finditer(west[x::stride]):
            yield 2 * x, 2 * run.start(), 0, 2 * len(run[0])
        progress((1 + x / stride) / 2)
    joined = planes.either([north, b"\0" + north[:-1], west,
                            bytes(stride) + west[:-stride]])
    alone = planes.both([corners, joined.translate(planes.IS_ZERO)])
    for run in re.finditer(b"\1", alone):
        yield 2 * (run.start() % stride), 2 * (run.start() // stride), 0, 0


def _runs(flags: bytes | bytearray,
          stride: int) -> Iterator[tuple[int, int, int]]:
    """Yield ``x, y, length`` in units for each row's runs of flagged cells."""
    for run in _RUN.finditer(flags):
        y, x = divmod(run.start(), stride)
        yield 2 * x, 2 * y, 2 * len(run[0])
