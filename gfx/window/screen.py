"""The whole window: how large it opens, and one frame of it."""

from gfx import palette
from gfx.board import Tile, endpoints
from gfx.console import PROGRESS_DELAY_SECONDS
from gfx.scale import Scale, Size
from gfx.window import hud
from gfx.window.canvas import Canvas, Rect
from gfx.window.explorer import Explorer
from gfx.window.painter import paint_board, paint_ring
from gfx.window.viewport import MARGIN, fitting_scale

# What a desktop keeps for the window's frame and for its own bars.
_DESKTOP_ALLOWANCE = 80
_SMALLEST_SIDE = 160
_LARGEST_WINDOW = (2400, 1400)
_SMALLEST_AREA = (760, 420)
_COMFORTABLE_SCALE = Scale(40)
# An overview's walls are so dense that they would drown what lies between.
_OVERVIEW_WALL_STRENGTH = 0.6
_OVERVIEW_WALL_STRENGTH_ON_HEAT = 0.15


def window_size(cells: Size, screen: Size) -> Size:
    """Return a window that suits a maze and fits the screen."""
    widest, tallest = (
        max(_SMALLEST_SIDE, min(side - _DESKTOP_ALLOWANCE, largest))
        for side, largest in zip(screen, _LARGEST_WINDOW))
    room = maze_area((widest, tallest))
    scale = min(fitting_scale(cells, room), _COMFORTABLE_SCALE,
                key=lambda scale: scale.magnification)
    width, height = (
        min(most, max(least, scale.extent(side) + 2 * MARGIN))
        for side, least, most in zip(cells, _SMALLEST_AREA, room))
    if scale.block > 1:  # It will be zoomed into, so it takes all the height.
        height = room[1]
        width = max(width, min(room))
    return width, height + hud.PANEL_HEIGHT


def maze_area(window: Size) -> Size:
    """Return the part of a window that is above the panel."""
    return window[0], window[1] - hud.PANEL_HEIGHT


def paint(canvas: Canvas, explorer: Explorer) -> None:
    """Paint one frame."""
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
            hud.paint_progress(canvas, area, task.label, task.share, seconds)
    if explorer.help_open:
        hud.paint_help(canvas, area)
    status = hud.facts(controller.maze)
    if board.block > 1:
        status.append(f"overview 1:{board.block}")
    hud.paint_panel(canvas, status, explorer.message)
