"""The pictures that can stand at a maze's ends: our own, or from a file."""

import io
import os
from collections.abc import Callable
from functools import cache, lru_cache
from math import ceil
from typing import TYPE_CHECKING, NamedTuple

from mazegen import MazeError
from mazegen.bonus.extras import require
from mazegen.bonus.files import read_file

if TYPE_CHECKING:
    from PIL.Image import Image
    from PIL.ImageFont import FreeTypeFont

DOTS_AN_INCH = 300
"""The resolution that printers ask for."""

_MOST_BYTES = 64 * 2**20
_NEARLY_WHITE = 245
_TRIAL_SIZE = 500
# A picture's width and height are both rounded to whole pixels, and so are
# its proportions. Drawing it a little larger keeps both sides sharp enough.
_ROOM_FOR_ROUNDING, _SPARE_PIXELS = 1.04, 4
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

    @property
    def proportions(self) -> tuple[float, float]:
        """The width and the height, as shares of the longer of the two."""
        width, height = _size(self.source)
        return width / max(width, height), height / max(width, height)

    def image(self, pixels: int) -> "Image":
        """Return the picture with transparency, about so many pixels long.

        A file that has fewer pixels is not enlarged.
        """
        return _image(self, pixels)

    def check_sharpness(self, inches: float,
                        warn: Callable[[str], None]) -> None:
        """Warn if a file has too few pixels to be printed so long."""
        pixels, needed = max(_size(self.source)), ceil(inches * DOTS_AN_INCH)
        if self.source not in NAMES and pixels < needed:
            warn(f"{self.source} is printed at {int(pixels / inches)} dpi, "
                 f"and printers ask for {DOTS_AN_INCH}: without its margins, "
                 f"it should be {needed} pixels long, not {pixels}")


def checked(source: str) -> str:
    """Return the source of a picture that can be used, or raise an error."""
    source = source.lower() if source.lower() in NAMES else source
    if "." not in source and not (source in NAMES or os.path.exists(source)):
        raise MazeError(f"there is no picture {source!r}: give an image file, "
                        f"or one of {', '.join(NAMES)}")
    require("image", f"the picture {source}")
    if source in NAMES:
        require("pdf", f"the picture {source}")
    else:
        _size(source)
    return source


def on_white(image: "Image") -> "Image":
    """Return a picture without transparency, as it looks on paper."""
    from PIL import Image  # Pillow is optional.

    paper = Image.new(image.mode.removesuffix("A"), image.size, "white")
    paper.paste(image, mask=image.getchannel("A"))
    return paper


@cache
def _size(source: str) -> tuple[int, int]:
    """Return a picture's size in pixels. Of ours, only the shape counts."""
    image = _drawn(source, 100) if source in NAMES else _read(source)
    return image.width, image.height


@lru_cache(maxsize=32)
def _image(picture: Clipart, pixels: int) -> "Image":
    """Draw or read a picture, and leave out the pixels that are not needed."""
    if picture.source in NAMES:
        image = _drawn(picture.source, pixels)
    else:
        image = _read(picture.source).copy()
        image.thumbnail((pixels, pixels))
    return image.convert("LA") if picture.is_grey else image


def _drawn(name: str, pixels: int) -> "Image":
    """Draw one of our pictures, at least so many pixels long."""
    from PIL import Image

    code, colour = NAMES[name]
    # The font's size is not that of its pictures, so measure and correct.
    wished = pixels * _ROOM_FOR_ROUNDING + _SPARE_PIXELS
    share = max(_ink(code, _TRIAL_SIZE).size) / _TRIAL_SIZE
    shape = _ink(code, ceil(wished / share))
    image = Image.new("RGBA", shape.size, colour)
    image.putalpha(shape)
    return image


def _ink(code: int, font_size: int) -> "Image":
    """Draw a character, without the blank space that it has on each side."""
    from PIL import Image, ImageDraw

    font = _symbols().font_variant(size=font_size)
    left, top, right, bottom = map(int, font.getbbox(chr(code)))
    shape = Image.new("L", (right - left, bottom - top))
    ImageDraw.Draw(shape).text((-left, -top), chr(code), 255, font)
    return shape.crop(shape.getbbox())


@cache
def _symbols() -> "FreeTypeFont":
    """Return the font that has our pictures."""
    from PIL.ImageFont import truetype
    from pymupdf_fonts import myfont

    return truetype(io.BytesIO(myfont("symbol2")))


@lru_cache(maxsize=2)
def _read(path: str) -> "Image":
    """Return an image file's pixels, without transparent or white margins."""
    # An export with no picture file does not wait for the readers to load.
    from mazegen.bonus.readers.pictures.images import open_image

    image = open_image(read_file(path, _MOST_BYTES), path).convert("RGBA")
    is_ink = [255 if level < _NEARLY_WHITE else 0 for level in range(256)]
    box = on_white(image).point(is_ink * 3).getbbox()
    if box is None:
        raise MazeError(f"{path} has nothing that would show on white paper")
    return image.crop(box)
