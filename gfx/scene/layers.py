"""What is painted on a bare board: lines, and shades of distance."""

from collections.abc import Callable, Iterable
from itertools import islice

from gfx.scene.board import Board
from gfx.scene.crop import Crop
from gfx.scene.palette import SHADES, Tile
from mazegen import (
    NORTH, SIDES, WEST, Cell, MazeError, Progress, planes, portion,
)

Layer = Callable[[Crop], None]

_CELLS_A_REPORT = 50_000


class Line:
    """A line along corridors, such as the path: the passages that it uses."""

    def __init__(self, board: Board, tile: Tile, start: Cell) -> None:
        """Start with no line.

        Args:
            board: The board that it lies on.
            tile: What it is painted in.
            start: The cell that it starts from.
        """
        self._board, self._tile = board, tile
        self._end = board.index_of(start)
        self._passages = planes.zeros(len(board.tiles))
        # A passage belongs to the cell south or east of it.
        self._moves = {side.letter: (
            step := side.step(board.stride), max(0, step),
            NORTH if side.dy else WEST) for side in SIDES}

    @classmethod
    def of_path(cls, board: Board) -> "Line":
        """Return the line of a maze's stored solution.

        Args:
            board: The maze's board.
        """
        line = cls(board, Tile.PATH, board.maze.entry or (0, 0))
        line.extend(board.maze.solution)
        return line

    def jump(self, cell: Cell) -> None:
        """Have the line go on from another cell.

        Args:
            cell: ``(x, y)``.
        """
        self._end = self._board.index_of(cell)

    def extend(self, letters: Iterable[str]) -> None:
        """Go on from the line's end.

        Args:
            letters: The steps to take, of ``N E S W``.
        """
        end, passages = self._end, self._passages
        for step, owner, bit in map(self._moves.__getitem__, letters):
            passages[end + owner] |= bit
            end += step
        self._end = end

    def retract(self, letters: str) -> None:
        """Rub out the line's last steps.

        Args:
            letters: Those steps, in the order in which they were taken.
        """
        for step, owner, bit in map(self._moves.__getitem__, letters[::-1]):
            self._end -= step
            self._passages[self._end + owner] &= ~bit

    def __call__(self, crop: Crop) -> None:
        """Paint it; in an overview, wherever it crosses into a block."""
        top = left = crop.read(self._passages)
        for offset in range(1, crop.block):
            top |= crop.read(self._passages, dx=offset)
            left |= crop.read(self._passages, dy=offset)
        crop.paint_line(crop.having(top, NORTH), crop.having(left, WEST),
                        self._tile)


def paint_floor(crop: Crop, cells: int, tile: Tile) -> None:
    """Colour the floor of some cells, and of the passages between them.

    Args:
        crop: Where to paint.
        cells: Their mask.
        tile: Their colour.
    """
    for position, beside in (("cell", cells),
                             ("north", crop.moved(cells, 0, 1)),
                             ("west", crop.moved(cells, 1, 0))):
        crop.paint(position, cells & beside & crop.corridors[position], tile)


def heat_map(board: Board, progress: Progress) -> Layer:
    """Return the layer that shades each cell by its distance from the entry.

    Args:
        board: The maze's board.
        progress: Is told the share done.

    Raises:
        MazeError: The maze has no entry.
    """
    maze = board.maze
    if not maze.entry:
        raise MazeError("this file has no entry to measure from")
    distances = maze.distances(maze.entry, portion(progress, 0, 0.9))
    starts = range(0, len(distances), _CELLS_A_REPORT)
    farthest = max(max(distances[start:start + _CELLS_A_REPORT])
                   for start in starts)
    # The last entry answers for -1, where there is no way.
    shade_at = bytes([*(SHADES[distance * (len(SHADES) - 1) // (farthest or 1)]
                        for distance in range(farthest + 1)), Tile.CORRIDOR])
    remaining = map(shade_at.__getitem__, distances)
    shades = board.plane(b"".join(bytes(islice(remaining, _CELLS_A_REPORT))
                                  for _ in starts))
    floors = {position: board.with_floor(position, shades)
              for position in ("cell", "north", "west")}

    def paint(crop: Crop) -> None:
        for position, tiles in floors.items():
            crop.replace(position, tiles)

    return paint
