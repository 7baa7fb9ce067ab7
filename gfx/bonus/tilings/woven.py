"""The walls of a weave on screen, where each corridor has two of its own.

Every cell is one of a few small pictures, which are drawn once and pasted.
"""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image, ImageDraw

from gfx.bonus.scene.scale import Scale
from gfx.bonus.tilings.outline import Outline
from gfx.geometry import Point, Rect
from mazegen import EAST, NORTH, SOUTH, WEST, Cell
from mazegen.walls import CLOSED

# These say how far walls cover a pixel. The ground between corridors is faint.
_FLOOR, _GROUND, _WALL = 0, 51, 255


def walls(outline: Outline, cells: Sequence[int], scale: Scale,
          rect: Rect) -> Image.Image:
    """Return how far the walls of some cells cover each pixel of ``rect``."""
    if not has_room(scale):
        return Image.new("L", rect.size, _GROUND)
    image = Image.new("L", rect.size)
    pitch, places = scale.pitch, outline.tiling.cells
    for cell in cells:
        if outline.ways[cell]:
            picture = _picture(outline.walls_on_top(cell),
                               cell in outline.bridges, pitch, scale.wall)
            image.paste(picture, corner_of(places[cell], scale, rect))
    return image


def has_room(scale: Scale) -> bool:
    """Tell whether a cell is large enough for a corridor and its two walls."""
    return scale.block == 1 and scale.pitch >= 3


def corner_of(cell: Cell, scale: Scale, rect: Rect) -> Point:
    """Return where a cell's picture starts among the pixels of ``rect``."""
    x, y = cell
    return (x * scale.pitch + scale.wall // 2 - rect.left,
            y * scale.pitch + scale.wall // 2 - rect.top)


@lru_cache(maxsize=64)
def _picture(bits: int, is_bridge: bool, pitch: int, wall: int) -> Image.Image:
    """Return the picture of a cell with some wall bits."""
    # The corridor under a bridge is drawn first, so that the bridge hides it.
    corridors = [CLOSED - bits, bits] if is_bridge else [bits]
    return draw_cell(corridors, pitch, wall, (_GROUND, _WALL, _FLOOR))


def draw_cell(corridors: Sequence[int], pitch: int, wall: int,
              values: tuple[int, int, int]) -> Image.Image:
    """Draw a cell's corridors, given the wall bits of each, from the lowest.

    ``values`` are the pixels' values for the ground, the walls and the floor.
    """
    ground_value, wall_value, floor_value = values
    image = Image.new("L", (pitch, pitch), ground_value)
    draw = ImageDraw.Draw(image)
    ground, edge = pitch // 4, pitch - 1
    first, last = (ground + 1) // 2, edge - ground // 2
    for closed in corridors:
        for inset, cover in (0, wall_value), (wall, floor_value):
            near, far = first + inset, max(first + inset, last - inset)
            draw.rectangle((near if closed & WEST else 0, near,
                            far if closed & EAST else edge, far), cover)
            draw.rectangle((near, near if closed & NORTH else 0,
                            far, far if closed & SOUTH else edge), cover)
    return image
