"""A PNG that looks like the SVG."""

from math import ceil
from typing import TYPE_CHECKING

from gfx.bonus.export import vectors
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.pictures import DOTS_AN_INCH
from gfx.bonus.export.raster import png_file
from gfx.bonus.export.shapes import (
    Curves, Disc, PlacedClipart, Polygon, Rectangles, Strokes,
)
from gfx.bonus.tilings.curves import Curve
from gfx.geometry import Point
from gfx.scene.palette import RGB
from mazegen.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

_WISHED_SIDE = 2400
_FEWEST_PIXELS_A_UNIT, _MOST_PIXELS_A_UNIT = 2, 50
# Pillow draws without anti-aliasing. To smooth the edges, a picture is drawn
# larger and then shrunk, unless it is already huge.
_OVERSAMPLING, _MOST_OVERSAMPLED_SIDE = 2, 6000
_ROWS_A_BAND = 64 * _OVERSAMPLING
_PIXELS_OF_ERROR = 0.25


def png(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return a PNG of a maze, with black walls on white."""
    from PIL import Image, ImageDraw  # Pillow is optional.

    box, _, shapes, _ = vectors.draw(page, options, progress)
    width, height = box.size
    unit = max(_FEWEST_PIXELS_A_UNIT, min(_WISHED_SIDE // max(width, height),
                                          _MOST_PIXELS_A_UNIT))
    soft = max(width, height) * unit * _OVERSAMPLING <= _MOST_OVERSAMPLED_SIDE
    inches_a_unit = unit / DOTS_AN_INCH
    if soft:
        unit *= _OVERSAMPLING
    # With a palette, a pixel takes one byte and not four.
    has_many_colours = options.start or options.finish
    image = Image.new("RGB" if has_many_colours else "P",
                      (width * unit, height * unit), (255, 255, 255))
    pen = ImageDraw.Draw(image)

    def pixel(x: float, y: float) -> Point:
        return round((x - box.left) * unit), round((y - box.top) * unit)

    def pixels_along(curve: Curve) -> list[Point]:
        return [pixel(point.real, point.imag)
                for point in curve.flattened(_PIXELS_OF_ERROR / unit)]

    curves, lines = None, []
    for shape in shapes:
        match shape:
            case Strokes() | Rectangles():
                # Round to whole pixels, so that all lines are equally thick.
                thick = max(1, round(shape.width * unit)) if isinstance(
                    shape, Strokes) else 0
                for x, y, dx, dy in shape.segments:
                    left, top = (at - thick // 2 for at in pixel(
                        min(x, x + dx), min(y, y + dy)))
                    right, bottom = (start + abs(length) * unit + thick - 1 for
                                     start, length in ((left, dx), (top, dy)))
                    pen.rectangle((left, top, right, bottom), shape.colour)
            case Curves(width=0):
                ink = _ink(image, shape.colour)
                for curve in shape.curves:
                    pen.polygon(pixels_along(curve), ink)
            case Curves():
                # An outline and its corridor follow the very same curves.
                if shape.curves is not curves:
                    curves = shape.curves
                    lines = list(map(pixels_along, curves))
                _draw_lines(image, lines, shape, unit)
            case PlacedClipart(_, picture, across, down, side):
                picture.check_sharpness(side * inches_a_unit, options.warn)
                pixels = ceil(side * unit)
                stamp = picture.image(pixels).convert("RGBA").resize([
                    ceil(length * unit) for length in shape.size])
                x, y = pixel(across, down)
                image.paste(stamp, (x - stamp.width // 2,
                                    y - stamp.height // 2), stamp)
            case Polygon():
                pen.polygon([pixel(*each) for each in shape.points],
                            shape.colour)
            case Disc(_, colour, across, down, radius):
                pen.ellipse((pixel(across - radius, down - radius),
                             pixel(across + radius, down + radius)), colour)
    return png_file(_shrunk(image) if soft else image, page.maze, DOTS_AN_INCH)


def _draw_lines(image: "Image", lines: list[list[Point]], shape: Curves,
                unit: int) -> None:
    """Draw a shape's curves, which are given as lines through pixels."""
    from PIL import ImageDraw

    pen = ImageDraw.Draw(image)
    ink = _ink(image, shape.colour)
    thick = max(1, round(shape.width * unit))
    reach = (thick - 1) / 2
    for points in lines:
        pen.line(points, ink, thick)
        if shape.has_round_ends and thick > 2:
            # Pillow leaves a notch at each corner, which a dot fills.
            for x, y in points:
                pen.ellipse((x - reach, y - reach, x + reach, y + reach), ink)


def _ink(image: "Image", colour: RGB) -> RGB | int:
    """Return a colour in the form that is quickest to draw with many times."""
    return image.palette.getcolor(colour) if image.palette else colour


def _shrunk(image: "Image") -> "Image":
    """Return an oversampled image at its real size, with blended colours.

    It takes a band of rows at a time, so that the image is never copied.
    """
    from PIL import Image

    result = Image.new("RGB", (image.width // _OVERSAMPLING,
                               image.height // _OVERSAMPLING))
    for top in range(0, image.height, _ROWS_A_BAND):
        band = image.crop((0, top, image.width, top + _ROWS_A_BAND))
        result.paste(band.convert("RGB").reduce(_OVERSAMPLING),
                     (0, top // _OVERSAMPLING))
    return result
