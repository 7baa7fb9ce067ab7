"""Widening the board into pixels, each of which is a tile."""

from functools import lru_cache
from math import sqrt

from gfx.geometry import Rect
from gfx.scene.board import Board, positions_of, without
from gfx.scene.palette import Tile
from gfx.scene.scale import Scale

Rows = list[bytearray]
"""Rows of pixels. Equal rows may share one bytearray, which saves time."""

_SMALLEST_SHAPE = 5
_SMALLEST_SHAPE_WITH_A_MARGIN = 9


def pixels_of(board: Board, scale: Scale) -> Rows:
    """Return the pixels of a whole board."""
    if not scale.has_thin_path:
        return widen(board, scale.bands)
    split = split_cells(without(board, Tile.PATH, Tile.ENTRY, Tile.EXIT))
    draw_line(split, board, Tile.PATH)
    rows = widen(split, scale.bands)
    for tile in Tile.ENTRY, Tile.EXIT:
        for x, y in positions_of(board, tile):
            left, top, _, _ = scale.inside_of(x, y)
            for strip in shape_of(tile, scale.inside):
                fill_rect(rows, strip.moved(left, top), tile)
    return rows


def widen(board: Board, bands: tuple[int, ...]) -> Rows:
    """Repeat each position as often as it is wide, and as it is high.

    The columns and the rows take their widths from ``bands``, in turn. With
    the bands (2, 14), a wall becomes 2 pixels thick and a cell 14 pixels wide.

    Adding ``[tile] * width`` for each position would do the same, but slowly.
    Here one slice sets the first pixel of every wall, the next one their
    second pixel, and so on. The row ``#a#b#`` with the bands (1, 2) takes
    three slices::

        line[0::3] = "###"      #..#..#
        line[1::3] = "ab"       #a.#b.#
        line[2::3] = "ab"       #aa#bb#
    """
    count, pitch = len(bands), sum(bands)
    cells, rest = divmod(len(board[0]), count)
    width = cells * pitch + sum(bands[:rest])
    rows: Rows = []
    for y, positions in enumerate(board):
        line = bytearray(width)
        start = 0
        for band, band_width in enumerate(bands):
            tiles = positions[band::count]
            for x in range(start, start + band_width):
                line[x::pitch] = tiles
            start += band_width
        rows += [line] * bands[y % count]
    return rows


def split_cells(board: Board) -> Board:
    """Return a board in which each cell is split into 3 by 3 positions.

    The middle of what was at ``x, y`` is then at ``2 * x, 2 * y``.
    """
    return [row.copy() for row in widen(board, (1, 3))]


def draw_line(split: Board, board: Board, tile: int) -> None:
    """Draw a thin line through each passage that has a tile on the board.

    The line goes into ``split``, from the middle of one cell to the next.
    """
    across = bytes([tile]) * 5
    for x, y in positions_of(board, tile):
        if x % 2 == 0:  # The cells are to the left and to the right.
            split[2 * y][2 * x - 2:2 * x + 3] = across
        elif y % 2 == 0:  # The cells are above and below.
            for row in split[2 * y - 2:2 * y + 3]:
                row[2 * x] = tile


def shape_of(tile: int, size: int) -> list[Rect]:
    """Return the strips of the entry's disc, or of the exit's diamond."""
    if tile == Tile.EXIT:
        return strips_of(size, 0.48, is_round=False)
    return strips_of(size, 0.42, is_round=True)


@lru_cache
def strips_of(size: int, share: float, is_round: bool) -> list[Rect]:
    """Return a disc or a diamond, as one strip for each row of pixels.

    It stands in a square of ``size`` pixels. Its radius is a ``share`` of that
    size, but a small shape takes all the room that there is.
    """
    if size < _SMALLEST_SHAPE:
        return [Rect(0, 0, size, size)]
    radius = size * (share if size >= _SMALLEST_SHAPE_WITH_A_MARGIN else 0.5)
    strips = []
    for y in range(size):
        from_middle = abs(y + 0.5 - size / 2)
        if from_middle >= radius:
            continue
        if is_round:
            half_width = sqrt(radius ** 2 - from_middle ** 2)
        else:
            half_width = radius - from_middle
        left = min(round(size / 2 - half_width), (size - 1) // 2)
        strips.append(Rect(left, y, size - 2 * left, 1))
    return strips


def fill_rect(rows: Rows, rect: Rect, tile: int) -> None:
    """Fill a rectangle of pixels, as far as it lies inside the rows."""
    left, top, width, height = rect.within(Rect(0, 0, len(rows[0]), len(rows)))
    if width == 0:
        return
    for y in range(top, top + height):
        rows[y] = rows[y].copy()  # Other rows may share this bytearray.
        rows[y][left:left + width] = bytes([tile]) * width
