"""Painting whole positions of a square maze, such as the floor of some cells.

``gfx.scene.crop`` explains the masks that select the cells.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, partial

from gfx import bonuses
from gfx.scene.crop import Crop, Plane, as_integer, without
from gfx.scene.palette import Tile
from gfx.scene.tilemap import TILE_AT, TileMap
from mazegen import Cell, planes
from mazegen.bonus.graphs.editing import Wall


_ALL_BITS_IF_SET = b"\0" + b"\xff" * 255


class Brush:
    """The ``Surface`` of a crop, and further ways to paint on it."""

    def __init__(self, crop: Crop) -> None:
        """Remember the crop."""
        self._crop = crop

    def paint_walls(self, tiles: Mapping[Wall, Tile]) -> None:
        """Paint some walls, each with its own tile."""
        for (cell, other), tile in tiles.items():
            # A wall is a position of the cell south or east of it.
            position = "north" if cell[0] == other[0] else "west"
            self.paint(position, self._only(max(cell, other)), tile)

    def paint_dots(self, plane: Plane) -> None:
        """Put a pellet in each cell whose flag is not 0."""
        flags = self._crop.cut(plane).translate(_ALL_BITS_IF_SET)
        self._crop.overlays.append(partial(
            bonuses.pellets.paint_pellets, flags, self._crop.columns,
            self._crop.rows, self._crop.scale))

    def light(self, plane: Plane) -> None:
        """Light the floor of each cell whose flag is not 0."""
        self.paint_floor(self.where(plane, _ALL_BITS_IF_SET)[0], Tile.LIT)

    def hide_all_but(self, plane: Plane) -> None:
        """Blank out all but the cells whose flag is not 0, and their walls."""
        crop = self._crop
        cells, = self.where(plane, _ALL_BITS_IF_SET)
        north = cells | crop.moved(cells, 0, 1)
        for position, shown in (("cell", cells), ("north", north),
                                ("west", cells | crop.moved(cells, 1, 0)),
                                ("corner", north | crop.moved(north, 1, 0))):
            self.paint(position, without(crop.ones * 255, shown), Tile.BLANK)

    def where(self, plane: Plane, *tables: bytes) -> list[int]:
        """Return a mask for each lookup table, applied to a tilemap's plane.

        Each table is for ``bytes.translate``, and maps the wanted values to
        255 and all others to 0.
        """
        values = self._crop.cut(plane)
        return [as_integer(values.translate(table)) for table in tables]

    def _only(self, cell: Cell) -> int:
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

    def tint(self, cells: Iterable[Cell], tile: Tile) -> None:
        """Colour some cells and their passages, where they have no colour."""
        crop, mask = self._crop, 0
        for cell in cells:
            mask |= self._only(cell)
        masks = {"cell": mask, "north": mask & crop.moved(mask, 0, 1),
                 "west": mask & crop.moved(mask, 1, 0), "corner": 0}
        for part, tiles in crop.parts.items():
            if isinstance(tiles, int):
                tiles = bytearray(tiles.to_bytes(len(crop.tiles), "little"))
            painted = as_integer(tiles.translate(_ALL_BITS_IF_SET))
            crop.paint_part(part, without(masks[part.split()[0]], painted),
                            tile)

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
