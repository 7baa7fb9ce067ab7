"""The chart of a square maze, which paints on a part of the maze's board."""

from gfx.bonus.mud.mud_painting import paint_on_squares
from gfx.bonus.scene import sprites
from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import POSITIONS, Crop
from gfx.bonus.scene.layers import Layer, Line, paint_stored_path
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place, Scale
from gfx.bonus.scene.scene import Mark, Scene
from gfx.bonus.scene.special_cells import (
    any_board, blank_outside, without_ends,
)
from gfx.geometry import Rect
from gfx.scene.board import Board
from gfx.scene.picture import placed, with_solid
from gfx.scene.pixels import Rows, fill_rect, shape_of, strips_of
from mazegen import Cell, Maze

# A layer reads cells up to this far away, so this many cells at the edge of a
# crop come out wrong. Each crop is made larger by that margin.
_REACH = 2
_SOLID_TO_WALL = bytes.maketrans(bytes([Tile.PATTERN, Tile.BLANK]),
                                 bytes([Tile.WALL, Tile.WALL]))
_BLANK_TO_PATTERN = bytes.maketrans(bytes([Tile.BLANK]), bytes([Tile.PATTERN]))
_RADII = {Tile.PLAYER: 0.36, Tile.CURSOR: 0.16, Tile.PELLET: 0.3}


class SquareChart:
    """A chart for squares. ``Chart`` explains the methods.

    Attributes:
        board: The maze's board, with its path but without its ends.
    """

    least_pitch = 2

    def __init__(self, maze: Maze, board: Board) -> None:
        """Keep a maze and its board. The board is never changed."""
        self.maze, self.size = maze, (maze.width, maze.height)
        self.board = board

    @classmethod
    def of(cls, maze: Maze, board: Board | None = None) -> "SquareChart":
        """Return a maze's chart. A plain maze may have its board already."""
        board = without_ends(board or any_board(maze), maze)
        if maze.outside:
            board = blank_outside(board, maze.outside)
        return cls(maze, with_solid(board, Tile.PATTERN))

    def as_in_file(self) -> "SquareChart":
        """Return the menu's chart, with walls all round each closed cell."""
        board = [row.translate(_SOLID_TO_WALL) for row in self.board]
        for row, earlier in zip(board[1::2], self.board[1::2]):
            row[1::2] = earlier[1::2].translate(_BLANK_TO_PATTERN)
        return SquareChart(self.maze, board)

    def place_of(self, cell: Cell) -> Place:
        """Return the cell itself, because places are counted in squares."""
        return cell

    def cell_near(self, place: Place) -> Cell:
        """Return the cell that is nearest to a place."""
        x = max(0, min(round(place[0]), self.maze.width - 1))
        y = max(0, min(round(place[1]), self.maze.height - 1))
        return x, y

    def line(self, tile: int, start: Cell) -> Line:
        """Return an empty line."""
        return Line(self.size, tile, start)

    def stored_path(self) -> Layer:
        """Return the layer that shows the path, which is on the board."""
        return paint_stored_path

    def padded_index(self, cell: Cell) -> int:
        """Return a cell's index in a padded plane."""
        return cell[1] * (self.maze.width + 1) + cell[0]

    def flags(self, position: str, tile: int) -> bytearray:
        """Return a padded plane with 1 where a position has a tile."""
        across, down = POSITIONS[position]
        table, stride = bytearray(256), self.maze.width + 1
        table[tile] = 1
        rows = [row[across::2].translate(table).ljust(stride, b"\0")
                for row in self.board[down::2]]
        return bytearray().join(rows) + bytes(stride * down)

    def render(self, scene: Scene, scale: Scale, view: Rect,
               smooth: bool) -> Rows:
        """Return the pixels of a part of a scene. No line is slanted.

        ``view`` is the window's area, and ``whole`` is the maze's. Where they
        overlap is ``seen``, and the crop holds the cells that lie there.
        """
        whole = scale.whole(self.size)
        seen = whole.within(view)
        if not (seen.width and seen.height):
            return [bytearray([Tile.BLANK]) * view.width] * view.height
        crop = Crop(self.board, scale,
                    _cells_at(seen.left, seen.width, whole.width, scale),
                    _cells_at(seen.top, seen.height, whole.height, scale))
        for layer in scene.layers:
            layer(crop)
        if self.maze.letter_gaps:
            Brush(crop).tint(self.maze.letter_gaps, Tile.LETTER_GAP)
        if self.maze.mud_plane:
            paint_on_squares(crop, self.maze)
        corner = (crop.columns.start * scale.pitch - view.left,
                  crop.rows.start * scale.pitch - view.top)
        rows = placed(crop.pixels(), corner, view.size)
        for overlay in crop.overlays:
            overlay(rows, view)
        for mark in scene.marks:
            _paint_mark(rows, mark, scale, view)
        return rows


def _cells_at(start: int, length: int, maze_length: int,
              scale: Scale) -> range:
    """Return the columns or rows of cells that some pixels lie in or near."""
    first = max(0, start // scale.pitch - _REACH)
    last = min((start + length) // scale.pitch + _REACH,
               maze_length // scale.pitch)
    return range(first, last + 1)


def _paint_mark(rows: Rows, mark: Mark, scale: Scale, view: Rect) -> None:
    """Paint the entry, the exit or another mark over the rows of a view."""
    if mark.sprite:
        pieces = sprites.spans(mark.sprite, mark.tile, scale.inside)
    else:
        pieces = [(strip, mark.tile) for strip in _shape(mark, scale.inside)]
    left, top = scale.corner(mark.place)
    for rect, tile in pieces:
        fill_rect(rows, rect.moved(left - view.left, top - view.top), tile)


def _shape(mark: Mark, size: int) -> list[Rect]:
    """Return the strips of a mark. All but the two ends are discs."""
    if mark.tile in _RADII:
        return strips_of(size, _RADII[mark.tile], is_round=True)
    return shape_of(mark.tile, size)
