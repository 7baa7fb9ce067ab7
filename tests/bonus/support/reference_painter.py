"""The plain loop over pixels that the painter must match, and outrun."""

from collections.abc import Sequence

from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.viewport import Viewport
from gfx.scene.palette import BACKGROUND, Palette

Positions = Sequence[Sequence[int]]


def paint_slowly(viewport: Viewport, floor: Positions, with_path: Positions,
                 palette: Palette) -> bytearray:
    """Return the viewport's area as B, G, R, A bytes."""
    (width, height), (left, top) = viewport.area, viewport.origin
    pitch, (wall, beside, *split) = viewport.scale.pitch, viewport.scale.bands
    pixels = [bytes((*look.rgb[::-1], 255)) for look in (*palette, BACKGROUND)]
    rows, columns = len(floor), len(floor[0])
    # For each pixel across a cell: -1 before the line, 1 after it, else 0.
    off_line = [0 if at < wall or not split
                else (at >= pitch - beside) - (at < wall + beside)
                for at in range(pitch)]
    buffer = bytearray(4 * width * height)
    for y in range(height):
        row = (y - top) // pitch * 2 + ((y - top) % pitch >= wall)
        dy = off_line[(y - top) % pitch]
        for x in range(width):
            column = (x - left) // pitch * 2 + ((x - left) % pitch >= wall)
            dx = off_line[(x - left) % pitch]
            tile = -1
            if 0 <= row < rows and 0 <= column < columns:
                tile = floor[row][column]
                if (with_path[row][column] == Tile.PATH and not (dx and dy)
                        and with_path[row + dy][column + dx] == Tile.PATH):
                    tile = Tile.PATH
            at = 4 * (y * width + x)
            buffer[at:at + 4] = pixels[tile]
    return buffer
