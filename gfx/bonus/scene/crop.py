"""The part of a board that is in view, and how layers recolour it.

A frame must cost the same in a maze of any size, so only the visible cells are
read. Each cell owns four positions of the board::

    corner | north
    -------+------
    west   | cell

Its east and south walls belong to its neighbours. So one extra column and one
extra row, outside the maze, own the east and south borders. A *padded plane*
has one byte for each cell, the extra ones included.

A loop over the cells would be too slow. So the tiles of one position are read
as one long integer, and one bitwise operator then changes all the cells. A
*mask* is such an integer, with 255 for each selected cell and 0 for the rest.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from mmap import mmap

from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Scale
from gfx.geometry import Rect
from gfx.scene.board import Board, cells_of, without
from gfx.scene.pixels import Rows, draw_line, split_cells, widen
from mazegen.bonus import planes

Plane = bytes | bytearray | mmap
Part = tuple[int, int]
"""A column and a row among a cell's positions, which are 2x2 or else 4x4."""

POSITIONS: dict[str, Part] = {
    "corner": (0, 0), "north": (1, 0), "west": (0, 1), "cell": (1, 1)}
MIDDLE: Part = 2, 2
"""The middle of a cell that has been split for a thin line."""

_BLANK = bytes([Tile.BLANK])


