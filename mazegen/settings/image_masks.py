"""Deciding which pixels of an image are the maze."""

from collections.abc import Callable
from statistics import median
from typing import TYPE_CHECKING

from mazegen import planes
from mazegen.errors import MazeError
from mazegen.images import open_image
from mazegen.layout import regions
from mazegen.layout.bitmap import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

LIGHT, FILLED = "light:", "filled:"
"""The prefixes that may stand before an image's name."""

_LARGEST_SIDE = 2048
_PREVIEW_SIDE = 256
# A pixel is background unless a channel differs by this much from the edge's.
_OTHER_COLOUR = 40
_LOW, _HIGH = [255] * 128 + [0] * 128, [0] * 128 + [255] * 128


def read(data: bytes, path: str, choice: str,
         warn: Callable[[str], None]) -> Bitmap:
    """Return an image as rows of text, with ``#`` where the maze is.

    With no prefix, that is what is dark and opaque.
    """
    image = open_image(data, path)
    from PIL import Image

    if choice == FILLED:
        shape = _filled(image, _LARGEST_SIDE)
    else:
        shape = _where(image, _HIGH if choice == LIGHT else _LOW)
    if not choice and shape.getbbox():
        if hint := _hint(image, shape):
            warn(f"{path} {hint} before its name")
    elif not choice and _opaque(image).getextrema() == (0, 255):
        shape = _opaque(image)
    if max(shape.size) > _LARGEST_SIDE:
        shape = shape.crop(shape.getbbox())
        shape.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE), Image.Resampling.BOX)
    marks = shape.tobytes().translate(b"." * 128 + b"#" * 128).decode()
    if "#" not in marks:
        raise MazeError(f"{path} has nothing that " + {
            LIGHT: "is light and opaque", FILLED: "differs from its edge",
            "": f"is dark and opaque; for other colours, put {FILLED} before "
            "its name"}[choice])
    return tuple(planes.rows(marks, shape.width))


def _where(image: "Image", levels: list[int]) -> "Image":
    """Return the opaque pixels whose grey level a table turns into 255."""
    from PIL.ImageChops import darker

    return darker(image.convert("L").point(levels), _opaque(image))


def _opaque(image: "Image") -> "Image":
    """Return an image that is white where another is opaque."""
    from PIL import Image

    if image.mode.endswith("A"):
        return image.getchannel("A").point(_HIGH)
    return Image.new("L", image.size, 255)


def _filled(image: "Image", largest_side: int) -> "Image":
    """Return all that the background does not reach from the image's edge."""
    from PIL import Image, ImageChops

    shape = _opaque(image)
    if median(_edge(shape)):  # The background is a colour.
        other = Image.new("L", image.size)
        for channel in image.convert("RGB").split():
            usual = median(_edge(channel))
            other = ImageChops.lighter(other, channel.point([
                255 * (abs(level - usual) > _OTHER_COLOUR)
                for level in range(256)]))
        shape = ImageChops.darker(shape, other)
    # Shrinking must keep the thinnest line, or the background would leak in.
    shape = shape.reduce(-(-max(shape.size) // largest_side))
    pixels = bytearray(shape.point([0] + [255] * 255).tobytes())
    regions.fill(pixels, regions.enclosed(
        bytes(pixels.translate(planes.IS_ZERO)), shape.width), 255)
    return Image.frombytes("L", shape.size, bytes(pixels))


def _hint(image: "Image", dark: "Image") -> str | None:
    """Say which prefix to try, if the dark part is probably not the shape."""
    def share(shape: "Image") -> float:
        return shape.histogram()[255] / (shape.width * shape.height)

    if median(_edge(dark)) and _where(image, _HIGH).getbbox():
        return f"has a dark edge: if its shape is the light part, put {LIGHT}"
    # In a coarse copy, thin lines leave hardly a pixel that is wholly dark.
    coarse = dark.reduce(-(-max(dark.size) // 64))
    if (share(dark) < 0.4 * share(_filled(image, _PREVIEW_SIDE))
            or share(coarse) < 0.1 * share(dark)):
        return f"has little that is dark: for its whole outline, put {FILLED}"
    return None


def _edge(image: "Image") -> bytes:
    """Return the pixels along the four sides of a grey image."""
    width, height = image.size
    return b"".join(image.crop(side).tobytes() for side in (
        (0, 0, width, 1), (0, height - 1, width, height),
        (0, 0, 1, height), (width - 1, 0, width, height)))
