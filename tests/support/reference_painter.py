"""The plain loop over pixels that the painter must match, and outrun."""

from collections.abc import Sequence

from gfx.scene.palette import BACKGROUND, Palette
from gfx.scene.viewport import Viewport


def paint_slowly(viewport: Viewport, board: Sequence[Sequence[int]],
                 palette: Palette) -> bytearray:
    """Return the viewport's area as B, G, R, A bytes."""
    (width, height), (left, top) = viewport.area, viewport.origin
    pitch, wall = viewport.scale.pitch, viewport.scale.wall
    pixels = [bytes((*look.rgb[::-1], 255)) for look in (*palette, BACKGROUND)]
    rows, columns = len(board), len(board[0])
    buffer = bytearray(4 * width * height)
    for y in range(height):
        row = (y - top) // pitch * 2 + ((y - top) % pitch >= wall)
        for x in range(width):
            column = (x - left) // pitch * 2 + ((x - left) % pitch >= wall)
            inside = 0 <= row < rows and 0 <= column < columns
            at = 4 * (y * width + x)
            buffer[at:at + 4] = pixels[board[row][column] if inside else -1]
    return buffer
