"""SVG for print: black walls on white, with one line per straight wall."""

from collections.abc import Iterable, Iterator
from itertools import islice

from gfx.export import vectors
from gfx.export.page import ExportOptions, Page
from gfx.export.vectors import Disc, Polygon, Rectangles, Shape, Strokes
from mazegen.base.progress import Progress

_PIXELS_A_UNIT = 12
# Renderers reject an image with a side of 32768 pixels, and libxml2 rejects an
# attribute of 10 MB. These two limits stay below those.
_LARGEST_SIDE = 8200
_STROKES_AN_ELEMENT = 20_000


def svg(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return an SVG of a maze."""
    (left, top, width, height), _, shapes = vectors.draw(
        page, options.show_path, options.wall_percent, progress)
    unit = min(_PIXELS_A_UNIT, _LARGEST_SIDE // max(width, height)) or 1
    return "\n".join([
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{left} {top} {width} {height}" '
        f'width="{width * unit}" height="{height * unit}">',
        f'<rect x="{left}" y="{top}" width="{width}" '
        f'height="{height}" fill="#ffffff"/>',
        *(line for shape in shapes for line in _elements(shape)),
        "</svg>\n"]).encode()


def _elements(shape: Shape) -> Iterable[str]:
    """Return the lines of SVG text for one shape."""
    colour = "#%02x%02x%02x" % shape.colour
    filled = f'id="{shape.name}" fill="{colour}"'
    match shape:
        case Strokes():
            return _group(
                f'id="{shape.name}" fill="none" stroke="{colour}" '
                f'stroke-width="{shape.width:.2f}" stroke-linecap="square"',
                (f"M{x} {y}v{dy}" if dy else f"M{x} {y}h{dx}"
                 for x, y, dx, dy in shape.segments))
        case Rectangles():
            return _group(filled, (f"M{x} {y}h{dx}v{dy}h{-dx}z"
                                   for x, y, dx, dy in shape.segments))
        case Polygon():
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
            return [f'<polygon {filled} points="{points}"/>']
        case Disc():
            return [f'<circle {filled} cx="{shape.x}" cy="{shape.y}" '
                    f'r="{shape.radius:.2f}"/>']


def _group(attributes: str, strokes: Iterable[str]) -> Iterator[str]:
    """Yield an SVG group, split into paths so that none is too long."""
    remaining = iter(strokes)
    yield f"<g {attributes}>"
    while data := "".join(islice(remaining, _STROKES_AN_ELEMENT)):
        yield f'<path d="{data}"/>'
    yield "</g>"
