"""The named masks, such as "heart", defined as polygons.

The corners of each polygon are rounded to whole numbers. All later arithmetic
is exact, so every computer gets the same cells.
"""

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from math import ceil, cos, pi, sin

from mazegen.pattern import Bitmap

_Point = tuple[int, int]


def _heart(angle: float) -> tuple[float, float]:
    """Return the point at an angle on the outline of a plump heart."""
    return (0.82 * sin(angle) ** 3 + 0.18 * sin(angle),
            (5 * cos(2 * angle) + 2 * cos(3 * angle) + cos(4 * angle)
             - 13 * cos(angle)) / 16)


def _round(angle: float) -> tuple[float, float]:
    """Return the point on a circle at an angle measured from the top."""
    return sin(angle), -cos(angle)


def _star(angle: float) -> tuple[float, float]:
    """Return a tip of a star, or the inner corner between two tips."""
    radius = 1 if cos(5 * angle) > 0 else 0.5
    return radius * sin(angle), -radius * cos(angle)


SHAPES: dict[str, tuple[Callable[[float], tuple[float, float]], int]] = {
    "heart": (_heart, 96), "circle": (_round, 192), "star": (_star, 10),
    "diamond": (_round, 4), "triangle": (_round, 3),
    "hexagon": (lambda angle: _round(angle + pi / 6), 6),
}
"""Each shape's curve, and its number of corners, taken at equal angles."""


def proportions(name: str) -> tuple[int, int]:
    """Return a shape's width and height. Only their ratio is meaningful."""
    xs, ys = zip(*_corners(name))
    return max(xs), max(ys)


def draw(name: str, width: int, height: int) -> Bitmap:
    """Draw one of ``SHAPES``, stretched to the given width and height.

    A cell is ``#`` if its centre is inside the shape.
    """
    half = Fraction(1, 2)
    corners, (across, down) = _corners(name), proportions(name)
    edges = list(zip(corners, corners[1:] + corners[:1]))
    rows = []
    for row in range(height):
        y, y_scale = (2 * row + 1) * down, 2 * height
        xs = sorted(
            (x1 + Fraction(y - y1 * y_scale, (y2 - y1) * y_scale) * (x2 - x1))
            * width / across for (x1, y1), (x2, y2) in edges
            if (y1 * y_scale <= y) != (y2 * y_scale <= y))
        marks = ""
        for left, right in zip(xs[::2], xs[1::2]):
            marks = marks.ljust(ceil(left - half), ".").ljust(
                int(right + half), "#")
        rows.append(marks.ljust(width, "."))
    return tuple(rows)


@cache
def _corners(name: str) -> list[_Point]:
    """Return a shape's corners, moved so that the smallest x and y are 0."""
    curve, count = SHAPES[name]
    xs, ys = zip(*([round(100_000 * at) for at in curve(2 * pi * step / count)]
                   for step in range(count)))
    return [(x - min(xs), y - min(ys)) for x, y in zip(xs, ys)]
