"""A maze as lines and shapes on white, for every format that is printed.

A cell is two units wide, with its centre at odd coordinates, so that most
numbers are whole. ``y`` grows downward.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from gfx.export.page import Page
from gfx.geometry import Rect
from gfx.scene.palette import LOOKS, RGB, Tile
from gfx.scene.tilemap import TileMap
from mazegen import Cell, Maze
from mazegen.base import planes
from mazegen.base.progress import Progress
from mazegen.layout.ends import FACING
from mazegen.walls import BEYOND_EDGE, SIDES, Side

INK = 0, 0, 0
USUAL_WALL_PERCENT = 11
_PATTERN_GREY = 178, 181, 188
# The outline of an arrow of length 1 that points along the first axis.
_ARROW = ((0, -0.11), (0.5, -0.11), (0.5, -0.32), (1, 0), (0.5, 0.32),
          (0.5, 0.11), (0, 0.11))
_ARROW_GAP = 0.35
_RUN = re.compile(b"\1+")
_SIDES = {side.letter: side for side in SIDES}

Segment = tuple[int, int, int, int]
"""A start ``x, y``, and the offset ``dx, dy`` to the end or far corner."""


class Strokes(NamedTuple):
    """Straight lines whose square ends stick out by half the line's width."""

    name: str
    colour: RGB
    width: float
    segments: Iterable[Segment]


class Rectangles(NamedTuple):
    """Filled rectangles."""

    name: str
    colour: RGB
    segments: Iterable[Segment]


class Polygon(NamedTuple):
    """A filled polygon."""

    name: str
    colour: RGB
    points: list[tuple[float, float]]


class Disc(NamedTuple):
    """A filled circle."""

    name: str
    colour: RGB
    x: float
    y: float
    radius: float


Shape = Strokes | Rectangles | Polygon | Disc


class Drawing(NamedTuple):
    """A maze as a list of shapes.

    Attributes:
        box: The bounding box in units, with the same margin all round.
        tight_box: The same, with no more margin than the arrows need.
        shapes: The shapes, from bottom to top. Their segments are generators,
            so they can be read only once.
    """

    box: Rect
    tight_box: Rect
    shapes: list[Shape]


