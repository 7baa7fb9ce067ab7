"""Tiles to pixels: how large a board is drawn, and its lines of pixels."""

from collections.abc import Iterator
from typing import NamedTuple

from gfx.board import Board
from gfx.geometry import Point
from mazegen import Cell


class Scale(NamedTuple):
    """``pitch`` pixels, wall included, for every ``block`` cells."""

    pitch: int
    block: int = 1

    @property
    def wall(self) -> int:
        """The thickness of a wall, in pixels."""
        return max(1, (self.pitch + 3) // 9)

    @property
    def magnification(self) -> float:
        """The pixels that one cell of the maze takes."""
        return self.pitch / self.block

    def extent(self, cells: int) -> int:
        """Return the pixels that a side of so many cells takes."""
        return -(-cells // self.block) * self.pitch + self.wall

    def centre(self, cell: Cell) -> Point:
        """Return the pixel in the middle of a cell."""
        middle = (self.pitch + self.wall) // 2
        return (cell[0] // self.block * self.pitch + middle,
                cell[1] // self.block * self.pitch + middle)


def scanlines(board: Board, scale: Scale, xs: range,
              ys: range) -> Iterator[tuple[bytearray, int]]:
    """Yield the tile under each pixel of a part of the board's picture.

    A row of the board gives one line, which comes with its height.
    """
    pitch, wall = scale.pitch, scale.wall
    first, end = xs.start // pitch, -(-xs.stop // pitch)
    crop = slice(xs.start - first * pitch, xs.stop - first * pitch)
    line = bytearray((end - first) * pitch)
    y = ys.start
    while y < ys.stop:
        pair, offset = divmod(y, pitch)
        in_cells = offset >= wall
        tiles = board.rows[2 * pair + in_cells][2 * first:2 * end]
        if len(tiles) % 2:  # The right border has no cell after it.
            tiles.append(0)
        if pitch == 2:
            line = tiles
        else:
            walls, cells = tiles[::2], tiles[1::2]
            for column in range(pitch):
                line[column::pitch] = walls if column < wall else cells
        height = min((pitch if in_cells else wall) - offset, ys.stop - y)
        yield line[crop], height
        y += height
