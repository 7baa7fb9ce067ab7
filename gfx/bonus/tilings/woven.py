"""The walls of a weave on screen, where each corridor has two of its own.

Every cell is one of a few small pictures, which are drawn once and pasted.
"""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from gfx.bonus.tilings.outline import Outline
from gfx.geometry import Rect
from gfx.scene.scale import Scale
from mazegen import EAST, NORTH, SOUTH, WEST
from mazegen.walls import CLOSED

# These say how far walls cover a pixel. The ground between corridors is faint.
_FLOOR, _GROUND, _WALL = 0, 51, 255


def walls(outline: Outline, cells: Sequence[int], scale: Scale,
          rect: Rect) -> Image.Image:
    """Return how far the walls of some cells cover each pixel of ``rect``."""
    if scale.block > 1 or scale.pitch < 3:
        return Image.new("L", rect.size, _GROUND)
    image = Image.new("L", rect.size)
    pitch, offset = scale.pitch, scale.wall // 2
    for cell in cells:
        if outline.ways[cell]:
            x, y = outline.tiling.cells[cell]
            picture = _picture(outline.walls_on_top(cell),
                               cell in outline.bridges, pitch, scale.wall)
            image.paste(picture, (x * pitch + offset - rect.left,
                                  y * pitch + offset - rect.top))
    return image


@lru_cache(maxsize=64)
def _picture(bits: int, is_bridge: bool, pitch: int, wall: int) -> Image.Image:
    """Return the picture of a cell with some wall bits."""
    image = Image.new("L", (pitch, pitch), _GROUND)
    draw = ImageDraw.Draw(image)
    ground, edge = pitch // 4, pitch - 1
    first, last = (ground + 1) // 2, edge - ground // 2
    # The corridor under a bridge is drawn first, so that the bridge hides it.
    for closed in [CLOSED - bits, bits] if is_bridge else [bits]:
        for inset, cover in (0, _WALL), (wall, _FLOOR):
            near, far = first + inset, max(first + inset, last - inset)
            draw.rectangle((near if closed & WEST else 0, near,
                            far if closed & EAST else edge, far), cover)
            draw.rectangle((near, near if closed & NORTH else 0,
                            far, far if closed & SOUTH else edge), cover)
    return image
