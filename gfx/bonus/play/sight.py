"""Tracks which cells the player has seen."""

from gfx.bonus.explore.brush import Brush
from gfx.scene.crop import Crop, without
from gfx.scene.palette import Tile
from gfx.scene.tilemap import TileMap
from mazegen import Cell, planes
from mazegen.walls import SIDES

_ALONG_ROW, _ALONG_COLUMN = 1, 2
_IS_SEEN = b"\0" + b"\xff" * 255


class Sight:
    """The cells that have been in a straight, open line from the player."""

    def __init__(self, tilemap: TileMap) -> None:
        """Start with nothing seen."""
        self._tilemap = tilemap
        self._seen = planes.zeros(len(tilemap.tiles))

    def look_from(self, cell: Cell) -> None:
        """Mark every cell that is visible from this cell as seen.

        Each straight corridor is scanned only once, however often the player
        walks along it.
        """
        tilemap, maze = self._tilemap, self._tilemap.maze
        already = self._seen[tilemap.index_of(cell)]
        for side in SIDES:
            line = _ALONG_ROW if side.dx else _ALONG_COLUMN
            here = None if already & line else cell
            # Through a tunnel, a row may lead back to the same cell.
            while here:
                self._seen[tilemap.index_of(here)] |= line
                here = maze.step(here, side.letter)
                here = None if here == cell else here

    def light(self, crop: Crop) -> None:
        """Paint the floor that has been seen."""
        brush = Brush(crop)
        brush.paint_floor(brush.where(self._seen, _IS_SEEN)[0], Tile.LIT)

    def hide_the_rest(self, crop: Crop) -> None:
        """Blank out everything except the seen cells and their walls."""
        brush = Brush(crop)
        seen, = brush.where(self._seen, _IS_SEEN)
        north = seen | crop.moved(seen, 0, 1)
        for position, shown in (("cell", seen), ("north", north),
                                ("west", seen | crop.moved(seen, 1, 0)),
                                ("corner", north | crop.moved(north, 1, 0))):
            brush.paint(position, without(crop.ones * 255, shown), Tile.BLANK)
