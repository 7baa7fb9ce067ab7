"""The part of a tilemap that is in view, while layers are painted on it.

A frame must cost the same in a maze of any size, so only the visible cells are
read. Each plane of these cells is held as one long integer with one byte per
cell. A bitwise operator then processes all the cells at once, in C.

A *mask* is such an integer with 255 for each selected cell and 0 for the rest.
A *position* is "cell", "north", "west" or "corner".
"""

from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache
from mmap import mmap

from gfx.geometry import Rect
from gfx.scene.palette import Tile
from gfx.scene.scale import Scale
from gfx.scene.tilemap import TILE_AT, TileMap

Plane = bytes | bytearray | mmap

_PARTS = {
    2: (("corner", "north"),
        ("west", "cell")),
    4: (("corner", "north", "north line", "north"),
        ("west", "cell", "cell up", "cell"),
        ("west line", "cell left", "cell centre", "cell right"),
        ("west", "cell", "cell down", "cell")),
}
"""The grid of parts that a cell is drawn in, keyed by the number of bands.

Each part's name starts with the position that it belongs to.
"""
# When there is no room to draw walls, a corridor cell's shade shows whether it
# has a north wall.
_GRAIN = bytes(
    cell or (Tile.GRAIN if north == Tile.WALL else Tile.FAINT_GRAIN)
    for cell, north in zip(TILE_AT["cell"], TILE_AT["north"]))


