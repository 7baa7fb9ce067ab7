"""Painting whole positions of a square maze, such as the floor of some cells.

``gfx.scene.crop`` explains the masks that select the cells.
"""

from functools import cached_property

from gfx.scene.crop import Crop, Plane, as_integer
from gfx.scene.palette import Tile
from gfx.scene.tilemap import TILE_AT, TileMap
from mazegen import Cell, planes


class Brush:
    """What the layers of the bonus use to paint on a crop."""

    def __init__(self, crop: Crop) -> None:
        """Remember the crop."""
        self._crop = crop

    def where(self, plane: Plane, *tables: bytes) -> list[int]:
        """Return a mask for each lookup table, applied to a tilemap's plane.

        Each table is for ``bytes.translate``, and maps the wanted values to
        255 and all others to 0.
        """
        values = self._crop.cut(plane)
        return [as_integer(values.translate(table)) for table in tables]

    def only(self, cell: Cell) -> int:
        """Return the mask of one cell, which is empty if it is not in view."""
        columns, rows = self._crop.columns, self._crop.rows
        block = self._crop.scale.block
        x, y = cell[0] // block, cell[1] // block
        if x not in columns or y not in rows:
            return 0
        return 255 << 8 * (rows.index(y) * len(columns) + columns.index(x))

    def bare(self, position: str, tile: Tile) -> int:
        """Return the mask of cells whose unpainted position has ``tile``."""
        table = _table_for(position, tile, 255)
        return as_integer(self._crop.tiles.translate(table))

    @cached_property
    def corridors(self) -> dict[str, int]:
        """The masks of the open positions. Only a room has open corners."""
        return {position: self.bare(position, Tile.CORRIDOR)
                for position in TILE_AT}

    def replace(self, position: str, tiles: Plane) -> None:
        """Replace one position's tiles from a plane of the tilemap."""
        visible = self._crop.cut(tiles)
        for part in self._parts_of(position):
            self._crop.parts[part] = visible

    def paint(self, position: str, mask: int, tile: Tile) -> None:
        """Paint one position of each cell that is set in ``mask``."""
        for part in self._parts_of(position):
            self._crop.paint_part(part, mask, tile)

    def paint_floor(self, cells: int, tile: Tile) -> None:
        """Colour the cells that are set in a mask, and their passages."""
        for position, dx, dy in (("cell", 0, 0), ("north", 0, 1),
                                 ("west", 1, 0), ("corner", 1, 1)):
            if floor := self.corridors[position]:
                on_both_sides = cells & self._crop.moved(cells, dx, dy)
                self.paint(position, on_both_sides & floor, tile)

    def _parts_of(self, position: str) -> list[str]:
        """List the parts that a position is split into."""
        return [part for part in self._crop.parts if part.startswith(position)]


def where_tile(tilemap: TileMap, position: str, tile: Tile,
               value: int = 1) -> bytes:
    """Return a plane with ``value`` where a position has a tile, or else 0."""
    return planes.translated(tilemap.tiles, _table_for(position, tile, value))


def _table_for(position: str, tile: Tile, value: int) -> bytes:
    """Return a table from a tilemap's byte to ``value`` or 0."""
    return bytes([value if each == tile else 0 for each in TILE_AT[position]])
