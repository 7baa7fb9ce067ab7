"""Painting the part of a board that is in view."""

from gfx.board import Board
from gfx.geometry import Rect
from gfx.palette import BACKGROUND, RGB
from gfx.scale import scanlines
from gfx.window.canvas import Canvas
from gfx.window.viewport import Viewport
from mazegen import Cell

_SMALLEST_PLAIN_PITCH = 6
_RING_SIDE = 15


def paint_board(canvas: Canvas, viewport: Viewport, board: Board,
                colours: tuple[RGB, ...]) -> None:
    """Paint the viewport's whole area: the board, and the margin around it."""
    area = Rect(0, 0, *viewport.area)
    seen = Rect(*viewport.origin, *viewport.extent).within(area)
    for margin in _around(seen, area):
        canvas.fill(margin, BACKGROUND)
    if not (seen.width and seen.height):
        return
    x, y = seen.left - viewport.origin[0], seen.top - viewport.origin[1]
    canvas.tiles(seen, scanlines(board, viewport.scale,
                                 range(x, x + seen.width),
                                 range(y, y + seen.height)), colours)


def paint_ring(canvas: Canvas, viewport: Viewport, cell: Cell,
               colour: RGB) -> None:
    """Ring a cell, if it is too small to be found by its colour alone."""
    if viewport.scale.pitch >= _SMALLEST_PLAIN_PITCH:
        return
    x, y = viewport.pixel_of(cell)
    ring = Rect(x - _RING_SIDE // 2, y - _RING_SIDE // 2,
                _RING_SIDE, _RING_SIDE)
    for outside, ink in (ring.inset(-1), BACKGROUND), (ring, colour):
        for edge in _around(ring.inset(3), outside):
            canvas.fill(edge.within(Rect(0, 0, *viewport.area)), ink)


def _around(inner: Rect, outer: Rect) -> list[Rect]:
    """Return the four rectangles between one rectangle and another."""
    right, bottom = inner.left + inner.width, inner.top + inner.height
    return [
        outer._replace(height=inner.top - outer.top),
        outer._replace(top=bottom, height=outer.top + outer.height - bottom),
        inner._replace(left=outer.left, width=inner.left - outer.left),
        inner._replace(left=right, width=outer.left + outer.width - right),
    ]
