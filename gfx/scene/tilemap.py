"""A maze's tilemap: the tile at each of its positions.

Each cell owns four positions: the cell itself, the wall positions north and
west of it, and the corner between those two walls. One extra column and one
extra row, outside the maze, own the east and south borders. Every plane (an
array with one byte per cell) in a scene has this layout.
"""

from collections.abc import Callable
from typing import NamedTuple

from gfx import bonuses
from gfx.scene.palette import Tile
from mazegen import EAST, NORTH, SOUTH, WEST, Cell, Maze, planes
from mazegen.walls import CLOSED

_BITS = {"corner": 0, "north": 2, "west": 4, "cell": 6}
"""The offset of each position's two bits in a byte of ``TileMap.tiles``."""
TILE_AT = {position: bytes([byte >> shift & 3 for byte in range(256)])
           for position, shift in _BITS.items()}
"""For each position, a table from a ``TileMap.tiles`` byte to a tile."""

OUTSIDE = 16
"""A further bit of a cell, which says that it is no part of the maze."""
_CELLS_A_BAND = 2**18
# Bit flags that a cell contributes to a position next to it. The flags of all
# the cells round a position are ORed together to decide its tile.
_SAYS_WALL, _IS_CORRIDOR, _IS_PATTERN, _IS_OUTSIDE = 1, 2, 4, 8


class TileMap(NamedTuple):
    """A maze and its tiles, packed into one byte per cell.

    The maze's entry, exit and path are valid wherever they are present.
    """

    maze: Maze
    tiles: bytes

    @classmethod
    def of(cls, maze: Maze) -> "TileMap":
        """Return the tilemap of a maze.

        The maze must have been generated, or have been passed through
        ``drawable``.
        """
        stride = maze.width + 1
        cells = maze.walls
        if maze.outside or maze.tunnels:
            cells = bonuses.special_cells.with_mask_and_tunnels(maze)
        above = bytes([OUTSIDE]) * (stride + 1)
        cells = above + _padded(cells, maze.width, OUTSIDE)
        # Work in chunks, so that no single step keeps other threads waiting.
        tiles = b"".join(
            _tiles(cells[start:start + _CELLS_A_BAND + len(above)], stride)
            for start in range(0, len(cells) - len(above), _CELLS_A_BAND))
        if maze.rooms:
            tiles = bonuses.special_cells.without_posts(maze, tiles)
        return cls(maze, tiles)

    @property
    def size(self) -> tuple[int, int]:
        """The maze's width and height."""
        return self.maze.width, self.maze.height

    @property
    def stride(self) -> int:
        """The length of a row in this tilemap's planes."""
        return self.maze.width + 1

    def index_of(self, cell: Cell) -> int:
        """Return a cell's index in this tilemap's planes."""
        return cell[1] * self.stride + cell[0]

    def plane(self, by_cell: bytes) -> bytes:
        """Pad an array with one byte per cell to this tilemap's layout."""
        return _padded(by_cell, self.maze.width, 0)

    def where(self, position: str, tile: Tile, value: int = 1) -> bytes:
        """Return a plane with ``value`` wherever a position has ``tile``.

        All other bytes are 0. ``position`` is "cell", "north", "west" or
        "corner".
        """
        return planes.translated(self.tiles, bytes(
            [value * (each == tile) for each in TILE_AT[position]]))

    def with_floor(self, position: str, floor: bytes) -> bytes:
        """Return the tile at one position of every cell, with a new floor.

        ``position`` is the part of each cell to take: "cell" is its inside,
        "north" and "west" are its sides, and "corner" lies between them. Where
        that part is open, the cell's tile in ``floor`` is returned instead.
        """
        return planes.either([
            planes.both([floor, self.where(position, Tile.CORRIDOR, 255)]),
            planes.translated(self.tiles, TILE_AT[position])])

    def as_in_file(self) -> "TileMap":
        """Return the tilemap with walls all round each closed cell."""
        return self._replace(tiles=self.tiles.translate(planes.either(
            bytes(min(tile, Tile.PATTERN if position == "cell" else Tile.WALL)
                  << shift for tile in TILE_AT[position])
            for position, shift in _BITS.items())))


def _padded(plane: bytes, width: int, outside: int) -> bytes:
    """Return a plane with an extra column and row filled with ``outside``."""
    pad = bytes([outside])
    return pad.join([*planes.rows(plane, width), pad * (width + 1)])


def _says(walls: int) -> bytes:
    """Return a lookup table from a cell to its flags for one position.

    ``walls`` is the side on which the position lies. It is ``CLOSED`` for a
    corner, or for the cell itself.
    """
    return planes.table(lambda cell: _IS_OUTSIDE if cell >= OUTSIDE else (
        (_IS_PATTERN if cell == CLOSED else _IS_CORRIDOR)
        | bool(cell & walls or walls == CLOSED)))


def _between(said: int) -> Tile:
    """Return the tile of a wall or corner position, given its flags."""
    if said == _IS_OUTSIDE:
        return Tile.BLANK
    if said == _IS_PATTERN | _SAYS_WALL:
        return Tile.PATTERN
    return Tile.WALL if said & _SAYS_WALL else Tile.CORRIDOR


def _at_cell(said: int) -> Tile:
    """Return a cell's own tile, given its flags."""
    return (Tile.BLANK if said & _IS_OUTSIDE else
            Tile.PATTERN if said & _IS_PATTERN else Tile.CORRIDOR)


def _position(position: str, tile: Callable[[int], Tile]) -> bytes:
    """Return a lookup table from flags to a position's bits in a tile byte."""
    return bytes(tile(said) << _BITS[position] for said in range(16)) * 16


_SAYS = {walls: _says(walls) for walls in (NORTH, EAST, SOUTH, WEST, CLOSED)}
_POSITIONS = (
    (_position("cell", _at_cell), [(0, 0, CLOSED)]),
    (_position("north", _between), [(0, 0, NORTH), (0, -1, SOUTH)]),
    (_position("west", _between), [(0, 0, WEST), (-1, 0, EAST)]),
    (_position("corner", _between),
     [(dx, dy, CLOSED) for dx in (0, -1) for dy in (0, -1)]),
)
"""Each position's lookup table, and (dx, dy, walls) for the cells round it."""


def _tiles(cells: bytes, stride: int) -> bytes:
    """Return the packed tile bytes for a run of cells.

    ``cells`` must start one row and one cell early, because each tile depends
    on the neighbours to the north and west.
    """
    def said(dx: int, dy: int, walls: int) -> bytes:
        step = dy * stride + dx
        return cells[stride + 1 + step:len(cells) + step].translate(
            _SAYS[walls])

    return planes.either(
        planes.either(said(*each) for each in around).translate(table)
        for table, around in _POSITIONS)
