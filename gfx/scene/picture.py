"""The picture above the panel: the whole board, in the middle of its area."""

import re
from typing import NamedTuple

from gfx.geometry import Point, Rect, Size
from gfx.scene.board import Board, cells_of, positions_of, without
from gfx.scene.overview import overview_of
from gfx.scene.palette import Palette, Tile, palette
from gfx.scene.pixels import Rows, fill_rect, pixels_of
from gfx.scene.scale import fitting_scale

OVERVIEW_WALL_STRENGTH = 0.6
"""An overview's walls are faded, or they would hide what lies between them."""

SMALLEST_PITCH_WITHOUT_RINGS = 6
RING_SIZE = 15


class Picture(NamedTuple):
    """Rows of tiles, and what the tiles look like."""

    rows: Rows
    palette: Palette


def picture_of(board: Board, area: Size, show_path: bool,
               wall_colour: str) -> Picture:
    """Return the pixels of an area, with a board as large as fits."""
    scale = fitting_scale(cells_of(board), area)
    board = with_solid(board, Tile.PATTERN)
    wall_strength = 1.0
    if scale.block > 1:
        board = overview_of(board, scale.block, show_path)
        wall_strength = OVERVIEW_WALL_STRENGTH
    elif not show_path:
        board = without(board, Tile.PATH)
    maze = pixels_of(board, scale)
    left, top, _, _ = Rect(0, 0, *area).centred(len(maze[0]), len(maze))
    rows = placed(maze, (left, top), area)
    if scale.pitch < SMALLEST_PITCH_WITHOUT_RINGS:
        for tile in Tile.ENTRY, Tile.EXIT:
            for x, y in positions_of(board, tile):
                cell = scale.inside_of(x, y).moved(left, top)
                paint_ring(rows, cell.middle, tile)
    return Picture(rows, palette(wall_colour, wall_strength))


def with_solid(board: Board, tile: int) -> Board:
    """Return a board on which the cells of a tile, like the 42's, are joined.

    A wall that has that tile on both of its sides gets that tile too.
    """
    board = board.copy()  # Only the rows that change are copied.
    for y in range(1, len(board), 2):
        if tile in board[y]:
            board[y] = _joined_across(board[y], tile)
            if y > 1:
                above, walls, below = board[y - 2:y + 1]
                board[y - 1] = _joined_down(above, walls, below, tile)
    return board


def _joined_across(row: bytearray, tile: int) -> bytearray:
    """Return a row of cells with no wall between two cells of a tile."""
    apart, joined = bytes([tile, Tile.WALL, tile]), bytes([tile, tile, tile])
    # Of three cells, one pass joins only the first two. So there are two.
    return row.replace(apart, joined).replace(apart, joined)


def _joined_down(above: bytearray, walls: bytearray, below: bytearray,
                 tile: int) -> bytearray:
    """Return a row of walls, with a tile wherever it lies above and below."""
    walls = walls.copy()
    # A run is as many of the tile as stand side by side. A large outline has
    # millions of such positions, which are too many to look at one by one.
    runs = re.compile(re.escape(bytes([tile])) + b"+")
    for run in runs.finditer(below):
        for shared in runs.finditer(above, run.start(), run.end()):
            walls[shared.start():shared.end()] = shared[0]
    return walls


def placed(rows: Rows, corner: Point, area: Size) -> Rows:
    """Return a blank area, with the top left of some rows at a corner."""
    seen = Rect(*corner, len(rows[0]), len(rows)).within(Rect(0, 0, *area))
    left, top, width, height = seen.moved(-corner[0], -corner[1])
    blank = bytearray([Tile.BLANK]) * area[0]
    result = [blank] * area[1]
    before, after = blank[:seen.left], blank[seen.left + width:]
    previous = None
    for y, row in enumerate(rows[top:top + height], seen.top):
        if row is not previous:
            line = before + row[left:left + width] + after
            previous = row
        result[y] = line
    return result


def paint_ring(rows: Rows, middle: Point, tile: int) -> None:
    """Draw a ring round a cell that is too small to find by its colour."""
    ring = Rect(*middle, 1, 1).inset(-(RING_SIZE // 2))
    for outside, ink in (ring.inset(-1), Tile.BLANK), (ring, tile):
        for edge in ring.inset(3).frame_in(outside):
            fill_rect(rows, edge, ink)
