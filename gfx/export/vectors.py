"""A maze as lines and shapes on white, for every format that is printed.

A cell is two units wide, with its centre at odd coordinates, so that most
numbers are whole. ``y`` grows downward.
"""

import re
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from gfx.geometry import Rect
from gfx.scene.board import Board
from gfx.scene.palette import LOOKS, RGB, Tile
from mazegen import BEYOND_EDGE, SIDES, Cell, Maze, Progress, Side, planes

INK = 20, 22, 28
USUAL_WALL_PERCENT = 11
_PATTERN_GREY = 178, 181, 188
# An arrow's outline, pointing along the first axis, one long.
_ARROW = ((0, -0.11), (0.5, -0.11), (0.5, -0.32), (1, 0), (0.5, 0.32),
          (0.5, 0.11), (0, 0.11))
_ARROW_GAP = 0.35
_RUN = re.compile(b"\1+")
_SIDES = {side.letter: side for side in SIDES}

Segment = tuple[int, int, int, int]
"""A start ``x, y``, and the way ``dx, dy`` to the end or the far corner."""


class Strokes(NamedTuple):
    """Straight strokes, whose square ends reach half their width further."""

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
    """Shapes from the lowest up, which can be gone through once.

    Attributes:
        box: The units that it takes: the maze's outline, and a margin.
        shapes: What is drawn.
    """

    box: Rect
    shapes: list[Shape]


def draw(board: Board, show_path: bool, wall_percent: int | None,
         progress: Progress) -> Drawing:
    """Return a maze for print, with a gap and an arrow at an end on its edge.

    Args:
        board: The maze's board.
        show_path: Whether to draw the solution.
        wall_percent: The walls' share of a cell; None for the usual one.
        progress: Is told the share done, as the walls are gone through.
    """
    maze = board.maze
    wall = 2 * (wall_percent or USUAL_WALL_PERCENT) / 100
    shapes: list[Shape] = [Rectangles("pattern", _PATTERN_GREY, (
        (x, y, length, 2) for x, y, length in _runs(
            board.where("cell", Tile.PATTERN), board.stride)))]
    if show_path:
        shapes.append(path(board, wall_percent))
    # Arrows grow in a large maze, where they are what the eye finds first.
    arrow, gaps = max(2, max(maze.width, maze.height) // 12), []
    for cell, tile in (maze.entry, Tile.ENTRY), (maze.exit, Tile.EXIT):
        if cell:
            shapes.append(mark(tile, *_centre(cell), 1 - wall / 2))
            side = max(map(_SIDES.__getitem__, "NSWE"),
                       key=partial(_room, maze, cell, arrow))
            if room := _room(maze, cell, arrow, side):
                gaps.append((cell, side))
                shapes.append(_arrow(tile, cell, side,
                                     min(arrow, 2 * room - 1), wall))
    shapes.append(Strokes("walls", INK, wall, _walls(board, gaps, progress)))
    margin = 1 + (arrow + 1) * bool(gaps)
    return Drawing(_bounds(maze).inset(-margin), shapes)


def path(board: Board, wall_percent: int | None) -> Strokes:
    """Return the stored solution, a third as wide as its corridors.

    Args:
        board: The maze's board.
        wall_percent: The walls' share of a cell; None for the usual one.
    """
    def stretches() -> Iterator[Segment]:
        x, y = _centre(board.maze.entry or (0, 0))
        for letter, steps in groupby(board.maze.solution):
            length = 2 * len(list(steps))
            dx, dy = _SIDES[letter].dx * length, _SIDES[letter].dy * length
            yield x, y, dx, dy
            x, y = x + dx, y + dy

    corridor = 2 - 2 * (wall_percent or USUAL_WALL_PERCENT) / 100
    return Strokes("path", LOOKS[Tile.PATH].rgb, corridor / 3, stretches())


def mark(tile: Tile, x: float, y: float, room: float) -> Shape:
    """Return the entry's disc, or the exit's diamond.

    Args:
        tile: Which of the two.
        x: Its centre.
        y: Likewise.
        room: How far it may reach from there.
    """
    name, colour = tile.name.lower(), LOOKS[tile].rgb
    if tile is Tile.ENTRY:
        return Disc(name, colour, x, y, 0.72 * room)
    reach = 0.9 * room
    return Polygon(name, colour, [(x + reach * side.dx, y + reach * side.dy)
                                  for side in SIDES])


def _bounds(maze: Maze) -> Rect:
    """Return the units around the cells that are inside a maze's mask."""
    if not maze.outside:
        return Rect(0, 0, 2 * maze.width, 2 * maze.height)
    rows = [maze.outside[start:start + maze.width]
            for start in range(0, len(maze.outside), maze.width)]
    ys = [y for y, row in enumerate(rows) if 0 in row]
    left = min(rows[y].index(0) for y in ys)
    right = max(rows[y].rindex(0) for y in ys)
    return Rect(2 * left, 2 * ys[0], 2 * (right + 1 - left),
                2 * (ys[-1] + 1 - ys[0]))


def _centre(cell: Cell) -> tuple[int, int]:
    """Return the middle of a cell."""
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def _room(maze: Maze, cell: Cell, most: int, side: Side) -> int:
    """Count the cells beyond the maze's edge on one side, up to a limit."""
    for steps in range(most):
        beyond = (cell[0] + (steps + 1) * side.dx,
                  cell[1] + (steps + 1) * side.dy)
        if beyond in maze and not (maze.outside and maze.outside[
                maze.index_of(beyond)] == BEYOND_EDGE):
            return steps
    return most


def _arrow(tile: Tile, cell: Cell, side: Side, length: int,
           wall: float) -> Polygon:
    """Return the arrow beside a gap: inward at the entry, outward else."""
    (x, y), points = _centre(cell), []
    for along, across in _ARROW:
        out = 1 + wall / 2 + _ARROW_GAP + length * (
            1 - along if tile is Tile.ENTRY else along)
        points.append((x + side.dx * out + side.dy * across * length,
                       y + side.dy * out + side.dx * across * length))
    return Polygon(f"{tile.name.lower()}-arrow", LOOKS[tile].rgb, points)


def _walls(board: Board, gaps: list[tuple[Cell, Side]],
           progress: Progress) -> Iterator[Segment]:
    """Yield each straight run of wall; a corner alone is one of no length."""
    stride = board.stride
    north, west, corners = (bytearray(board.where(position, Tile.WALL))
                            for position in ("north", "west", "corner"))
    for cell, side in gaps:
        (north if side.dy else west)[
            board.index_of(cell) + max(0, side.step(stride))] = False
    for number, (x, y, length) in enumerate(_runs(north, stride)):
        yield x, y, length, 0
        if not number % 1000:
            progress(y / 4 / (board.maze.height + 1))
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
    """Yield the corner and the length of each run of cells along a row."""
    for run in _RUN.finditer(flags):
        y, x = divmod(run.start(), stride)
        yield 2 * x, 2 * y, 2 * len(run[0])
