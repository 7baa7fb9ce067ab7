"""The plain loop over pixels that the painter must match, and outrun."""

from collections.abc import Sequence

from gfx.board import Board
from gfx.palette import BACKGROUND, RGB
from gfx.window.viewport import Viewport


def paint_slowly(viewport: Viewport, board: Board,
                 colours: Sequence[RGB]) -> bytearray:
    """Return the viewport's area as B, G, R, A bytes."""
    (width, height), (left, top) = viewport.area, viewport.origin
    pitch, wall = viewport.scale.pitch, viewport.scale.wall
    pixels = [bytes((b, g, r, 255)) for r, g, b in (*colours, BACKGROUND)]
    rows, columns = len(board.rows), len(board.rows[0])
    buffer = bytearray(4 * width * height)
    for y in range(height):
        row = (y - top) // pitch * 2 + ((y - top) % pitch >= wall)
        for x in range(width):
            column = (x - left) // pitch * 2 + ((x - left) % pitch >= wall)
            inside = 0 <= row < rows and 0 <= column < columns
            at = 4 * (y * width + x)
            buffer[at:at + 4] = pixels[
                board.rows[row][column] if inside else -1]
    return buffer
