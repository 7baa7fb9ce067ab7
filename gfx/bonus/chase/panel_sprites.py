"""Painting a figure of the chase in the window's panel."""

from gfx.bonus.chase import sprites
from gfx.bonus.scene.palette import Tile
from gfx.geometry import Point, Rect
from gfx.scene.palette import BACKGROUND, LOOKS, Look
from gfx.scene.words import Sprite
from gfx.window.canvas import Canvas


def paint_sprite(canvas: Canvas, corner: Point, dot: int,
                 sprite: Sprite, ink: Look) -> None:
    """Paint a sprite from its top left corner, with ``ink`` as its colour."""
    looks = {Tile.PLAYER: ink, Tile.HEADING: LOOKS[Tile.HEADING]}
    for (x, y, width, height), tile in sprites.spans(sprite, Tile.PLAYER,
                                                     len(sprite) * dot):
        canvas.fill(Rect(corner[0] + x, corner[1] + y, width, height),
                    looks.get(tile, BACKGROUND).rgb)
