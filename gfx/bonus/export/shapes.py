"""The shapes that every printed format is drawn from.

A cell is two units wide, so that most numbers of a square maze are whole.
``y`` grows downward.
"""

from collections.abc import Iterable
from typing import NamedTuple

from gfx.bonus.export.pictures import Clipart
from gfx.bonus.tilings.curves import Curve
from gfx.scene.palette import RGB

INK, WHITE = (0, 0, 0), (255, 255, 255)
PATTERN_GREY = 178, 181, 188
# The path is pale and wide, so that in greyscale it is still no wall.
PATH_BLUE = 40, 200, 224

Extent = tuple[int, int, int, int]
"""A start ``x, y``, and the offset ``dx, dy`` to the end or far corner."""


class Strokes(NamedTuple):
    """Straight lines whose square ends stick out by half the line's width."""

    name: str
    colour: RGB
    width: float
    segments: Iterable[Extent]


class Rectangles(NamedTuple):
    """Filled rectangles."""

    name: str
    colour: RGB
    segments: Iterable[Extent]


class Polygon(NamedTuple):
    """A filled polygon."""

    name: str
    colour: RGB
    points: list[tuple[float, float]]


class Disc(NamedTuple):
    """A filled circle."""

    name: str
    colour: RGB
    x: float
    y: float
    radius: float


class Curves(NamedTuple):
    """Lines with round corners. They are filled if their width is 0.

    ``svg_paths`` may have the same lines as the text of SVG paths, if that is
    quicker to make.
    """

    name: str
    colour: RGB
    width: float
    curves: Iterable[Curve]
    has_round_ends: bool = True
    svg_paths: Iterable[str] | None = None


class PlacedClipart(NamedTuple):
    """A picture, given by its centre and the length of its longer side."""

    name: str
    picture: Clipart
    x: float
    y: float
    side: float

    @property
    def size(self) -> tuple[float, float]:
        """The picture's width and height."""
        across, down = self.picture.proportions
        return across * self.side, down * self.side


Painted = Strokes | Rectangles | Polygon | Disc | Curves
"""A shape of one colour."""

Shape = Painted | PlacedClipart


def grey_of(colour: RGB) -> int:
    """Return the grey, from 0 to 255, that is as bright as a colour."""
    return round(0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2])


def in_units(curves: Iterable[Curve]) -> Iterable[Curve]:
    """Scale curves from cells to units."""
    return (Curve([point * 2 for point in points], turns)
            for points, turns in curves)