def draw(page: Page, show_path: bool, wall_percent: int | None,
         progress: Progress) -> Drawing:
    """Return a drawing of a maze for printing.

    An entry or exit on the maze's edge gets a gap in the wall and an arrow.
    ``progress`` is called later, while the walls' segments are being read.
    """
    tilemap, maze = page.tilemap, page.maze
    wall = 2 * (wall_percent or USUAL_WALL_PERCENT) / 100
    shapes: list[Shape] = [Rectangles("pattern", _PATTERN_GREY, (
        (x, y, length, 2) for x, y, length in _runs(
            tilemap.where("cell", Tile.PATTERN), tilemap.stride)))]
    if show_path:
        shapes.append(_path(tilemap, wall))
    # A large maze gets larger arrows, because a reader finds the entry and the
    # exit by them.
    arrow, gaps = max(2, max(maze.width, maze.height) // 12), []
    asked = (page.spec.entry, page.spec.exit) if page.spec else ("auto",) * 2
    for cell, tile, end in zip((maze.entry, maze.exit),
                               (Tile.ENTRY, Tile.EXIT), asked):
        if cell:
            shapes.append(mark(tile, *_centre(cell), 1 - wall / 2))
            side = FACING.get(end) or max(
                map(_SIDES.__getitem__, "NSWE"),
                key=partial(_room, maze, cell, arrow))
            if room := _room(maze, cell, arrow, side):
                gaps.append((cell, side))
                shapes.append(_arrow(tile, cell, side,
                                     min(arrow, 2 * room - 1), wall))
    shapes.append(Strokes("walls", INK, wall, _walls(tilemap, gaps, progress)))
    margin = 1 + (arrow + 1) * bool(gaps)
    bounds = _bounds(maze)
    return Drawing(bounds.inset(-margin), _around(bounds, shapes), shapes)


def _path(tilemap: TileMap, wall: float) -> Strokes:
    """Return the stored solution, a third as wide as its corridors."""
    def stretches() -> Iterator[Segment]:
        x, y = _centre(tilemap.maze.entry or (0, 0))
        for letter, steps in groupby(tilemap.maze.solution):
            length = 2 * len(list(steps))
            dx, dy = _SIDES[letter].dx * length, _SIDES[letter].dy * length
            yield x, y, dx, dy
            x, y = x + dx, y + dy

    corridor = 2 - wall
    return Strokes("path", LOOKS[Tile.PATH].rgb, corridor / 3, stretches())


def mark(tile: Tile, x: float, y: float, room: float) -> Shape:
    """Return the entry's disc or the exit's diamond, centred on ``x, y``.

    ``room`` is how far the shape may reach from its centre.
    """
    name, colour = tile.name.lower(), LOOKS[tile].rgb
    if tile is Tile.ENTRY:
        return Disc(name, colour, x, y, 0.72 * room)
    reach = 0.9 * room
    return Polygon(name, colour, [(x + reach * side.dx, y + reach * side.dy)
                                  for side in SIDES])


def _bounds(maze: Maze) -> Rect:
    """Return the bounding box, in units, of the cells inside the mask."""
    if not maze.outside:
        return Rect(0, 0, 2 * maze.width, 2 * maze.height)
    rows = planes.rows(maze.outside, maze.width)
    ys = [y for y, row in enumerate(rows) if 0 in row]
    left = min(rows[y].index(0) for y in ys)
    right = max(rows[y].rindex(0) for y in ys)
    return Rect(2 * left, 2 * ys[0], 2 * (right + 1 - left),
                2 * (ys[-1] + 1 - ys[0]))


def _around(bounds: Rect, shapes: list[Shape]) -> Rect:
    """Return a box around a maze and its arrows, with the maze centred."""
    points = [point for shape in shapes if isinstance(shape, Polygon)
              for point in shape.points]
    across, down = (ceil(max([1, *(
        abs(point[axis] - start - length / 2) - length / 2
        for point in points)])) for axis, (start, length)
        in enumerate(zip(bounds[:2], bounds.size)))
    return Rect(bounds.left - across, bounds.top - down,
                bounds.width + 2 * across, bounds.height + 2 * down)


def _centre(cell: Cell) -> tuple[int, int]:
    """Return the middle of a cell."""
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _room(maze: Maze, cell: Cell, most: int, side: Side) -> int:
    """Count the free cells on one side of a cell, up to ``most``.

    A cell is free if it lies beyond the maze's edge.
    """
    for steps in range(most):
        beyond = (cell[0] + (steps + 1) * side.dx,
                  cell[1] + (steps + 1) * side.dy)
        if beyond in maze and not (maze.outside and maze.outside[
                maze.index_of(beyond)] == BEYOND_EDGE):
            return steps
    return most


def _arrow(tile: Tile, cell: Cell, side: Side, length: int,
           wall: float) -> Polygon:
    """Return the arrow at a gap: inward at the entry, outward at the exit."""
    (x, y), points = _centre(cell), []
    for along, across in _ARROW:
        out = 1 + wall / 2 + _ARROW_GAP + length * (
            1 - along if tile is Tile.ENTRY else along)
        points.append((x + side.dx * out + side.dy * across * length,
                       y + side.dy * out + side.dx * across * length))
    return Polygon(f"{tile.name.lower()}-arrow", LOOKS[tile].rgb, points)


def _walls(tilemap: TileMap, gaps: list[tuple[Cell, Side]],
           progress: Progress) -> Iterator[Segment]:
    """Yield each straight run of wall. A lone corner post has length 0."""
    stride = tilemap.stride
    north, west, corners = (bytearray(tilemap.where(position, Tile.WALL))
                            for position in ("north", "west", "corner"))
    for cell, side in gaps:
        (north if side.dy else west)[
            tilemap.index_of(cell) + max(0, side.step(stride))] = False
    for number, (x, y, length) in enumerate(_runs(north, stride)):
        yield x, y, length, 0
        if not number % 1000:
            progress(y / 4 / (tilemap.maze.height + 1))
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
