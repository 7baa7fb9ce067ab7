"""Painting mud on screen, after all the layers.

A bare muddy cell is brown all over. Where a solver or the heat map has
coloured it, only a part turns brown, so that both can be seen.
"""

from functools import lru_cache
from typing import TYPE_CHECKING

from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import MIDDLE, POSITIONS, Crop, padded
from gfx.bonus.scene.palette import SHADES, Tile
from mazegen import Maze
from mazegen.bonus import planes

if TYPE_CHECKING:  # A sheet needs Pillow.
    from gfx.bonus.tilings.sheet import Sheet

_BARE = Tile.CORRIDOR, Tile.LIT, Tile.GRAIN, Tile.FAINT_GRAIN, Tile.LETTER_GAP
_COLOURED = Tile.VISITED, Tile.SPENT, Tile.FRONT, *SHADES
_IS_BARE = planes.table(lambda tile: 255 if tile in _BARE else 0)
_IS_FLOOR = planes.table(lambda tile: 255 if tile in _BARE + _COLOURED else 0)
_SPOT_WIDTH, _SPOT_WIDTH_IN_A_WEAVE = 0.7, 0.48


def paint_on_squares(crop: Crop, maze: Maze) -> None:
    """Paint a crop's mud. The middle of a cell keeps any other colour."""
    crop.split()
    # A small cell has no middle, so there the passages keep it.
    keep = [POSITIONS["north"], POSITIONS["west"]]
    if crop.scale.has_thin_path:
        keep = [MIDDLE]
    cells = crop.read(_padded(maze.mud_plane, maze.width)) * 255
    Brush(crop).recolour(cells, Tile.MUD,
                         lambda part: _IS_BARE if part in keep else _IS_FLOOR)


def paint_on_a_tiling(sheet: "Sheet", maze: Maze) -> None:
    """Paint a sheet's mud. In a coloured cell, it stays in the middle."""
    plane, is_woven = maze.mud_plane or b"", maze.geometry.has_bridges
    width = _SPOT_WIDTH_IN_A_WEAVE if is_woven else _SPOT_WIDTH
    sheet.fill_some(plane, _IS_BARE if sheet.has_room_for_dots else _IS_FLOOR,
                    Tile.MUD)
    is_being_carved = sheet.wall_tile == Tile.ROCK
    if sheet.has_room_for_dots and not is_being_carved:
        sheet.inks.insert(0, sheet.dots(plane, Tile.MUD, width))


@lru_cache(maxsize=1)
def _padded(plane: bytes, width: int) -> bytes:
    """Return a padded plane, which is kept from one frame to the next."""
    return padded(plane, width)
