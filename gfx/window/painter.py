"""Paint one frame of the window."""

from gfx.geometry import Rect
from gfx.viewer.viewer import Change, Viewer
from gfx.window import hud
from gfx.window.canvas import Canvas


def paint(canvas: Canvas, viewer: Viewer, dot: int,
          change: Change = Change.ALL) -> None:
    """Paint what has changed. ``dot`` is a font dot's size in pixels."""
    if change is Change.ALL:
        canvas.picture(viewer.picture())
    if box := viewer.controller.box():
        area = viewer.controller.modes[0].area
        hud.paint_box(canvas, Rect(0, 0, *area), dot, box)
    hud.paint_panel(canvas, dot, viewer.controller.panel())
