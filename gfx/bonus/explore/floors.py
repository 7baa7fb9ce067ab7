"""Colouring the floor of some cells of a square maze."""

from gfx.scene.crop import Crop
from gfx.scene.palette import Tile


def paint_floor(crop: Crop, cells: int, tile: Tile) -> None:
    """Colour the cells set in the bit mask ``cells``, and their passages."""
    for position, dx, dy in (("cell", 0, 0), ("north", 0, 1), ("west", 1, 0),
                             ("corner", 1, 1)):
        if floor := crop.corridors[position]:
            crop.paint(position, cells & crop.moved(cells, dx, dy) & floor,
                       tile)
