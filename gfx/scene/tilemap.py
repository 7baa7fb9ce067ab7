"""A maze's tilemap: whether there is a wall, a corridor or the 42 at a place.

Each cell owns four positions::

    corner | north
    -------+------
    west   | cell

Its east and south walls are the west and north positions of its neighbours. So
one extra column and one extra row, outside the maze, own the east and south
borders. Every plane of a scene has this layout.
"""

from typing import NamedTuple

from gfx import bonuses
from gfx.scene.palette import Tile
from mazegen import EAST, NORTH, SOUTH, WEST, Cell, Maze, planes
from mazegen.walls import CLOSED

OUTSIDE = 16
"""A further bit of a cell, which says that it is no part of the maze."""

# To save memory, a cell's four tiles share one byte. Each has two bits of it.
_FIRST_BIT = {"corner": 0, "north": 2, "west": 4, "cell": 6}
TILE_AT = {position: bytes([(byte >> bit) & 3 for byte in range(256)])
           for position, bit in _FIRST_BIT.items()}
"""For each position, a table from a byte of ``TileMap.tiles`` to its tile."""

# The tile at a position follows from these facts about the cells round it.
_HAS_WALL, _IS_CORRIDOR, _IS_PATTERN, _IS_OUTSIDE = 1, 2, 4, 8
_CELLS_A_PIECE = 2**18


class TileMap(NamedTuple):
    """A maze, and one byte for each cell with the tiles of its positions.

    The maze's entry, exit and path are valid wherever they are present.
    """

    maze: Maze
    tiles: bytes

    @classmethod
    def of(cls, maze: Maze) -> "TileMap":
        """Return the tilemap of a maze whose neighbours agree on its walls."""
        stride = maze.width + 1
        cells = maze.walls
        if maze.outside or maze.tunnels:
            cells = bonuses.special_cells.with_mask_and_tunnels(maze)
        # The first cell needs neighbours above it and to its upper left too.
        margin = bytes([OUTSIDE]) * (stride + 1)
        cells = margin + padded(cells, maze.width, OUTSIDE)
        # Work piece by piece, so that other threads never wait for long.
        pieces = []
        for start in range(len(margin), len(cells), _CELLS_A_PIECE):
            piece = cells[start - len(margin):start + _CELLS_A_PIECE]
            pieces.append(_tiles(piece, stride))
        tiles = b"".join(pieces)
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

    def as_in_file(self) -> "TileMap":
        """Return the tilemap with walls all round each closed cell."""
        return self._replace(
            tiles=self.tiles.translate(planes.table(_with_all_walls)))


def padded(plane: bytes, width: int, outside: int = 0) -> bytes:
    """Return a plane with an extra column and row filled with ``outside``."""
    extra = bytes([outside])
    rows = [row + extra for row in planes.rows(plane, width)]
    rows.append(extra * (width + 1))
    return b"".join(rows)


def _tiles(cells: bytes, stride: int) -> bytes:
    """Return the tile bytes of some cells, from their wall bits.

    ``cells`` starts one row and one cell early. For speed, each line below
    handles all the cells at once: a slice that starts a row earlier holds each
    cell's upper neighbour, and ``translate`` looks every byte up in a table.
    """
    here = cells[stride + 1:]
    left = cells[stride:-1]
    above = cells[1:-stride]
    above_left = cells[:-stride - 1]
    facts = {
        "cell": [here.translate(_FACTS[CLOSED])],
        "north": [here.translate(_FACTS[NORTH]),
                  above.translate(_FACTS[SOUTH])],
        "west": [here.translate(_FACTS[WEST]), left.translate(_FACTS[EAST])],
        "corner": [each.translate(_FACTS[CLOSED])
                   for each in (here, left, above, above_left)],
    }
    tiles = []
    for position, from_each_cell in facts.items():
        all_facts = planes.either(from_each_cell)
        tiles.append(all_facts.translate(_TILE_BITS[position]))
    return planes.either(tiles)  # This puts the four tiles into one byte.


def _facts_about(cell: int, side: int) -> int:
    """Return what a cell's bits say about the position on one of its sides.

    For a corner, which always has a post, ``side`` is ``CLOSED``.
    """
    if cell >= OUTSIDE:
        return _IS_OUTSIDE
    facts = _IS_PATTERN if cell == CLOSED else _IS_CORRIDOR
    if cell & side or side == CLOSED:
        facts |= _HAS_WALL
    return facts


def _tile_for(position: str, facts: int) -> Tile:
    """Return the tile at a position, given the facts of the cells round it."""
    if facts == _IS_OUTSIDE:
        return Tile.BLANK
    if facts == _IS_PATTERN | _HAS_WALL:  # The 42 has no walls inside it.
        return Tile.PATTERN
    if facts & _HAS_WALL and position != "cell":
        return Tile.WALL
    return Tile.CORRIDOR


def _with_all_walls(byte: int) -> int:
    """Return a cell's tile byte with nothing but corridors, walls and 42."""
    result = 0
    for position, bit in _FIRST_BIT.items():
        tile = TILE_AT[position][byte]
        if tile in (Tile.PATTERN, Tile.BLANK):
            tile = Tile.PATTERN if position == "cell" else Tile.WALL
        result |= tile << bit
    return result


# These tables hold the results of the functions above, for every byte.
_FACTS = {side: bytes([_facts_about(cell, side) for cell in range(256)])
          for side in (NORTH, EAST, SOUTH, WEST, CLOSED)}
_TILE_BITS = {position: bytes([_tile_for(position, facts) << bit
                               for facts in range(256)])
              for position, bit in _FIRST_BIT.items()}
