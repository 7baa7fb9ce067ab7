"""The pictures that can stand at a maze's ends: our own, or from a file."""

import io
import os
from functools import cache, lru_cache
from typing import TYPE_CHECKING, NamedTuple

from mazegen import MazeError
from mazegen.bonus.extras import require
from mazegen.bonus.readers.pictures.images import open_image
from mazegen.files import read_file

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

USUAL_PIXELS = 600
"""The side of our own pictures: 5 cm at 300 dots an inch."""

_MOST_BYTES, _MOST_PIXELS_A_SIDE = 64 * 2**20, 1200
# Each name has a character of the font Noto Sans Symbols 2, and a colour.
NAMES = {
    "aeroplane": (0x2708, "#2b6cb0"), "alien": (0x1f47d, "#2f9e44"),
    "ball": (0x26bd, "#222222"), "bicycle": (0x1f6b2, "#c92a2a"),
    "bird": (0x1f426, "#1c7ed6"), "car": (0x1f3ce, "#e03131"),
    "cat": (0x1f408, "#d9640f"), "chipmunk": (0x1f43f, "#a5581e"),
    "cup": (0x1f3c6, "#c98a00"), "dog": (0x1f415, "#7a4a21"),
    "dove": (0x1f54a, "#5c7cba"), "earth": (0x1f30d, "#1b7f79"),
    "fish": (0x1f41f, "#1178a8"), "flag": (0x1f3f2, "#e03131"),
    "flowers": (0x1f395, "#c2255c"), "house": (0x1f3e0, "#b5402a"),
    "island": (0x1f3dd, "#2b8a3e"), "key": (0x1f5dd, "#b07d00"),
    "mountain": (0x1f3d4, "#4a6078"), "ship": (0x1f6f3, "#1d4e89"),
    "snowman": (0x26c4, "#3b6ea5"), "spider": (0x1f577, "#3d2c4e"),
    "tent": (0x1f3d5, "#2b8a3e"), "web": (0x1f578, "#555f6b"),
}


class Clipart(NamedTuple):
    """One of ``NAMES`` or the path of an image, and whether it is grey."""

    source: str
    is_grey: bool = False

    def image(self, pixels: int) -> "Image":
        """Return the picture, with transparency. Ours get so many pixels."""
        return _image(self, pixels)


def checked(source: str) -> str:
    """Return the source of a picture that can be used, or raise an error."""
    source = source.lower() if source.lower() in NAMES else source
    if source.isalpha() and source not in NAMES and not os.path.exists(source):
        raise MazeError(f"there is no picture {source!r}: give an image file, "
                        f"or one of {', '.join(NAMES)}")
    require("image", f"the picture {source}")
    if source in NAMES:
        require("pdf", f"the picture {source}")
    else:
        _from_file(source)
    return source


@lru_cache(maxsize=32)
def _image(picture: Clipart, pixels: int) -> "Image":
    """Draw or read a picture, and cut off its transparent margins."""
    from PIL import Image, ImageDraw  # Pillow is optional.

    if picture.source in NAMES:
        code, colour = NAMES[picture.source]
        font = _symbols().font_variant(size=pixels)
        # The font's size is not that of its pictures, so measure and correct.
        font = font.font_variant(
            size=pixels ** 2 // max(font.getmask(chr(code)).size) + 9)
        left, top, right, bottom = map(int, font.getbbox(chr(code)))
        shape = Image.new("L", (right - left, bottom - top))
        ImageDraw.Draw(shape).text((-left, -top), chr(code), 255, font)
        image = Image.new("RGBA", shape.size, colour)
        image.putalpha(shape)
    else:
        image = _from_file(picture.source)
    image = image.crop(image.getchannel("A").getbbox())
    return image.convert("LA") if picture.is_grey else image


@cache
def _symbols() -> "FreeTypeFont":
    """Return the font that has our pictures."""
    from PIL.ImageFont import truetype
    from pymupdf_fonts import myfont

    return truetype(io.BytesIO(myfont("symbol2")))


@lru_cache(maxsize=8)
def _from_file(path: str) -> "Image":
    """Return an image file's pixels, no more of them than print can use."""
    image = open_image(read_file(path, _MOST_BYTES), path).convert("RGBA")
    image.thumbnail((_MOST_PIXELS_A_SIDE,) * 2)
    return image
