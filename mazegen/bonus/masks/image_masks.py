"""Deciding which pixels of an image are the maze."""

from functools import reduce
from statistics import fmean, median_high
from typing import TYPE_CHECKING

from mazegen.bonus import planes
from mazegen.bonus.masks import regions
from mazegen.bonus.readers.pictures.images import open_image
from mazegen.errors import MazeError
from mazegen.pattern import Bitmap

if TYPE_CHECKING:
    from PIL.Image import Image

DARK, LIGHT, FILLED = PREFIXES = "dark:", "light:", "filled:"
"""The prefixes that may stand before an image's name."""

_LARGEST_SIDE = 2048
_PREVIEW_SIDE = 512
# These are differences from the background, in the channel that differs most.
_OTHER_COLOUR, _FAINT_COLOUR = 40, 20
# A line is thin, and an edge is blurred, up to this share of a shape's size.
_THIN = 1 / 16
_LOW, _HIGH = [255] * 128 + [0] * 128, [0] * 128 + [255] * 128


def read(data: bytes, path: str, choice: str) -> Bitmap:
    """Return an image as rows of text, with ``#`` where the maze is.

    ``choice`` is a prefix, or "" for the shape that a person sees.
    """
    image = open_image(data, path)
    from PIL import Image, ImageChops

    if choice == FILLED:
        shape = _opaque(image)
        if median_high(_edge(shape)):  # The background is a colour.
            shape = ImageChops.darker(shape, _above(
                _difference(image, _edge_colour(image)), _OTHER_COLOUR))
        shape = _filled(shape, _LARGEST_SIDE)
    elif choice:
        shape = _where(image, _HIGH if choice == LIGHT else _LOW)
    else:
        shape = _seen(image)
    if max(shape.size) > _LARGEST_SIDE:
        shape = shape.crop(shape.getbbox())
        shape.thumbnail((_LARGEST_SIDE, _LARGEST_SIDE), Image.Resampling.BOX)
    marks = shape.tobytes().translate(b"." * 128 + b"#" * 128).decode()
    if "#" not in marks:
        raise MazeError(f"{path} has nothing that " + {
            DARK: "is dark and opaque", LIGHT: "is light and opaque",
        }.get(choice, "stands out from its background"))
    return tuple(planes.rows(marks, shape.width))


def _seen(image: "Image") -> "Image":
    """Return the shape that a person sees in an image."""
    ink = shape = _opaque(image)
    if ink.histogram()[0] == 0:  # Nothing is transparent.
        ink, shape = _on_paper(image)
    return _filled(ink, _LARGEST_SIDE) if _is_outline(ink) else shape


def _on_paper(image: "Image") -> tuple["Image", "Image"]:
    """Return all that differs from the background, and the shape in that.

    The shape leaves out the pale fringe around a dark shape's blurred edge.
    """
    from PIL import ImageChops, ImageFilter

    paper = _edge_colour(image)
    difference = _difference(image, paper)
    if _share_of_edge(_above(difference, _OTHER_COLOUR)) > 0.1:
        difference = _difference(image, paper := (255, 255, 255))
    ink = _above(difference, _OTHER_COLOUR)
    if sum(paper) < 3 * 128:
        return ink, ink
    dark = ImageChops.darker(ink, _where(image, _LOW))
    if _share_of_edge(ink) > 0.9:  # The paper is in shadow, as in a photo.
        return dark, dark
    # A faint colour counts only where it is solid, unlike a JPEG's specks.
    faint = _above(difference, _FAINT_COLOUR).filter(ImageFilter.BoxBlur(1))
    if _share_of_edge(faint) <= _share_of_edge(ink) + 0.1:  # Even paper.
        ink = ImageChops.lighter(ink, _above(faint, 254))
    # A pale pixel beside the dark is only a fringe if it is grey, or if it is
    # beside the paper too.
    blur = ImageFilter.BoxBlur(_reach(ink) + 1)
    by_dark, by_paper = (_above(side.filter(blur), 0)
                         for side in (dark, ImageChops.invert(ink)))
    colourful = _above(image.convert("RGB").convert("HSV").getchannel("S"),
                       _OTHER_COLOUR)
    fringe = ImageChops.subtract(by_dark,
                                 ImageChops.subtract(colourful, by_paper))
    pale = ImageChops.subtract(ink, ImageChops.lighter(dark, fringe))
    return ink, ink if _area(pale) > 0.01 * _area(ink) else dark


def _is_outline(ink: "Image") -> bool:
    """Tell whether a shape is mostly the space between some thin lines."""
    from PIL import ImageFilter, ImageOps

    ink = _shrunk(ink.crop(ink.getbbox()), _PREVIEW_SIDE)
    whole = _area(_filled(ink, _PREVIEW_SIDE))
    # Blurring leaves a pixel white only if it is deep inside a solid part.
    solid = ImageOps.expand(ink, 1).filter(ImageFilter.BoxBlur(_reach(ink)))
    return _area(ink) < 0.6 * whole and _area(solid) < 0.05 * whole


def _reach(shape: "Image") -> int:
    """Return half the width of a thin line in a shape, in pixels."""
    left, top, right, bottom = shape.getbbox() or (0, 0, 0, 0)
    return int(min(right - left, bottom - top) * _THIN / 2)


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


def _difference(image: "Image", colour: tuple[int, ...]) -> "Image":
    """Return each pixel's largest difference from a colour in any channel."""
    from PIL.ImageChops import lighter

    return reduce(lighter, (
        channel.point([abs(level - usual) for level in range(256)])
        for channel, usual in zip(image.convert("RGB").split(), colour)))


def _above(image: "Image", limit: int) -> "Image":
    """Return an image that is white where a grey one is above a limit."""
    return image.point([255 if level > limit else 0 for level in range(256)])


def _area(shape: "Image") -> int:
    """Count the white pixels of a grey image."""
    return int(shape.histogram()[255])


def _shrunk(shape: "Image", largest_side: int) -> "Image":
    """Shrink a shape if it is large, and keep even its thinnest line."""
    return _above(shape.reduce(-(-max(shape.size) // largest_side)), 0)


def _filled(shape: "Image", largest_side: int) -> "Image":
    """Return a shape with all its holes filled."""
    from PIL import Image

    shape = _shrunk(shape, largest_side)
    pixels = bytearray(shape.tobytes())
    regions.fill(pixels, regions.enclosed(
        bytes(pixels.translate(planes.IS_ZERO)), shape.width), 255)
    return Image.frombytes("L", shape.size, bytes(pixels))


def _edge_colour(image: "Image") -> tuple[int, ...]:
    """Return the usual colour of an image's edge."""
    return tuple(median_high(_edge(channel))
                 for channel in image.convert("RGB").split())


def _share_of_edge(shape: "Image") -> float:
    """Return how much of its image's edge a shape covers, from 0 to 1."""
    return fmean(_edge(shape)) / 255


def _edge(image: "Image") -> bytes:
    """Return the pixels along the four sides of a grey image."""
    width, height = image.size
    return b"".join(image.crop(side).tobytes() for side in (
        (0, 0, width, 1), (0, height - 1, width, height),
        (0, 0, 1, height), (width - 1, 0, width, height)))
