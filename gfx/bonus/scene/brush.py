"""Painting whole positions of a square maze, such as the floor of some cells.

The module ``crop`` explains the masks that select the cells.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cached_property, partial

from gfx.bonus.scene.crop import (
    POSITIONS, Crop, Part, Plane, as_integer, masked_out, where_tile,
)
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.pellets import paint_pellets
from mazegen import Cell
from mazegen.bonus import planes
from mazegen.bonus.graphs.editing import Wall

_ALL_BITS_IF_SET = b"\0" + b"\xff" * 255
_IS_CORRIDOR = planes.table(lambda tile: 255 if tile == Tile.CORRIDOR else 0)


class Brush:
    """The ``Surface`` of a crop, and further ways to paint on it."""

    def __init__(self, crop: Crop) -> None:
        """Remember the crop."""
        self._crop = crop

    def paint_walls(self, tiles: Mapping[Wall, int]) -> None:
        """Paint some walls, each with its own tile."""
        for (cell, other), tile in tiles.items():
            # A wall is a position of the cell south or east of it.
            position = "north" if cell[0] == other[0] else "west"
            self._crop.paint(position, self._only(max(cell, other)), tile)

    def paint_dots(self, plane: Plane) -> None:
        """Put a pellet in each cell whose flag is not 0."""
        flags = self._crop.cut(plane).translate(_ALL_BITS_IF_SET)
        self._crop.overlays.append(partial(
            paint_pellets, flags, self._crop.columns,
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
            crop.paint(position, masked_out(crop.ones * 255, shown),
                       Tile.BLANK)

    def where(self, plane: Plane, *tables: bytes) -> list[int]:
        """Return a mask for each lookup table, applied to a padded plane.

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

    def bare(self, position: str, tile: int) -> int:
        """Return the mask of cells whose unpainted position has ``tile``."""
        return where_tile(self._crop.bare[position], tile)

    @cached_property
    def corridors(self) -> dict[str, int]:
        """The masks of the open positions. Only a room has open corners."""
        return {position: self.bare(position, Tile.CORRIDOR)
                for position in POSITIONS}

    def paint_floor(self, cells: int, tile: int) -> None:
        """Colour the cells that are set in a mask, and their passages."""
        for position, dx, dy in (("cell", 0, 0), ("north", 0, 1),
                                 ("west", 1, 0), ("corner", 1, 1)):
            if floor := self.corridors[position]:
                on_both_sides = cells & self._crop.moved(cells, dx, dy)
                self._crop.paint(position, on_both_sides & floor, tile)

    def paint_tiles(self, position: str, tiles: int) -> None:
        """Give each open position its cell's tile, from a plane of tiles."""
        for part in self._crop.parts_of(position):
            self._crop.paint_part(part, self.corridors[position], tiles)

    def tint(self, cells: Iterable[Cell], tile: int) -> None:
        """Colour some cells and their passages, where they have no colour."""
        mask = 0
        for cell in cells:
            mask |= self._only(cell)
        self.recolour(mask, tile, lambda part: _IS_CORRIDOR)

    def recolour(self, cells: int, tile: int,
                 may_change: Callable[[Part], bytes]) -> None:
        """Colour the cells of a mask, and what lies between those cells.

        For each part, ``may_change`` gives a table that has 255 for each tile
        that may be painted over, and 0 for the others.
        """
        crop = self._crop
        north = cells & crop.moved(cells, 0, 1)
        masks = {"cell": cells, "north": north,
                 "west": cells & crop.moved(cells, 1, 0),
                 "corner": north & crop.moved(north, 1, 0)}
        for position, mask in masks.items():
            for part in crop.parts_of(position):
                allowed = crop.tiles_of(part).translate(may_change(part))
                crop.paint_part(part, mask & as_integer(allowed),
                                crop.ones * tile)
