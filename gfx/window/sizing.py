"""How large the window opens, and how it is divided."""

from gfx.geometry import Size
from gfx.scene.scale import Scale
from gfx.scene.viewport import PIXELS
from gfx.window import hud

# Pixels are those of a 1080p monitor, and grow with the magnification.
# What a desktop keeps for the window's frame and for its own bars.
_DESKTOP_ALLOWANCE = 80
_SMALLEST_SIDE = 160
_LARGEST_WINDOW = (2400, 1400)
_SMALLEST_AREA = (760, 440)
_COMFORTABLE_PITCH = 40
_PLAIN_MONITOR_SIDE = 1080
# The dots of text that a window should have room for.
_TEXT_ROOM = (290, 140)


def magnification_for(monitor: Size) -> float:
    """Return how much larger than on a 1080p monitor things are drawn.

    Args:
        monitor: The monitor's size in pixels.
    """
    return min(4, max(1, min(monitor) / _PLAIN_MONITOR_SIDE))


def window_size(cells: Size, monitor: Size, magnification: float) -> Size:
    """Return a window that suits a maze and fits the monitor.

    Args:
        cells: The maze's width and height.
        monitor: The monitor's size in pixels.
        magnification: How much larger than on a 1080p monitor things are
            drawn.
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
    if scale.block > 1:  # It will be zoomed into, so it takes all the height.
        height = room[1]
        width = max(width, min(room))
    return width, height + tallest - room[1]


def text_dot(window: Size, magnification: float) -> int:
    """Return the pixels in a dot of text; fewer in a window too small.

    Args:
        window: The window's size in pixels.
        magnification: How much larger than on a 1080p monitor things are
            drawn.
    """
    return max(1, min(round(2 * magnification), *(
        side // dots for side, dots in zip(window, _TEXT_ROOM))))


def maze_area(window: Size, magnification: float = 1) -> Size:
    """Return the part of a window that is above the panel.

    Args:
        window: The window's size in pixels.
        magnification: How much larger than on a 1080p monitor things are
            drawn.
    """
    panel = hud.PANEL_DOTS * text_dot(window, magnification)
    return window[0], max(1, window[1] - panel)
