"""The whole window: how large it opens, and one frame of it."""

from gfx import palette
from gfx.board import Tile, endpoints
from gfx.console import PROGRESS_DELAY_SECONDS
from gfx.geometry import Rect, Size
from gfx.scale import Scale
from gfx.window import hud
from gfx.window.canvas import Canvas
from gfx.window.explorer import Explorer
from gfx.window.painter import paint_board, paint_ring
from gfx.window.viewport import MARGIN, fitting_scale

# Pixels are those of a 1080p monitor, and grow with the magnification.
# What a desktop keeps for the window's frame and for its own bars.
_DESKTOP_ALLOWANCE = 80
_SMALLEST_SIDE = 160
_LARGEST_WINDOW = (2400, 1400)
_SMALLEST_AREA = (760, 420)
_COMFORTABLE_PITCH = 40
_PLAIN_MONITOR_SIDE = 1080
# The dots of text that a window should have room for.
_TEXT_ROOM = (290, 140)
# An overview's walls are so dense that they would drown what lies between.
_OVERVIEW_WALL_STRENGTH = 0.6
_OVERVIEW_WALL_STRENGTH_ON_HEAT = 0.15


def magnification_for(monitor: Size) -> float:
    """Return how much larger than on a 1080p monitor things are drawn."""
    return min(4, max(1, min(monitor) / _PLAIN_MONITOR_SIDE))


def window_size(cells: Size, monitor: Size, magnification: float) -> Size:
    """Return a window that suits a maze and fits the monitor."""
    allowance = _DESKTOP_ALLOWANCE * magnification_for(monitor)
    widest, tallest = (
        round(max(_SMALLEST_SIDE, min(side - allowance, most * magnification)))
        for side, most in zip(monitor, _LARGEST_WINDOW))
    room = maze_area((widest, tallest), magnification)
    scale = min(fitting_scale(cells, room),
                Scale(round(_COMFORTABLE_PITCH * magnification)),
                key=lambda scale: scale.magnification)
    width, height = (
        min(most, round(max(least * magnification,
                            scale.extent(side) + 2 * MARGIN * magnification)))
        for side, least, most in zip(cells, _SMALLEST_AREA, room))
    if scale.block > 1:  # It will be zoomed into, so it takes all the height.
        height = room[1]
        width = max(width, min(room))
    return width, height + tallest - room[1]


def text_dot(window: Size, magnification: float) -> int:
    """Return the pixels in a dot of text; fewer in a window too small."""
    return max(1, min(round(2 * magnification), *(
        side // dots for side, dots in zip(window, _TEXT_ROOM))))


def maze_area(window: Size, magnification: float = 1) -> Size:
    """Return the part of a window that is above the panel."""
    panel = hud.PANEL_DOTS * text_dot(window, magnification)
    return window[0], max(1, window[1] - panel)


def paint(canvas: Canvas, explorer: Explorer,
          magnification: float = 1) -> None:
    """Paint one frame."""
    dot = text_dot(canvas.bounds.size, magnification)
    controller, viewport = explorer.controller, explorer.viewport
    sketch, shown_as = explorer.frame()
    board = sketch.board(viewport.scale.block)
    landmarks = endpoints(sketch.maze)
    if explorer.walk:
        board = board.with_trail(explorer.walk.trail)
        landmarks.append((explorer.walk.player, Tile.PLAYER))
    colours = palette.colours(controller.view)
    if board.block > 1:
        colours[Tile.WALL] = palette.blend(
            palette.BACKGROUND, colours[Tile.WALL],
            _OVERVIEW_WALL_STRENGTH_ON_HEAT
            if explorer.heat and not explorer.animating
            else _OVERVIEW_WALL_STRENGTH)
    paint_board(canvas, viewport, board,
                tuple(colours[tile] for tile in shown_as))
    for cell, tile in landmarks:
        paint_ring(canvas, viewport, cell, colours[tile])

    area = Rect(0, 0, *viewport.area)
    if task := explorer.task:
        seconds = explorer.clock() - task.started
        if seconds >= PROGRESS_DELAY_SECONDS:
            hud.paint_progress(canvas, area, dot, task.label, task.share,
                               seconds)
    if explorer.help_open:
        hud.paint_help(canvas, area, dot)
    status = hud.facts(controller.maze)
    if board.block > 1:
        status.append(f"overview 1:{board.block}")
    hud.paint_panel(canvas, dot, status, explorer.message)
