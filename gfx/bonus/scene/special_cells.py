"""What the board of a maze needs if the maze is not a plain one."""

from dataclasses import replace
from itertools import compress, count

from gfx.bonus.scene.palette import Tile
from gfx.scene.board import CELL_TILE, Board, board_of
from gfx.scene.picture import with_solid
from mazegen import NORTH, WEST, Maze
from mazegen.bonus import planes
from mazegen.bonus.graphs.wall_planes import SoundWalls, seen_from_neighbours
from mazegen.bonus.levels.corners import open_corners

_BLANK_IF_SET = planes.table(lambda flag: Tile.BLANK if flag else 0)
_ALL_BITS_IF_ZERO = planes.table(lambda flag: 0 if flag else 255)


def any_board(maze: Maze) -> Board:
    """Return the board of a maze with tunnels, rooms, or a file's faults."""
    # A file may lack its ends. A chart takes them off the board in any case.
    ends = maze.entry or (0, 0), maze.exit or (0, 0)
    board = board_of(replace(maze, entry=ends[0], exit=ends[1]))
    if not isinstance(maze.walls, SoundWalls):
        _close_one_sided_walls(board, maze)
    for y in maze.tunnels:
        board[2 * y + 1][0] = board[2 * y + 1][-1] = Tile.CORRIDOR
    for x, y in open_corners(maze.rooms, maze.walls, maze.width):
        board[2 * y][2 * x] = Tile.CORRIDOR
    return board


def without_ends(board: Board, maze: Maze) -> Board:
    """Return a board without its ends, which a scene draws as marks."""
    board = board.copy()
    for x, y in maze.entry or (0, 0), maze.exit or (0, 0):
        board[2 * y + 1] = row = board[2 * y + 1].copy()
        row[2 * x + 1] = CELL_TILE[maze.walls[y * maze.width + x]]
    return board


def blank_outside(board: Board, outside: bytes) -> Board:
    """Blank out the cells outside a mask, and the walls among them."""
    for row, flags in zip(board[1::2], planes.rows(outside,
                                                   len(board[0]) // 2)):
        inside = planes.both([row[1::2], flags.translate(_ALL_BITS_IF_ZERO)])
        row[1::2] = planes.either([inside, flags.translate(_BLANK_IF_SET)])
    # A blank frame lets the border be treated like any other wall.
    blank, wall = bytearray([Tile.BLANK]), bytearray([Tile.WALL])
    frame = [wall * (len(board[0]) + 4), blank * (len(board[0]) + 4)]
    for row in board:
        row[:] = wall + blank + row + blank + wall
    board[:] = with_solid([*frame, *board, *reversed(frame)], Tile.BLANK)[2:-2]
    for row in board:
        del row[:2], row[-2:]
    return board


def _close_one_sided_walls(board: Board, maze: Maze) -> None:
    """Paint the walls that only the cell above or to the left has."""
    theirs = seen_from_neighbours(maze.walls, maze.width, 0)
    lacking = planes.differences([maze.walls,
                                  planes.either([maze.walls, theirs])])
    if lacking.count(0) == len(lacking):
        return
    for index in compress(count(), lacking):
        y, x = divmod(index, maze.width)
        if lacking[index] & NORTH:
            board[2 * y][2 * x + 1] = Tile.WALL
        if lacking[index] & WEST:
            board[2 * y + 1][2 * x] = Tile.WALL
