"""What is painted on a bare board: lines, and shades of distance."""

from collections.abc import Callable, Iterable
from itertools import islice

from gfx.scene.board import Board
from gfx.scene.crop import Crop
from gfx.scene.palette import SHADES, Tile
from mazegen import NORTH, SIDES, WEST, Cell, Progress, planes, portion

Layer = Callable[[Crop], None]

_CELLS_A_PIECE = 50_000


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


class HeatMap:
    """The layer that shades each cell by its distance from the entry."""

    def __init__(self, board: Board, progress: Progress) -> None:
        """Measure the distances in a maze that has an entry."""
        assert board.maze.entry
        distances = board.maze.distances(board.maze.entry,
                                         portion(progress, 0, 0.9))
        # Working in pieces lets the thread that draws run in between.
        starts = range(0, len(distances), _CELLS_A_PIECE)
        farthest = max(max(distances[start:start + _CELLS_A_PIECE])
                       for start in starts)
        # A cell that cannot be reached has distance -1, so the last shade.
        shade_at = bytes([
            *(SHADES[steps * (len(SHADES) - 1) // (farthest or 1)]
              for steps in range(farthest + 1)), Tile.CORRIDOR])
        remaining = map(shade_at.__getitem__, distances)
        shades = board.plane(b"".join(
            bytes(islice(remaining, _CELLS_A_PIECE)) for _ in starts))
        self._floors = {position: board.with_floor(position, shades)
                        for position in ("cell", "north", "west")}

    def __call__(self, crop: Crop) -> None:
        """Paint the shades."""
        for position, tiles in self._floors.items():
            crop.replace(position, tiles)
