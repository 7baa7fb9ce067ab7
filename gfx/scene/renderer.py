"""Turning a scene into a picture that fills the maze's area."""

from gfx.geometry import Point, Rect
from gfx.scene.palette import Colours, Tile, palette
from gfx.scene.picture import Picture, Rows, Scene, fill_rect, render
from gfx.scene.viewport import Viewport

# In an overview the walls are so dense that they would hide what lies between
# them, so they are drawn faded.
_OVERVIEW_WALL_STRENGTH = 0.6
_SMALLEST_PITCH_WITHOUT_RINGS = 6


def picture_of(scene: Scene, viewport: Viewport, colours: Colours,
               overview_strength: float = _OVERVIEW_WALL_STRENGTH) -> Picture:
    """Return the pixels of the part of a scene that is in view."""
    rows = render(scene, viewport.scale, viewport.view, viewport.medium.smooth)
    ring = viewport.medium.ring
    if ring and viewport.scale.pitch < _SMALLEST_PITCH_WITHOUT_RINGS:
        for mark in scene.marks:
            _paint_ring(rows, viewport.pixel_of(mark.place), ring, mark.tile)
    strength = overview_strength if viewport.scale.block > 1 else 1.0
    return Picture(rows, palette(colours, strength))


def _paint_ring(rows: Rows, centre: Point, side: int, tile: Tile) -> None:
    """Draw a ring round a cell that is too small to find by its colour."""
    ring = Rect(*centre, 1, 1).inset(-(side // 2))
    for outside, ink in (ring.inset(-1), Tile.BLANK), (ring, tile):
        for edge in ring.inset(3).frame_in(outside):
            fill_rect(rows, edge, ink)
