"""Choose the window's size, and divide it between the maze and the panel."""

from gfx.geometry import Size
from gfx.scene.scale import Scale
from gfx.scene.viewport import PIXELS
from gfx.window import hud

# Pixel sizes are for a 1080p monitor and are multiplied by the magnification.
# The space left free for the window's frame and the desktop's own bars.
_DESKTOP_ALLOWANCE = 80
_SMALLEST_SIDE = 160
_LARGEST_WINDOW = (2400, 1400)
_SMALLEST_AREA = (760, 440)
_COMFORTABLE_PITCH = 40
_PLAIN_MONITOR_SIDE = 1080
# The width and height, in font dots, that a window should have room for.
_TEXT_ROOM = (290, 140)


def magnification_for(monitor: Size) -> float:
    """Return the magnification for a monitor, where 1080p gives 1."""
    return min(4, max(1, min(monitor) / _PLAIN_MONITOR_SIDE))


def window_size(cells: Size, monitor: Size, magnification: float) -> Size:
    """Return a window size that suits a maze and fits the monitor.

    ``cells`` is the maze's width and height.
    """
    allowance = _DESKTOP_ALLOWANCE * magnification_for(monitor)
    widest, tallest = (
        round(max(_SMALLEST_SIDE, min(side - allowance, most * magnification)))
        for side, most in zip(monitor, _LARGEST_WINDOW))
    room = maze_area((widest, tallest), magnification)
    scale = min(PIXELS.fitting_scale(cells, room),
                Scale(round(_COMFORTABLE_PITCH * magnification)),
                key=lambda scale: scale.magnification)
    margin = PIXELS.margin * magnification
    width, height = (
        min(most, round(max(least * magnification,
                            scale.extent(side) + 2 * margin)))
        for side, least, most in zip(cells, _SMALLEST_AREA, room))
    if scale.block > 1:  # The user will zoom in, so use the full height.
        height = room[1]
        width = max(width, min(room))
    return width, height + tallest - room[1]


def text_dot(window: Size, magnification: float) -> int:
    """Return a font dot's size in pixels, reduced if the window is small."""
    return max(1, min(round(2 * magnification), *(
        side // dots for side, dots in zip(window, _TEXT_ROOM))))


def maze_area(window: Size, magnification: float = 1) -> Size:
    """Return the size of the part of a window that is above the panel."""
    panel = hud.PANEL_DOTS * text_dot(window, magnification)
    return window[0], max(1, window[1] - panel)
