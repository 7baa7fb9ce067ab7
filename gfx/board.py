"""A maze as rows of tiles, with no colours and no pixels.

Cell ``x, y`` is at column ``2x+1``, row ``2y+1``. Between cells lie the wall
positions, each a wall or a passage; the rest are corners, always wall.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from mazegen import EAST, SOUTH, Cell, Maze, MazeSpec, planes
from mazegen.walls import CLOSED, SIDES

Position = tuple[int, int]


class Tile(IntEnum):
    """What can stand at a position."""

    WALL = 0  # So that a new bytearray is all wall.
    CORRIDOR = 1
    PATTERN = 2
    ENTRY = 3
    EXIT = 4
    PATH = 5
    TRAIL = 6
    PLAYER = 7
    ROCK = 8
    FLOODED = 9
    FRONT = 10


SHADES = range(16, 256)
"""Tiles that stand for a quantity: a distance, or a moment in time."""

_CELL_TILES = planes.table(
    lambda walls: Tile.PATTERN if walls == CLOSED else Tile.CORRIDOR)
_PASSAGE_TILES = [
    planes.table(lambda walls: Tile.WALL if walls & wall else Tile.CORRIDOR)
    for wall in (EAST, SOUTH)]


@dataclass(frozen=True)
class ViewState:
    """The choices that every front end shows, and that outlast a maze."""

    show_path: bool = False
    wall_colour: int = 0
    spec: MazeSpec | None = field(default=None, compare=False)

    @property
    def path_tiles(self) -> Sequence[int]:
        """The tiles that the path is drawn in: none while it is hidden."""
        return (Tile.PATH,) if self.show_path else ()


class Floor(NamedTuple):
    """The tile of each cell, and of the positions east and south of it."""

    cells: bytes
    east: bytes
    south: bytes


class Board(NamedTuple):
    """Rows of tiles. In an overview, a cell stands for a block of cells."""

    rows: list[bytearray]
    block: int = 1

    def position(self, cell: Cell) -> Position:
        """Return the column and row of a cell."""
        return 2 * (cell[0] // self.block) + 1, 2 * (cell[1] // self.block) + 1

    def with_trail(self, cells: Sequence[Cell]) -> "Board":
        """Return a copy that shows a walk, with the player at its end."""
        stops = [self.position(cell) for cell in cells]
        passages = [((x1 + x2) // 2, (y1 + y2) // 2)
                    for (x1, y1), (x2, y2) in zip(stops, stops[1:])]
        rows = list(self.rows)
        for y in {y for _, y in stops + passages}:
            rows[y] = rows[y].copy()
        for x, y in stops + passages:
            if rows[y][x] not in (Tile.ENTRY, Tile.EXIT):
                rows[y][x] = Tile.TRAIL
        x, y = stops[-1]
        rows[y][x] = Tile.PLAYER
        return Board(rows, self.block)


class Sketch:
    """A maze with its floor and path chosen, ready to become a board."""

    def __init__(self, maze: Maze, path_tiles: Sequence[int] = (),
                 floor: Floor | None = None) -> None:
        """Choose; the path's tiles are spread from its start to its end."""
        self.maze = maze
        self._path_tiles = path_tiles
        self._floor = floor or plain_floor(maze)
        self._latest: Board | None = None

    def board(self, block: int = 1) -> Board:
        """Return the board, with one cell for each ``block`` by ``block``."""
        if self._latest is None or self._latest.block != block:
            board = Board(_rows(self.maze, self._floor, block), block)
            if block == 1:
                _open_gaps_in_border(board, self.maze)
            if self._path_tiles and self.maze.walkable_solution:
                _trace_path(board, self.maze, self._path_tiles)
            for cell, tile in endpoints(self.maze):
                x, y = board.position(cell)
                board.rows[y][x] = tile
            self._latest = board
        return self._latest


def draw_board(maze: Maze, view: ViewState) -> Board:
    """Return the plain board of a maze."""
    return Sketch(maze, view.path_tiles).board()


def endpoints(maze: Maze) -> list[tuple[Cell, Tile]]:
    """List the entry and the exit, unless a faulty file lacks them."""
    ends = (maze.entry, Tile.ENTRY), (maze.exit, Tile.EXIT)
    return [(cell, tile) for cell, tile in ends if cell]


def plain_floor(maze: Maze) -> Floor:
    """Return the floor of corridors and pattern."""
    east, south = (maze.barriers.translate(table) for table in _PASSAGE_TILES)
    return Floor(maze.walls.translate(_CELL_TILES), east, south)


def _rows(maze: Maze, floor: Floor, block: int) -> list[bytearray]:
    """Weave a floor into rows, taking the first cell of each block.

    An average of a block would be plain grey. One real cell with its real
    walls keeps the maze's grain, and whole pixels leave no moiré.
    """
    length = 2 * len(range(0, maze.width, block)) + 1
    rows = [bytearray(length)]
    for start in range(0, len(maze.walls), block * maze.width):
        taken = slice(start, start + maze.width, block)
        through_cells, below_cells = bytearray(length), bytearray(length)
        through_cells[1::2] = floor.cells[taken]
        through_cells[2:-1:2] = floor.east[taken][:-1]
        below_cells[1::2] = floor.south[taken]
        rows += through_cells, below_cells
    rows[-1] = bytearray(length)
    return rows


def _open_gaps_in_border(board: Board, maze: Maze) -> None:
    """Show where a faulty file leaves its border open."""
    width, size = maze.width, len(maze.walls)
    edges = (range(width), range(width - 1, size, width),
             range(size - width, size), range(0, size, width))
    for side, edge in zip(SIDES, edges):
        for index in edge:
            if not maze.walls[index] & side.wall:
                x, y = board.position(maze.cell_at(index))
                board.rows[y + side.dy][x + side.dx] = Tile.CORRIDOR


def _trace_path(board: Board, maze: Maze, tiles: Sequence[int]) -> None:
    """Draw the stored solution, as far as it can be walked."""
    xs, ys = _path_positions(maze)
    # Positions inside a block all fall on its cell; its edges stay edges.
    span = 2 * board.block
    shrunk = [2 * (position // span) + (position % span > 0)
              for position in range(2 * max(maze.width, maze.height))]
    row_at = [board.rows[y] for y in shrunk[:2 * maze.height]]
    for number, tile in enumerate(tiles):
        stretch = slice(len(xs) * number // len(tiles),
                        len(xs) * (number + 1) // len(tiles))
        for x, y in zip(xs[stretch], ys[stretch]):
            row_at[y][shrunk[x]] = tile


@lru_cache(maxsize=1)
def _path_positions(maze: Maze) -> tuple[Sequence[int], Sequence[int]]:
    """Return the columns and the rows of the positions along the path."""
    assert maze.entry is not None
    letters = bytearray(2 * len(maze.walkable_solution))
    letters[::2] = letters[1::2] = maze.walkable_solution.encode()
    names = "".join(side.letter for side in SIDES).encode()

    def along(start: int, moves: list[int]) -> Sequence[int]:
        signed = bytes.maketrans(names, array("b", moves).tobytes())
        return array("H", accumulate(array("b", letters.translate(signed)),
                                     initial=2 * start + 1))

    return (along(maze.entry[0], [side.dx for side in SIDES]),
            along(maze.entry[1], [side.dy for side in SIDES]))
