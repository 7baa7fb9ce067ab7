"""The part of a tilemap that is in view, and how it becomes rows of pixels.

A frame must cost the same in a maze of any size, so only the visible cells are
read. A cell is drawn as a small grid of *parts*, and each part has a plane
with one tile for each visible cell.

A loop over the cells would be too slow to paint the path. So a plane is read
as one long integer, and one bitwise operator then changes all the cells. A
*mask* is such an integer, with 255 for each selected cell and 0 for the rest.
"""

from collections.abc import Callable, Iterator
from functools import lru_cache
from mmap import mmap

from gfx.geometry import Rect
from gfx.scene.palette import Tile
from gfx.scene.scale import Scale
from gfx.scene.tilemap import TILE_AT, TileMap
from mazegen import planes

Plane = bytes | bytearray | mmap

# The first word of a part's name is the position that it belongs to.
_PARTS_OF_A_SMALL_CELL = (
    ("corner", "north"),
    ("west", "cell"),
)
_PARTS_OF_A_LARGE_CELL = (
    ("corner", "north", "north line", "north"),
    ("west", "cell", "cell up", "cell"),
    ("west line", "cell left", "cell centre", "cell right"),
    ("west", "cell", "cell down", "cell"),
)


class Crop:
    """A rectangle of a tilemap, with one plane for each part of a cell.

    In an overview, the first cell of each block represents the whole block. An
    average would be plain grey, while a real cell keeps the maze's texture.

    Attributes:
        tiles: The tilemap's bytes of the visible cells.
        parts: The plane of each part. It is an integer once it is painted on.
        ones: A plane, as an integer, that has 1 for each cell.
        overlays: Functions that a layer leaves here, to paint on the finished
            rows of pixels. They are also given the rectangle that is in view.
    """

    def __init__(self, tilemap: TileMap, scale: Scale, columns: range,
                 rows: range) -> None:
        """Copy the tiles from the tilemap, with no layers painted yet.

        ``columns`` and ``rows`` count blocks of cells, not single cells.
        """
        self._tilemap, self.scale = tilemap, scale
        self.columns, self.rows = columns, rows
        self._size = len(columns) * len(rows)
        self.ones = _ones(self._size)
        self.overlays: list[Callable[[list[bytearray], Rect], None]] = []
        self._layout: tuple[tuple[str, ...], ...] = _PARTS_OF_A_LARGE_CELL
        if len(scale.bands) == 2:
            self._layout = _PARTS_OF_A_SMALL_CELL

        self.tiles = self.cut(tilemap.tiles)
        at_position = {position: self.tiles.translate(table)
                       for position, table in TILE_AT.items()}
        self.parts: dict[str, bytearray | int] = {}
        for row in self._layout:
            for part in row:
                self.parts[part] = at_position[part.split()[0]]
        if not scale.wall:
            self.parts["cell"] = self.tiles.translate(_GRAIN)

    def cut(self, plane: Plane, dx: int = 0, dy: int = 0) -> bytearray:
        """Copy this crop's cells out of a plane of the tilemap.

        In an overview, ``dx`` and ``dy`` choose the cell of each block. Beyond
        the maze's edge, the tilemap's extra column or row is used.
        """
        maze, block = self._tilemap.maze, self.scale.block
        left = self.columns.start * block + dx
        right = min(self.columns.stop * block, maze.width)
        beyond = len(self.columns) - len(range(left, right, block))
        cells = bytearray()
        for row in self.rows:
            start = min(row * block + dy, maze.height) * self._tilemap.stride
            cells += plane[start + left:start + right:block]
            if beyond:
                cells += bytes([plane[start + maze.width]]) * beyond
        return cells

    def read(self, plane: Plane, dx: int = 0, dy: int = 0) -> int:
        """Return what ``cut`` does, as one integer."""
        return as_integer(self.cut(plane, dx, dy))

    def having(self, values: int, bit: int) -> int:
        """Return the mask of the cells in which a bit is set.

        ``values`` is a result of ``read``, and ``bit`` is a power of two.
        """
        lowest_bits = (values >> (bit.bit_length() - 1)) & self.ones
        return lowest_bits * 255

    def moved(self, mask: int, dx: int, dy: int) -> int:
        """Return a mask shifted ``dx`` cells east and ``dy`` cells south.

        The cells at the edge of the result are not reliable.
        """
        bits = 8 * (dy * len(self.columns) + dx)
        if bits > 0:
            return (mask << bits) & (self.ones * 255)
        return mask >> -bits

    def paint_part(self, part: str, mask: int, tile: Tile) -> None:
        """Paint one part of each cell that is set in ``mask``."""
        if not mask:
            return
        old = self.parts[part]
        if not isinstance(old, int):
            old = as_integer(old)
        self.parts[part] = without(old, mask) | (self.ones * tile & mask)

    def paint_line(self, north: int, west: int, tile: Tile) -> None:
        """Paint a line through the middle of cells, or fill small cells.

        ``north`` and ``west`` are the masks of the cells that the line joins
        to their north and west neighbours.
        """
        south, east = self.moved(north, 0, -1), self.moved(west, -1, 0)
        cells = north | west | south | east
        if self._layout is _PARTS_OF_A_SMALL_CELL:
            masks = {"north": north, "west": west, "cell": cells}
        else:
            masks = {"north line": north, "west line": west,
                     "cell up": north, "cell down": south, "cell left": west,
                     "cell right": east, "cell centre": cells}
        for part, mask in masks.items():
            self.paint_part(part, mask, tile)

    def scanlines(self) -> Iterator[tuple[bytearray, int]]:
        """Yield each row of pixels, with the number of times it repeats."""
        tiles = {}
        for part, plane in self.parts.items():
            if isinstance(plane, int):  # The path has been painted on it.
                plane = bytearray(plane.to_bytes(self._size, "little"))
            tiles[part] = plane
        lines = [self._line_through([tiles[part] for part in parts])
                 for parts in self._layout]
        length = len(self.columns) * self.scale.pitch
        for row in range(len(self.rows)):
            for line, height in zip(lines, self.scale.bands):
                yield line[row * length:(row + 1) * length], height

    def _line_through(self, parts: list[bytearray]) -> bytearray:
        """Return a line of pixels through a row of parts, in all the cells."""
        pitch = self.scale.pitch
        pixels = bytearray(self._size * pitch)
        column = 0
        for tiles, width in zip(parts, self.scale.bands):
            for _ in range(width):
                # Each cell is ``pitch`` pixels wide. So this slice is the same
                # column of pixels in every cell, and each gets its own tile.
                pixels[column::pitch] = tiles
                column += 1
        return pixels


def without(plane: int, mask: int) -> int:
    """Return a plane or a mask with 0 in the cells that are set in ``mask``.

    The obvious ``plane & ~mask`` would be many times slower.
    """
    return plane ^ (plane & mask)


def as_integer(plane: Plane) -> int:
    """Return a plane as one integer."""
    return int.from_bytes(plane, "little")


@lru_cache(maxsize=2)
def _ones(size: int) -> int:
    """Return a plane of ``size`` cells that each hold 1, as an integer."""
    return as_integer(b"\1" * size)


def _grain(byte: int) -> int:
    """Return a cell's tile for a scale that has no room to draw walls.

    A corridor's shade then shows whether it has a north wall.
    """
    if TILE_AT["cell"][byte] != Tile.CORRIDOR:
        return TILE_AT["cell"][byte]
    if TILE_AT["north"][byte] == Tile.WALL:
        return Tile.GRAIN
    return Tile.FAINT_GRAIN


_GRAIN = planes.table(_grain)
