"""One frame of the window."""

from gfx.geometry import Rect
from gfx.viewer.viewer import Change, Viewer
from gfx.window import hud
from gfx.window.canvas import Canvas


def paint(canvas: Canvas, viewer: Viewer, dot: int,
          change: Change = Change.ALL) -> None:
    """Paint what has changed.

    Args:
        canvas: The whole window.
        viewer: What to show.
        dot: The pixels in a dot of the font.
        change: How much to paint.
    """
    if change is Change.ALL:
        canvas.picture(viewer.picture())
    if box := viewer.controller.box():
        area = viewer.controller.camera.viewport.area
        hud.paint_box(canvas, Rect(0, 0, *area), dot, box)
    hud.paint_panel(canvas, dot, viewer.controller.panel())
