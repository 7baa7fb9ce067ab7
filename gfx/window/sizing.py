"""Choose the window's size, and divide it between the maze and the panel."""

from gfx.geometry import Size
from gfx.scene.scale import MARGIN, Scale, fitting_scale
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
    largest = _largest_window(monitor, magnification)
    room_width, room_height = maze_area(largest, magnification)
    panel_height = largest[1] - room_height
    scale = fitting_scale(cells, (room_width, room_height))
    comfortable_pitch = round(_COMFORTABLE_PITCH * magnification)
    if scale.pitch > comfortable_pitch:
        scale = Scale(comfortable_pitch)

    margins = 2 * MARGIN * magnification
    width, height = scale.whole(cells).size
    least_width, least_height = _SMALLEST_AREA
    width = round(max(width + margins, least_width * magnification))
    height = round(max(height + margins, least_height * magnification))
    if scale.block > 1:  # The user will zoom in, so use the full height.
        height = room_height
        width = max(width, room_height)
    return min(width, room_width), min(height, room_height) + panel_height


def _largest_window(monitor: Size, magnification: float) -> Size:
    """Return the size of the largest window that is opened on a monitor."""
    allowance = _DESKTOP_ALLOWANCE * magnification_for(monitor)
    width = min(monitor[0] - allowance, _LARGEST_WINDOW[0] * magnification)
    height = min(monitor[1] - allowance, _LARGEST_WINDOW[1] * magnification)
    return (round(max(_SMALLEST_SIDE, width)),
            round(max(_SMALLEST_SIDE, height)))


def text_dot(window: Size, magnification: float) -> int:
    """Return a font dot's size in pixels, reduced if the window is small."""
    most = min(window[0] // _TEXT_ROOM[0], window[1] // _TEXT_ROOM[1])
    return max(1, min(round(2 * magnification), most))


def maze_area(window: Size, magnification: float = 1) -> Size:
    """Return the size of the part of a window that is above the panel."""
    panel = hud.PANEL_DOTS * text_dot(window, magnification)
    return window[0], max(1, window[1] - panel)
