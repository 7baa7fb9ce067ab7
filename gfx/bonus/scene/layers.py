"""What is painted on top of a chart, such as the line of the path."""

from collections.abc import Callable, Iterable
from typing import Any

from gfx.bonus.scene.crop import Crop, where_tile
from gfx.bonus.scene.palette import Tile
from gfx.geometry import Size
from mazegen import NORTH, WEST, Cell
from mazegen.bonus import planes
from mazegen.walls import SIDES

Layer = Callable[[Any], None]
"""A function that paints on a ``Crop`` of squares, or else on a ``Sheet``."""


class Line:
    """A line along corridors, such as the path, stored as its passages."""

    def __init__(self, cells: Size, tile: int, start: Cell) -> None:
        """Start an empty line at ``start``, to be painted with ``tile``."""
        self._stride, self._tile = cells[0] + 1, tile
        self._passages = planes.zeros(self._stride * (cells[1] + 1))
        self.jump(start)
        self._moves = {}
        for side in SIDES:
            step = side.step(self._stride)
            # A passage is stored in the cell south or east of it, as the bit
            # NORTH or WEST. That cell is the one with the higher index.
            to_owner = max(0, step)
            bit = NORTH if side.dy else WEST
            self._moves[side.letter] = step, to_owner, bit

    def jump(self, cell: Cell) -> None:
        """Continue the line from another cell, without joining the two."""
        self._end = cell[1] * self._stride + cell[0]

    def extend(self, letters: Iterable[str]) -> None:
        """Add steps to the end of the line. Each is one of ``N E S W``."""
        end = self._end
        for letter in letters:
            step, to_owner, bit = self._moves[letter]
            self._passages[end + to_owner] |= bit
            end += step
        self._end = end

    def retract(self, letters: str) -> None:
        """Remove the last steps, given in the order they were taken."""
        for letter in reversed(letters):
            step, to_owner, bit = self._moves[letter]
            self._end -= step
            self._passages[self._end + to_owner] &= ~bit

    def __call__(self, crop: Crop) -> None:
        """Paint the line. An overview shows where it crosses block edges."""
        top = left = crop.read(self._passages)
        for offset in range(1, crop.scale.block):
            top |= crop.read(self._passages, dx=offset)
            left |= crop.read(self._passages, dy=offset)
        crop.paint_line(crop.having(top, NORTH), crop.having(left, WEST),
                        self._tile)


def paint_stored_path(crop: Crop) -> None:
    """Paint the path that is on the board, just as a ``Line`` is painted."""
    north = west = 0
    for offset in range(crop.scale.block):
        north |= where_tile(crop.cut_board("north", dx=offset), Tile.PATH)
        west |= where_tile(crop.cut_board("west", dy=offset), Tile.PATH)
    crop.paint_line(north, west, Tile.PATH)
