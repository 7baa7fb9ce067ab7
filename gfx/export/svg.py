"""SVG for print: dark walls on white, each straight run of them one line."""

import re
from collections.abc import Iterable, Iterator
from itertools import groupby, islice

from gfx.board import Board, Sketch, Tile, ViewState, endpoints
from gfx.palette import looks
from mazegen import Maze
from mazegen.progress import Progress
from mazegen.walls import SIDES

# One unit is one position of the board, so a cell is two units wide.
_PIXELS_A_UNIT = 12
# Renderers refuse a side of 32768 pixels, and libxml2 an attribute of 10 MB.
_LARGEST_SIDE = 8200
_STROKES_AN_ELEMENT = 20_000
_MARGIN = 1
_WALL_RUN = re.compile(b"\\x%02x+" % Tile.WALL)
_PATTERN_RUN = re.compile(
    b"\\x%02x(?:\\x%02x\\x%02x)*" % (Tile.PATTERN, Tile.WALL, Tile.PATTERN))


def svg(maze: Maze, view: ViewState, progress: Progress) -> bytes:
    """Return an SVG of the board."""
    board = Sketch(maze).board()
    colour = {tile: "#%02x%02x%02x" % look.rgb
              for tile, look in looks(view).items()}
    width = len(board.rows[0]) - 1 + 2 * _MARGIN
    height = len(board.rows) - 1 + 2 * _MARGIN
    unit = min(_PIXELS_A_UNIT, _LARGEST_SIDE // max(width, height))
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{-_MARGIN} {-_MARGIN} {width} {height}" '
        f'width="{width * unit}" height="{height * unit}">',
        f'<rect x="{-_MARGIN}" y="{-_MARGIN}" width="{width}" '
        f'height="{height}" fill="#ffffff"/>',
    ]
    parts += _group(f'id="pattern" fill="{colour[Tile.PATTERN]}"',
                    _pattern_boxes(board))
    if view.show_path and maze.entry and maze.walkable_solution:
        parts += _group(
            f'id="path" fill="none" stroke="{colour[Tile.PATH]}" '
            'stroke-width="0.7" stroke-linecap="round"',
            _strokes(*board.position(maze.entry), maze.walkable_solution))
    for cell, tile in endpoints(maze):
        x, y = board.position(cell)
        parts.append(f'<circle id="{tile.name.lower()}" cx="{x}" cy="{y}" '
                     f'r="0.65" fill="{colour[tile]}"/>')
    parts += _group('id="walls" fill="none" stroke="#14161c" stroke-width='
                    '"0.22" stroke-linecap="square"',
                    _wall_lines(board, progress))
    return "\n".join([*parts, "</svg>\n"]).encode()


def _group(attributes: str, strokes: Iterable[str]) -> Iterator[str]:
    """Yield a group of path elements, none of them too long."""
    remaining = iter(strokes)
    yield f"<g {attributes}>"
    while data := "".join(islice(remaining, _STROKES_AN_ELEMENT)):
        yield f'<path d="{data}"/>'
    yield "</g>"


def _wall_lines(board: Board, progress: Progress) -> Iterator[str]:
    """Yield the runs of wall along each row, then down each column."""
    rows, length = board.rows, len(board.rows[0])

    def stands_alone(x: int, y: int) -> bool:
        return all(rows[near][x] != Tile.WALL
                   for near in (y - 1, y + 1) if 0 <= near < len(rows))

    for y in range(0, len(rows), 2):
        yield from (f"M{run.start()} {y}h{len(run[0]) - 1}"
                    for run in _WALL_RUN.finditer(rows[y])
                    if len(run[0]) > 1 or stands_alone(run.start(), y))
        progress(y / len(rows) / 2)
    tiles = b"".join(rows)
    for x in range(0, length, 2):
        yield from (f"M{x} {run.start()}v{len(run[0]) - 1}"
                    for run in _WALL_RUN.finditer(tiles[x::length])
                    if len(run[0]) > 1)
        progress((1 + x / length) / 2)


def _pattern_boxes(board: Board) -> Iterator[str]:
    """Yield a box for each run of pattern cells."""
    for y, row in enumerate(board.rows):
        for run in _PATTERN_RUN.finditer(row):
            width = len(run[0]) + 1
            yield f"M{run.start() - 1} {y - 1}h{width}v2h{-width}z"


def _strokes(x: int, y: int, letters: str) -> Iterator[str]:
    """Yield a stroke for each straight stretch of the path."""
    sides = {side.letter: side for side in SIDES}
    for letter, stretch in groupby(letters):
        side, length = sides[letter], 2 * len(list(stretch))
        yield f"M{x} {y}" + (f"h{side.dx * length}" if side.dx
                             else f"v{side.dy * length}")
        x, y = x + side.dx * length, y + side.dy * length
