"""Painting mud on screen, after all the layers.

A bare muddy cell is brown all over. Where a solver or the heat map has
coloured it, only a part turns brown, so that both can be seen.
"""

from functools import lru_cache

from gfx import bonuses
from gfx.scene.crop import Crop, as_integer
from gfx.scene.palette import SHADES, Tile
from gfx.scene.tilemap import padded
from mazegen import Maze, planes

_BARE = Tile.CORRIDOR, Tile.LIT, Tile.GRAIN, Tile.FAINT_GRAIN, Tile.LETTER_GAP
_COLOURED = Tile.VISITED, Tile.SPENT, Tile.FRONT, *SHADES
_IS_BARE = planes.table(lambda tile: 255 if tile in _BARE else 0)
_IS_FLOOR = planes.table(lambda tile: 255 if tile in _BARE + _COLOURED else 0)
_SPOT_WIDTH, _SPOT_WIDTH_IN_A_WEAVE = 0.7, 0.48


def paint_on_squares(crop: Crop, maze: Maze) -> None:
    """Paint a crop's mud. The middle of a cell keeps any other colour."""
    # A small cell has no middle, so there the passages keep it.
    has_middle = "cell centre" in crop.parts
    keep = ["cell centre"] if has_middle else ["north", "west"]
    cells = crop.read(_padded(maze.mud_plane, maze.width)) * 255
    # A passage has mud if the cells on both of its sides have.
    north = cells & crop.moved(cells, 0, 1)
    masks = {"cell": cells, "north": north,
             "west": cells & crop.moved(cells, 1, 0),
             "corner": north & crop.moved(north, 1, 0)}
    for part, tiles in crop.parts.items():
        if isinstance(tiles, int):
            tiles = bytearray(tiles.to_bytes(len(crop.tiles), "little"))
        may_change = tiles.translate(_IS_BARE if part in keep else _IS_FLOOR)
        crop.paint_part(part, masks[part.split()[0]] & as_integer(may_change),
                        Tile.MUD)


def paint_on_a_tiling(sheet: "bonuses.sheet.Sheet", maze: Maze) -> None:
    """Paint a sheet's mud. In a coloured cell, it stays in the middle."""
    plane, is_woven = maze.mud_plane or b"", maze.geometry.has_bridges
    width = _SPOT_WIDTH_IN_A_WEAVE if is_woven else _SPOT_WIDTH
    sheet.fill_some(plane, _IS_BARE if sheet.has_room_for_dots else _IS_FLOOR,
                    Tile.MUD)
    is_being_carved = sheet.wall_tile is Tile.ROCK
    if sheet.has_room_for_dots and not is_being_carved:
        sheet.inks.insert(0, sheet.dots(plane, Tile.MUD, width))


@lru_cache(maxsize=1)
def _padded(plane: bytes, width: int) -> bytes:
    """Return a plane in the layout of a tilemap."""
    return padded(plane, width)
