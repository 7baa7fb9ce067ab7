"""What is painted on top of a tilemap, such as the line of the path."""

from collections.abc import Callable, Iterable
from typing import Any

from gfx.scene.crop import Crop
from gfx.scene.palette import Tile
from gfx.scene.tilemap import TileMap
from mazegen import NORTH, WEST, Cell, planes
from mazegen.walls import SIDES

Layer = Callable[[Any], None]
"""A function that paints on a ``Crop`` of squares, or else on a ``Sheet``."""


class Line:
    """A line along corridors, such as the path, stored as its passages."""

    def __init__(self, tilemap: TileMap, tile: Tile, start: Cell) -> None:
        """Start an empty line at ``start``, to be painted with ``tile``."""
        self._tilemap, self._tile = tilemap, tile
        self._end = tilemap.index_of(start)
        self._passages = planes.zeros(len(tilemap.tiles))
        self._moves = {}
        for side in SIDES:
            step = side.step(tilemap.stride)
            # A passage is stored in the cell south or east of it, as the bit
            # NORTH or WEST. That cell is the one with the higher index.
            to_owner = max(0, step)
            bit = NORTH if side.dy else WEST
            self._moves[side.letter] = step, to_owner, bit

    def jump(self, cell: Cell) -> None:
        """Continue the line from another cell, without joining the two."""
        self._end = self._tilemap.index_of(cell)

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