class Crop:
    """A rectangle of a board, with one plane for each part of a cell.

    In an overview, the first cell of each block stands for the whole block.

    Attributes:
        bare: The tiles of each position, with no path and no layer on them.
        ones: A plane, as an integer, that has 1 for each cell.
        overlays: Functions that a layer leaves here, to paint on the finished
            rows of pixels. They are also given the rectangle that is in view.
    """

    def __init__(self, board: Board, scale: Scale, columns: range,
                 rows: range) -> None:
        """Copy the tiles from the board, with no layers painted yet.

        ``columns`` and ``rows`` count blocks of cells, not single cells.
        """
        self._board, self.scale = board, scale
        self.columns, self.rows = columns, rows
        self._width, self._height = cells_of(board)
        self._size = len(columns) * len(rows)
        self.ones = _ones(self._size)
        self.overlays: list[Callable[[Rows, Rect], None]] = []
        cuts = [self.cut_board(position) for position in POSITIONS]
        self.bare = dict(zip(POSITIONS, without(cuts, Tile.PATH)))
        # The painted tiles are kept as parts or as a board, whichever the last
        # layer needed. A part becomes an integer when it is painted on.
        self._parts: dict[Part, bytearray | int] = {
            part: self.bare[position] for position, part in POSITIONS.items()}
        self._painted: Board = []
        self._bands = 2
        if not scale.wall:
            self._paint_grain()

    def cut_board(self, position: str, dx: int = 0, dy: int = 0) -> bytearray:
        """Copy one position of this crop's cells out of the board.

        In an overview, ``dx`` and ``dy`` choose the cell of each block.
        """
        across, down = POSITIONS[position]
        cells, beyond = self._columns_of_maze(dx)
        step = 2 * self.scale.block
        chosen = slice(2 * cells.start + across, 2 * cells.stop, step)
        tiles = bytearray()
        for y in self._rows_of_maze(dy):
            if y == self._height and down:
                tiles += _BLANK * len(self.columns)
                continue
            row = self._board[2 * y + down]
            tiles += row[chosen]
            tiles += (_BLANK if across else row[-1:]) * beyond
        return tiles

    def cut(self, plane: Plane, dx: int = 0, dy: int = 0) -> bytearray:
        """Do the same as ``cut_board``, with a padded plane."""
        cells, beyond = self._columns_of_maze(dx)
        values = bytearray()
        for y in self._rows_of_maze(dy):
            start = y * (self._width + 1)
            values += plane[start + cells.start:start + cells.stop:cells.step]
            values += bytes([plane[start + self._width]]) * beyond
        return values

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

    def parts_of(self, position: str) -> list[Part]:
        """List the parts of a position: one, or several once it is split."""
        return [(x, y) for x, y in self._as_parts()
                if (min(x, 1), min(y, 1)) == POSITIONS[position]]

    def tiles_of(self, part: Part) -> bytearray:
        """Return the tiles of one part of each cell, as they are now."""
        plane = self._as_parts()[part]
        return self._as_bytes(plane) if isinstance(plane, int) else plane

    def paint(self, position: str, mask: int, tile: int) -> None:
        """Paint one position of each cell that is set in ``mask``."""
        for part in self.parts_of(position):
            self.paint_part(part, mask, self.ones * tile)

    def paint_part(self, part: Part, mask: int, tiles: int) -> None:
        """Copy the masked cells of a plane of tiles, given as an integer."""
        if not mask:
            return
        parts = self._as_parts()
        old = parts[part]
        if not isinstance(old, int):
            old = as_integer(old)
        parts[part] = masked_out(old, mask) | (tiles & mask)

    def paint_line(self, north: int, west: int, tile: int) -> None:
        """Paint a line through the middle of cells, or fill small cells.

        ``north`` and ``west`` are the masks of the cells that the line joins
        to their north and west neighbours.
        """
        if not self.scale.has_thin_path:
            south, east = self.moved(north, 0, -1), self.moved(west, -1, 0)
            self.paint("north", north, tile)
            self.paint("west", west, tile)
            self.paint("cell", north | west | south | east, tile)
            return
        tiles = self.ones * tile
        passages = self._board_of({
            POSITIONS["north"]: self._as_bytes(north & tiles),
            POSITIONS["west"]: self._as_bytes(west & tiles)}, 2)
        # The first column's passages lead to cells that are not in the crop.
        for row in passages:
            row[0] = Tile.CORRIDOR
        self.split()
        draw_line(self._as_board(), passages, tile)

    def split(self) -> None:
        """Split the cells as a thin line needs, if the scale has room."""
        if self._bands < len(self.scale.bands):
            self._painted = split_cells(self._as_board())
            self._bands = len(self.scale.bands)

    def pixels(self) -> Rows:
        """Return the pixels of all that has been painted."""
        self.split()
        board, block = self._as_board(), self.scale.block
        # Of the extra row and the extra column, only the border is drawn.
        if self.rows[-1] * block >= self._height:
            board = board[:1 - self._bands]
        if self.columns[-1] * block >= self._width:
            board = [row[:1 - self._bands] for row in board]
        return widen(board, self.scale.bands)

    def _columns_of_maze(self, dx: int) -> tuple[range, int]:
        """Return the columns to read, and how many more lie past the maze."""
        block = self.scale.block
        cells = range(self.columns.start * block + dx,
                      min(self.columns.stop * block, self._width), block)
        return cells, len(self.columns) - len(cells)

    def _rows_of_maze(self, dy: int) -> list[int]:
        """Return the rows to read. Past the maze, that is the extra row."""
        block = self.scale.block
        return [min(row * block + dy, self._height) for row in self.rows]

    def _paint_grain(self) -> None:
        """Shade each corridor by its north wall, as walls have no pixels."""
        corridors = where_tile(self.bare["cell"], Tile.CORRIDOR)
        walls = where_tile(self.bare["north"], Tile.WALL)
        self.paint("cell", corridors, Tile.FAINT_GRAIN)
        self.paint("cell", corridors & walls, Tile.GRAIN)

    def _as_bytes(self, plane: int) -> bytearray:
        """Turn an integer back into a plane."""
        return bytearray(plane.to_bytes(self._size, "little"))

    def _as_parts(self) -> dict[Part, bytearray | int]:
        """Return the painted tiles, as one plane for each part of a cell."""
        if not self._parts:
            bands = self._bands
            for y in range(bands):
                joined = bytearray().join(self._painted[y::bands])
                for x in range(bands):
                    self._parts[x, y] = joined[x::bands]
        return self._parts

    def _as_board(self) -> Board:
        """Return the painted tiles as a board."""
        if self._parts:
            parts = {part: self.tiles_of(part) for part in self._parts}
            self._painted = self._board_of(parts, self._bands)
            self._parts = {}
        return self._painted

    def _board_of(self, parts: Mapping[Part, bytearray], bands: int) -> Board:
        """Interleave the planes of some parts, which makes a board of them."""
        joined = [bytearray(self._size * bands) for _ in range(bands)]
        for (x, y), tiles in parts.items():
            joined[y][x::bands] = tiles
        length = len(self.columns) * bands
        return [each[start:start + length]
                for start in range(0, self._size * bands, length)
                for each in joined]


def padded(plane: bytes, width: int) -> bytes:
    """Return a plane with an extra column and an extra row of zeros."""
    rows = [row + b"\0" for row in planes.rows(plane, width)]
    rows.append(bytes(width + 1))
    return b"".join(rows)


def where_tile(tiles: bytes | bytearray, tile: int) -> int:
    """Return the mask of the cells that have a tile in a plane."""
    table = bytearray(256)
    table[tile] = 255
    return as_integer(tiles.translate(table))


def masked_out(plane: int, mask: int) -> int:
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
