"""A PNG that looks like the SVG."""

from math import ceil

from gfx.bonus.export import vectors
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.pictures import DOTS_AN_INCH
from gfx.bonus.export.raster import png_file
from gfx.bonus.export.shapes import (
    Curves, Disc, PlacedClipart, Polygon, Rectangles, Strokes,
)
from gfx.geometry import Point
from mazegen.progress import Progress

_WISHED_SIDE = 2400
_FEWEST_PIXELS_A_UNIT, _MOST_PIXELS_A_UNIT = 2, 50
# Pillow draws without anti-aliasing. To smooth the edges, a picture is drawn
# larger and then shrunk, unless it is already huge.
_OVERSAMPLING, _MOST_OVERSAMPLED_SIDE = 2, 6000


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
    has_many_colours = soft or options.start or options.finish
    image = Image.new("RGB" if has_many_colours else "P",
                      (width * unit, height * unit), (255, 255, 255))
    pen = ImageDraw.Draw(image)

    def pixel(x: float, y: float) -> Point:
        return round((x - box.left) * unit), round((y - box.top) * unit)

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
            case Curves(_, colour, thickness, curves, has_round_ends, _):
                for curve in curves:
                    points = [pixel(at.real, at.imag)
                              for at in curve.flattened()]
                    if not thickness:
                        pen.polygon(points, colour)
                        continue
                    thick = max(1, round(thickness * unit))
                    pen.line(points, colour, thick)
                    # Pillow leaves a notch at each corner, which a dot fills.
                    reach = (thick - 1) / 2
                    for x, y in points if has_round_ends and thick > 2 else ():
                        pen.ellipse((x - reach, y - reach, x + reach,
                                     y + reach), colour)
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
    return png_file(image.reduce(_OVERSAMPLING) if soft else image, page.maze,
                    DOTS_AN_INCH)
