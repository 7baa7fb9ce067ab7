"""A smaller board, for a maze with more positions than there are pixels.

Each cell of an overview stands for a square block of cells. It shows the first
cell of its block. An average would be plain grey, while a real cell keeps the
maze's texture.
"""

from gfx.scene.board import Board, positions_of, without
from gfx.scene.palette import Tile


def overview_of(board: Board, block: int, show_path: bool) -> Board:
    """Return a board with one cell for each block of ``block`` cells."""
    step = 2 * block
    small = []
    for y in range(0, len(board) - 1, step):
        small += [_shrunk(board[y], step), _shrunk(board[y + 1], step)]
    small.append(_shrunk(board[-1], step))
    small = without(small, Tile.PATH)
    if show_path:
        _paint_path(small, board, step)
    for tile in Tile.ENTRY, Tile.EXIT:
        for x, y in positions_of(board, tile):
            small[y // step * 2 + 1][x // step * 2 + 1] = tile
    return small


def _shrunk(row: bytearray, step: int) -> bytearray:
    """Keep the first wall and the first cell of each block, and the border."""
    cells = row[1::step]
    small = bytearray(2 * len(cells) + 1)
    small[0:-1:2] = row[0:-1:step]
    small[1::2] = cells
    small[-1] = row[-1]
    return small


def _paint_path(small: Board, board: Board, step: int) -> None:
    """Join two cells wherever the path crosses between their blocks."""
    upper_edges = board[::step]
    for x, y in positions_of(upper_edges, Tile.PATH):
        for row in small[2 * y - 1:2 * y + 2]:
            row[x // step * 2 + 1] = Tile.PATH
    left_edges = [row[::step] for row in board[1::2]]
    across = bytes([Tile.PATH]) * 3
    for x, y in positions_of(left_edges, Tile.PATH):
        small[2 * y // step * 2 + 1][2 * x - 1:2 * x + 2] = across