class Crop:
    """A rectangle of a tilemap, with one plane for each part of a cell.

    In an overview, the first cell of each block represents the whole block. An
    average would be plain grey, while a real cell keeps the maze's texture.

    Attributes:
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
        self._width = len(columns)
        self._size = len(columns) * len(rows)
        self._ones = _ones(self._size)
        tiles = self.cut(tilemap.tiles)
        self._bare = {position: tiles.translate(table)
                      for position, table in TILE_AT.items()}
        self._layout = _PARTS[len(scale.bands)]
        # A part becomes an integer when it is first painted on.
        self._parts: dict[str, bytearray | int] = {
            part: self._bare[part.split()[0]]
            for row in self._layout for part in row}
        self.overlays: list[Callable[[list[bytearray], Rect], None]] = []
        if not scale.wall:
            self._parts["cell"] = tiles.translate(_GRAIN)

    def read(self, plane: Plane, dx: int = 0, dy: int = 0) -> int:
        """Return this crop's part of a tilemap's plane, as one integer.

        In an overview, ``dx`` and ``dy`` choose which cell of each block is
        read.
        """
        return _number(self.cut(plane, dx, dy))

    def where(self, plane: Plane, *tables: bytes) -> list[int]:
        """Return a mask for each lookup table, applied to a tilemap's plane.

        Each table is for ``bytes.translate``, and maps the wanted values to
        255 and all others to 0.
        """
        values = self.cut(plane)
        return [_number(values.translate(table)) for table in tables]

    def only(self, cell: tuple[int, int]) -> int:
        """Return the mask of one cell, which is empty if it is not in view."""
        x, y = cell[0] // self.block, cell[1] // self.block
        if x not in self.columns or y not in self.rows:
            return 0
        return 255 << 8 * ((y - self.rows.start) * self._width
                           + x - self.columns.start)

    def having(self, values: int, bit: int) -> int:
        """Return the mask of the cells in which a bit is set.

        ``values`` is a result of ``read``, and ``bit`` is a power of two.
        """
        return (values >> bit.bit_length() - 1 & self._ones) * 255

    def bare(self, position: str, tile: Tile) -> int:
        """Return the mask of cells whose unpainted position has ``tile``."""
        return _number(self._bare[position].translate(
            bytes(tile) + b"\xff" + bytes(255 - tile)))

    @cached_property
    def corridors(self) -> dict[str, int]:
        """The masks of the open positions. Only a room has open corners."""
        return {position: self.bare(position, Tile.CORRIDOR)
                for position in TILE_AT}

    @cached_property
    def everywhere(self) -> int:
        """The mask of all the cells."""
        return self._ones * 255

    @property
    def block(self) -> int:
        """The side of the block of maze cells that a crop cell stands for."""
        return self.scale.block

    def moved(self, mask: int, dx: int, dy: int) -> int:
        """Return a mask shifted ``dx`` cells east and ``dy`` cells south.

        The cells at the edge of the result are not reliable.
        """
        shift = 8 * (dy * self._width + dx)
        return mask << shift & self.everywhere if shift > 0 else mask >> -shift

    def replace(self, position: str, tiles: Plane) -> None:
        """Replace one position's tiles from a plane of the tilemap."""
        self._parts |= dict.fromkeys(self._parts_of(position),
                                     self.cut(tiles))

    def paint(self, position: str, mask: int, tile: Tile) -> None:
        """Paint one position of each cell that is set in ``mask``."""
        for part in self._parts_of(position):
            self._paint_part(part, mask, tile)

    def paint_line(self, north: int, west: int, tile: Tile) -> None:
        """Paint a line through the middle of cells, or fill small cells.

        ``north`` and ``west`` are the masks of the cells that the line joins
        to their north and west neighbours.
        """
        south, east = self.moved(north, 0, -1), self.moved(west, -1, 0)
        cells = north | west | south | east
        parts = {
            "north line": north, "west line": west, "cell centre": cells,
            "cell up": north, "cell down": south, "cell left": west,
            "cell right": east,
        } if "cell centre" in self._parts else {
            "north": north, "west": west, "cell": cells}
        for part, mask in parts.items():
            self._paint_part(part, mask, tile)

    def scanlines(self) -> Iterator[tuple[bytearray, int]]:
        """Yield each row of pixels, with the number of times it repeats."""
        bands, pitch = self.scale.bands, self.scale.pitch
        tiles = {part: bytearray(plane.to_bytes(self._size, "little"))
                 if isinstance(plane, int) else plane
                 for part, plane in self._parts.items()}
        # For each band, this has one line of pixels through all the cells.
        lines = []
        for parts in self._layout:
            pixels, offset = bytearray(self._size * pitch), 0
            for part, width in zip(parts, bands):
                for column in range(offset, offset + width):
                    pixels[column::pitch] = tiles[part]
                offset += width
            lines.append(pixels)
        length = self._width * pitch
        for start in range(0, self._size * pitch, length):
            for pixels, height in zip(lines, bands):
                yield pixels[start:start + length], height

    def _parts_of(self, position: str) -> list[str]:
        """List the parts that a position is split into."""
        return [part for part in self._parts if part.startswith(position)]

    def _paint_part(self, part: str, mask: int, tile: Tile) -> None:
        """Paint one part of each cell that is set in ``mask``."""
        if mask:
            plane = self._parts[part]
            old = plane if isinstance(plane, int) else _number(plane)
            self._parts[part] = old ^ (old ^ self._ones * tile) & mask

    def cut(self, plane: Plane, dx: int = 0, dy: int = 0) -> bytearray:
        """Copy this crop's cells out of a plane, taking one cell per block.

        Beyond the maze's edge, the tilemap's extra column or row is used.
        """
        maze, block = self._tilemap.maze, self.block
        xs = range(self.columns.start * block + dx,
                   min(self.columns.stop * block, maze.width), block)
        extra = self._width - len(xs)
        starts = [min(row * block + dy, maze.height) * self._tilemap.stride
                  for row in self.rows]
        pieces = [plane[start + xs.start:start + xs.stop:block]
                  for start in starts]
        if extra:
            pieces = [piece + bytes([plane[start + maze.width]]) * extra
                      for piece, start in zip(pieces, starts)]
        return bytearray().join(pieces)


def without(mask: int, other: int) -> int:
    """Return the cells that are in ``mask`` but not in ``other``.

    The obvious ``mask & ~other`` would be many times slower.
    """
    return mask ^ mask & other


@lru_cache(maxsize=2)
def _ones(size: int) -> int:
    """Return a plane of ``size`` cells that each hold 1, as an integer."""
    return _number(b"\1" * size)


def _number(plane: Plane) -> int:
    """Return a plane as one integer."""
    return int.from_bytes(plane, "little")
