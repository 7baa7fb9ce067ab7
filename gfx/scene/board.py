"""The board: a table with one tile for each position of a maze.

A maze of W by H cells has 2W+1 by 2H+1 positions. Cell ``x, y`` is at
``board[2 * y + 1][2 * x + 1]``. Between two cells lies a wall or a passage,
and the other positions are corners, which are always walls. This is a maze of
3 by 2 cells, with its entry S, its exit E and its path::

        0 1 2 3 4 5 6
    0   # # # # # # #
    1   # S . . #   #
    2   # # # . #   #
    3   #     . . E #
    4   # # # # # # #
"""

from collections.abc import Iterator

from gfx.geometry import Size
from gfx.scene.palette import Tile
from mazegen.generated_maze import GeneratedMaze
from mazegen.walls import CLOSED, EAST, NORTH, SOUTH, STEPS, WEST

Board = list[bytearray]


def _tiles_by_bits(wall: int) -> bytes:
    """Return a table with the tile of one side, for any wall bits."""
    return bytes(Tile.WALL if bits & wall else Tile.CORRIDOR
                 for bits in range(256))


NORTH_TILE = _tiles_by_bits(NORTH)
EAST_TILE = _tiles_by_bits(EAST)
SOUTH_TILE = _tiles_by_bits(SOUTH)
WEST_TILE = _tiles_by_bits(WEST)
CELL_TILE = bytes(Tile.PATTERN if bits == CLOSED else Tile.CORRIDOR
                  for bits in range(256))


def board_of(maze: GeneratedMaze) -> Board:
    """Return a maze's board. Each pass paints over the ones before it."""
    row_of_walls = bytearray([Tile.WALL]) * (2 * maze.width + 1)
    board = [row_of_walls.copy() for _ in range(2 * maze.height + 1)]
    _paint_walls(board, maze)
    _paint_path(board, maze)
    _paint_ends(board, maze)
    return board


def _paint_walls(board: Board, maze: GeneratedMaze) -> None:
    """Paint the walls, the passages, the cells and the 42.

    ``translate`` looks a whole row of cells up in a table, and the slice
    ``[1::2]`` is every second position. A loop would be many times slower.
    """
    for y, cells in enumerate(maze.rows()):
        above, row = board[2 * y], board[2 * y + 1]
        above[1::2] = cells.translate(NORTH_TILE)
        row[0:-1:2] = cells.translate(WEST_TILE)
        row[1::2] = cells.translate(CELL_TILE)
        row[-1] = EAST_TILE[cells[-1]]
    board[-1][1::2] = maze.walls[-maze.width:].translate(SOUTH_TILE)


def _paint_path(board: Board, maze: GeneratedMaze) -> None:
    """For each step, paint its passage and the cell that it reaches."""
    x1, y1 = maze.entry
    for letter in maze.solution:
        dx, dy = STEPS[letter]
        x2, y2 = x1 + dx, y1 + dy
        board[y1 + y2 + 1][x1 + x2 + 1] = Tile.PATH
        board[2 * y2 + 1][2 * x2 + 1] = Tile.PATH
        x1, y1 = x2, y2


def _paint_ends(board: Board, maze: GeneratedMaze) -> None:
    """Paint the entry and the exit."""
    for (x, y), tile in (maze.entry, Tile.ENTRY), (maze.exit, Tile.EXIT):
        board[2 * y + 1][2 * x + 1] = tile


def without(board: Board, *tiles: int) -> Board:
    """Return a copy of a board with corridor in the place of some tiles."""
    table = bytes.maketrans(bytes(tiles), bytes([Tile.CORRIDOR]) * len(tiles))
    return [row.translate(table) for row in board]


def positions_of(board: Board, tile: int) -> Iterator[tuple[int, int]]:
    """Yield the column and the row of each position that has a tile."""
    for y, row in enumerate(board):
        x = row.find(tile)
        while x != -1:
            yield x, y
            x = row.find(tile, x + 1)


def cells_of(board: Board) -> Size:
    """Return the width and the height of a board's maze."""
    return len(board[0]) // 2, len(board) // 2
