"""How a tilemap shows a maze's mask, tunnels, rooms and letters."""

from gfx.bonus.explore.brush import Brush
from gfx.scene.crop import Crop
from gfx.scene.palette import Tile
from gfx.scene.tilemap import OUTSIDE
from mazegen import Maze, planes
from mazegen.bonus.levels.corners import open_corners


def with_mask_and_tunnels(maze: Maze) -> bytes:
    """Return the wall bits, open at each tunnel and marked outside a mask."""
    cells = maze.squares.walkable_walls if maze.tunnels else maze.walls
    if not maze.outside:
        return cells
    marks = maze.outside.translate(b"\0" + bytes([OUTSIDE]) * 255)
    return planes.either([cells, marks])


def without_posts(maze: Maze, tiles: bytes) -> bytes:
    """Return a tilemap's tiles with no lone post inside a room."""
    cleared = bytearray(tiles)
    for x, y in open_corners(maze.rooms, maze.walls, maze.width):
        cleared[y * (maze.width + 1) + x] = Tile.CORRIDOR
    return bytes(cleared)


def tint_letter_gaps(crop: Crop, maze: Maze) -> None:
    """Tint the floor in the gaps of the letters, wherever it is still bare."""
    Brush(crop).tint(maze.letter_gaps, Tile.LETTER_GAP)
