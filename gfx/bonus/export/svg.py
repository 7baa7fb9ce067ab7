"""SVG for print: black walls on white, joined into long lines."""

import io
from base64 import b64encode
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from math import ceil, sin

from gfx.bonus.export import vectors
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.pictures import DOTS_AN_INCH
from gfx.bonus.export.shapes import (
    Curves, Disc, Painted, PlacedClipart, Polygon, Rectangles, Strokes,
)
from gfx.bonus.tilings.curves import Curve
from mazegen.progress import Progress

_PIXELS_A_UNIT = 12
_PIXELS_AN_INCH = 96
# An SVG is often enlarged, so its pictures get at least this many pixels.
_FEWEST_PICTURE_PIXELS = 600
# Renderers reject an image with a side of 32768 pixels, and libxml2 rejects an
# attribute of 10 MB. These two limits stay below those.
_LARGEST_SIDE = 8200
_STROKES_AN_ELEMENT = 20_000
# The corners of a lattice have few different coordinates, so this is quicker.
_number = lru_cache(maxsize=2**14)("%.2f".__mod__)

_Written = dict[int, list[str]]
"""The path elements of the curves that have been written, by their ``id``."""


def svg(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return an SVG of a maze."""
    (left, top, width, height), _, shapes, _ = vectors.draw(page, options,
                                                            progress)
    unit = min(_PIXELS_A_UNIT, _LARGEST_SIDE // max(width, height)) or 1
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" '
        f'viewBox="{left} {top} {width} {height}" '
        f'width="{width * unit}" height="{height * unit}">',
        f'<rect x="{left}" y="{top}" width="{width}" '
        f'height="{height}" fill="#ffffff"/>']
    written: _Written = {}
    for shape in shapes:
        if isinstance(shape, PlacedClipart):
            inches = shape.side * unit / _PIXELS_AN_INCH
            shape.picture.check_sharpness(inches, options.warn)
            lines.append(_image(shape, inches))
        else:
            lines += _elements(shape, written)
    return "\n".join([*lines, "</svg>\n"]).encode()


def _image(shape: PlacedClipart, inches: float) -> str:
    """Return the element for a picture, which holds its pixels."""
    pixels = max(_FEWEST_PICTURE_PIXELS, ceil(inches * DOTS_AN_INCH))
    file, (width, height) = io.BytesIO(), shape.size
    shape.picture.image(pixels).save(file, "PNG")
    return (f'<image id="{shape.name}" x="{shape.x - width / 2:.2f}" '
            f'y="{shape.y - height / 2:.2f}" width="{width:.2f}" '
            f'height="{height:.2f}" '
            'xmlns:xlink="http://www.w3.org/1999/xlink" '
            'xlink:href="data:image/png;base64,'
            f'{b64encode(file.getvalue()).decode()}"/>')


def _elements(shape: Painted, written: _Written) -> Iterable[str]:
    """Return the lines of SVG text for one shape."""
    colour = "#%02x%02x%02x" % shape.colour
    filled = f'id="{shape.name}" fill="{colour}"'
    match shape:
        case Strokes():
            return _group(
                f'id="{shape.name}" fill="none" stroke="{colour}" '
                f'stroke-width="{shape.width:.2f}" stroke-linecap="square"',
                _paths(f"M{x} {y}v{dy}" if dy else f"M{x} {y}h{dx}"
                       for x, y, dx, dy in shape.segments))
        case Curves():
            ends = "round" if shape.has_round_ends else "butt"
            stroked = (f'id="{shape.name}" fill="none" stroke="{colour}" '
                       f'stroke-width="{shape.width:.2f}" '
                       f'stroke-linecap="{ends}" stroke-linejoin="round"')
            # A corridor and its walls are the same curves, drawn twice.
            if (key := id(shape.curves)) not in written:
                written[key] = _paths(shape.svg_paths
                                      or map(_path_data, shape.curves))
            return _group(stroked if shape.width else filled, written[key])
        case Rectangles():
            return _group(filled, _paths(f"M{x} {y}h{dx}v{dy}h{-dx}z"
                                         for x, y, dx, dy in shape.segments))
        case Polygon():
            points = " ".join(f"{x:.2f},{y:.2f}" for x, y in shape.points)
            return [f'<polygon {filled} points="{points}"/>']
        case Disc():
            return [f'<circle {filled} cx="{shape.x:g}" cy="{shape.y:g}" '
                    f'r="{shape.radius:.2f}"/>']


def _path_data(curve: Curve) -> str:
    """Return a curve in the language of SVG's paths, with true arcs."""
    if not curve.turns:
        return "M" + " ".join([f"{_number(point.real)} {_number(point.imag)}"
                               for point in curve.points])
    data = ["M%.2f %.2f" % (curve.points[0].real, curve.points[0].imag)]
    for start, end, turn in curve.pieces():
        if abs(turn) < 1e-6:
            data.append("L%.2f %.2f" % (end.real, end.imag))
        else:
            radius = "%.4g" % abs((end - start) / 2 / sin(turn / 2))
            data.append("A%s %s 0 0 %d %.2f %.2f" % (
                radius, radius, turn > 0, end.real, end.imag))
    return "".join(data)


def _paths(strokes: Iterable[str]) -> list[str]:
    """Return path elements for some strokes, so that none is too long."""
    remaining, paths = iter(strokes), []
    while data := "".join(islice(remaining, _STROKES_AN_ELEMENT)):
        paths.append(f'<path d="{data}"/>')
    return paths


def _group(attributes: str, paths: list[str]) -> list[str]:
    """Return the lines of an SVG group."""
    return [f"<g {attributes}>", *paths, "</g>"]
