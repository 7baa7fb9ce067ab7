"""Drawing the ends, the player and other marks in a maze of any tiling."""

from collections.abc import Iterable
from functools import lru_cache

from PIL import Image, ImageDraw

from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Mark
from gfx.bonus.scene.sprites import spans
from gfx.bonus.scene.words import Sprite
from gfx.bonus.tilings.curves import Curve
from gfx.bonus.tilings.pen import IS_NOT_0, Ink, Pen

# These sizes are in cells.
_DIAMETERS = {Tile.ENTRY: 0.72, Tile.PLAYER: 0.6, Tile.CURSOR: 0.3,
              Tile.PELLET: 0.5}
_DIAMOND = 0.43, 0.43j, -0.43, -0.43j
_POINTER = 0.6, 0.3 + 0.15j, 0.3 - 0.15j
_SPRITE_SIDE = 0.75
_SHARE_IN_A_WEAVE = 0.8


def inks_of(mark: Mark, centre: complex, pen: Pen,
            is_woven: bool) -> list[Ink]:
    """Return the inks of a mark. A weave's narrow corridors make it small."""
    size = _SHARE_IN_A_WEAVE if is_woven else 1

    def filled(tile: int, shape: Iterable[complex], turn: complex) -> Ink:
        corners = [centre + corner * turn * size for corner in shape]
        return pen.ink(tile, [Curve(corners)], 0)

    if mark.sprite:
        side = max(1, round(_SPRITE_SIDE * pen.scale.magnification))
        corner = pen.pixel(centre) - complex(side, side) / 2
        return [Ink(*_sprite(mark.sprite, mark.tile, side),
                    (round(corner.real), round(corner.imag)))]
    if mark.tile == Tile.EXIT:
        return [filled(mark.tile, _DIAMOND, 1)]
    pixels = _DIAMETERS[mark.tile] * size * pen.scale.magnification
    inks = [pen.ink(mark.tile, [Curve([centre])], max(1, pixels))]
    if mark.pointer:
        inks.append(filled(Tile.HEADING, _POINTER, mark.pointer))
    return inks


@lru_cache(maxsize=32)
def _sprite(sprite: Sprite, tile: int,
            side: int) -> tuple[Image.Image, Image.Image]:
    """Return the tiles and the mask of a sprite that fills a square."""
    dots = min(side, len(sprite))
    image = Image.new("L", (dots, dots))
    draw = ImageDraw.Draw(image)
    for (x, y, width, height), ink in spans(sprite, tile, dots):
        draw.rectangle((x, y, x + width - 1, y + height - 1), ink)
    image = image.resize((side, side), Image.Resampling.NEAREST)
    return image, image.point(IS_NOT_0, "1")
