"""Turning a scene into a picture that fills the maze's area."""

from gfx.bonus.scene.palette import Colours, palette
from gfx.bonus.scene.scene import Scene, render
from gfx.bonus.scene.viewport import Viewport
from gfx.scene.picture import (
    OVERVIEW_WALL_STRENGTH, SMALLEST_PITCH_WITHOUT_RINGS, Picture, paint_ring,
)


def picture_in(scene: Scene, viewport: Viewport, colours: Colours,
               overview_strength: float = OVERVIEW_WALL_STRENGTH) -> Picture:
    """Return the pixels of the part of a scene that is in view."""
    rows = render(scene, viewport.scale, viewport.view, viewport.medium.smooth)
    is_tiny = viewport.scale.pitch < SMALLEST_PITCH_WITHOUT_RINGS
    if viewport.medium.ring and is_tiny:
        for mark in scene.marks:
            paint_ring(rows, viewport.pixel_of(mark.place), mark.tile)
    strength = overview_strength if viewport.scale.block > 1 else 1.0
    return Picture(rows, palette(colours, strength))
