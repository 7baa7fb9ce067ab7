"""Writing shapes and text into a PDF. ReportLab puts the file together."""

import io
from cmath import rect
from collections.abc import Callable, Iterable
from math import ceil, cos, pi
from typing import NamedTuple

from gfx.bonus.books import typefaces
from gfx.bonus.books.area import Area
from gfx.bonus.books.typefaces import Typeface
from gfx.bonus.export.paper import INCH
from gfx.bonus.export.pictures import DOTS_AN_INCH, Clipart, on_white
from gfx.bonus.export.shapes import (
    INK, Curves, Disc, Painted, PlacedClipart, Polygon, Rectangles, Shape,
    Strokes, grey_of,
)
from gfx.bonus.tilings.curves import Curve, along
from gfx.geometry import Rect
from gfx.scene.palette import RGB

THINNEST_WALL = 0.75
"""The thinnest line that printers ask for, in points."""

_THICKEST_SHARE = 0.25

# The marks are darker than on screen, so that they still show where a printer
# has only black and white.
_DARKER = {"entry": (150, 0, 146), "exit": (196, 0, 8)}


class Figure(NamedTuple):
    """A drawing that is ready to be put on a page, at any size.

    Attributes:
        parts: Each shape, with its ``outline``.
        wall: The thickness of the walls, in the drawing's units.
        is_solution: Whether it is a solution, whose thin walls get thicker.
    """

    box: Rect
    parts: list[tuple[Shape, str]]
    wall: float = 1
    is_solution: bool = False


class PlacedFigure(NamedTuple):
    """A figure that is as high as an area, and centred in it."""

    figure: Figure
    area: Area

    @property
    def unit(self) -> float:
        """The points for each of the figure's units."""
        return self.area.height / self.figure.box.height

    @property
    def wall(self) -> float:
        """The thickness of the walls on this page, in the figure's units."""
        if not self.figure.is_solution:
            return self.figure.wall
        thickest = 2 * _THICKEST_SHARE  # A cell is two units wide.
        return max(self.figure.wall,
                   min(1.01 * THINNEST_WALL / self.unit, thickest))


class Text(NamedTuple):
    """A line of black text, with its baseline at a point.

    ``anchor`` is the share of the text that lies left of the point.
    """

    text: str
    x: float
    y: float
    size: float
    typeface: Typeface
    anchor: float = 0.5


Element = PlacedFigure | Text | Painted
"""Something on a page. A shape's coordinates are points on that page."""


class Pdf:
    """A PDF file that is being written, one page after another."""

    def __init__(self, size: tuple[float, float], title: str,
                 black: bool) -> None:
        """Start the first page. With ``black``, all colours become greys."""
        from reportlab import rl_config  # ReportLab is optional.
        from reportlab.pdfgen.canvas import Canvas

        rl_config.useA85 = False  # This encoding is slow, and not needed.
        self._file, self._is_black = io.BytesIO(), black
        # Each picture is stored once, with enough pixels for its largest use.
        self._inches: dict[Clipart, float] = {}
        self._canvas = Canvas(self._file, size, invariant=True,
                              initialFontName=typefaces.default().name)
        self._canvas.setTitle(title)
        self._canvas.setCreator("A-Maze-ing")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def add_page(self, elements: Iterable[Element]) -> None:
        """Draw a page."""
        for element in elements:
            if isinstance(element, PlacedFigure):
                self._draw(element)
            elif isinstance(element, Text):
                self._write(element)
            else:
                self._paint(element, outline(element))
        self._canvas.showPage()

    def finish(self, warn: Callable[[str], None]) -> bytes:
        """Store the pictures, and return the contents of the file."""
        from reportlab.lib.utils import ImageReader

        for picture, inches in self._inches.items():
            picture.check_sharpness(inches, warn)
            # Print-on-demand services refuse a PDF that has transparency.
            image = on_white(picture.image(ceil(inches * DOTS_AN_INCH)))
            self._canvas.beginForm(self._form_name(picture), 0, 0, 1, 1)
            self._canvas.drawImage(ImageReader(image), 0, 0, 1, 1)
            self._canvas.endForm()
        self._canvas.save()
        return self._file.getvalue()

    def _write(self, line: Text) -> None:
        """Write a line of text."""
        self._canvas.setFont(line.typeface.name, line.size)
        self._canvas.addLiteral(self._colour(INK))
        width = line.size * line.typeface.width(line.text)
        self._canvas.drawString(line.x - line.anchor * width, line.y,
                                line.text)

    def _draw(self, placed: PlacedFigure) -> None:
        """Draw a figure."""
        (figure, area), unit = placed, placed.unit
        x, y, width, _ = figure.box
        self._canvas.saveState()
        self._canvas.transform(unit, 0, 0, -unit,
                               area.middle - (x + width / 2) * unit,
                               area.top + y * unit)
        for shape, path in figure.parts:
            if isinstance(shape, PlacedClipart):
                self._stamp(shape, unit)
                continue
            if isinstance(shape, (Strokes, Curves)) and shape.colour == INK:
                # The outline of a path is a wall on both its sides.
                sides = 1 if shape.width == figure.wall else 2
                shape = shape._replace(
                    width=shape.width + sides * (placed.wall - figure.wall))
            self._paint(shape, path)
        self._canvas.restoreState()

    def _stamp(self, stamp: PlacedClipart, unit: float) -> None:
        """Draw a picture, which ``finish`` will store."""
        picture, (width, height) = stamp.picture, stamp.size
        self._inches[picture] = max(self._inches.get(picture, 0),
                                    stamp.side * unit / INCH)
        self._canvas.saveState()
        self._canvas.transform(width, 0, 0, -height, stamp.x - width / 2,
                               stamp.y + height / 2)
        self._canvas.doForm(self._form_name(picture))
        self._canvas.restoreState()

    def _form_name(self, picture: Clipart) -> str:
        """Return the name under which the file knows a picture."""
        return f"picture{list(self._inches).index(picture)}"

    def _paint(self, shape: Painted, path: str) -> None:
        """Stroke or fill a shape, given its ``outline``."""
        if not path:
            return
        colour = self._colour(_DARKER.get(shape.name.removesuffix("-arrow"),
                                          shape.colour))
        if isinstance(shape, (Strokes, Curves)) and shape.width:
            ends = ("2 J" if isinstance(shape, Strokes) else
                    f"{shape.has_round_ends:d} J 1 j")
            self._canvas.addLiteral(
                f"{colour.upper()} {shape.width:.3f} w {ends} {path} S")
        else:
            self._canvas.addLiteral(f"{colour} {path} f")

    def _colour(self, rgb: RGB) -> str:
        """Return the operator for a fill colour, or in capitals a line's."""
        if self._is_black:
            return f"{grey_of(rgb) / 255:.3g} g"
        return " ".join(f"{channel / 255:.3g}" for channel in rgb) + " rg"


def outline(shape: Shape) -> str:
    """Return the PDF operators that trace a shape, but do not paint it yet.

    Calling ReportLab once for each line would be far slower.
    """
    parts: Iterable[str] = ()
    match shape:
        case Strokes():
            # A stroke of length 0 has no direction for its square ends, so it
            # is given a tiny length.
            parts = [f"{x} {y} m {x + dx if dx or dy else x + 0.001} "
                     f"{y + dy} l" for x, y, dx, dy in shape.segments]
        case Rectangles():
            parts = ("%d %d %d %d re" % each for each in shape.segments)
        case Curves():
            parts = map(_curve, shape.curves)
        case Polygon():
            parts = (f"{x:.3f} {y:.3f} {'l' if number else 'm'}"
                     for number, (x, y) in enumerate(shape.points))
        case Disc(_, _, x, y, radius):
            right, left = complex(x + radius, y), complex(x - radius, y)
            parts = [_curve(Curve([right, left, right], [pi, pi]))]
    return "\n".join(parts)


def _curve(curve: Curve) -> str:
    """Trace a curve. A Bezier curve is exact enough for a quarter circle."""
    data = ["%.2f %.2f m" % (curve.points[0].real, curve.points[0].imag)]
    for start, end, turn in curve.pieces():
        if not (parts := ceil(abs(turn) / 1.6)):
            data.append("%.2f %.2f l" % (end.real, end.imag))
            continue
        last, angle = start, turn / parts
        handle = rect(1 / 3 / cos(angle / 4) ** 2, -angle / 2)
        for part in range(1, parts + 1):
            point = along(start, end, turn, part / parts)
            first = last + (point - last) * handle
            second = point - (point - last) * handle.conjugate()
            data.append("%.2f %.2f %.2f %.2f %.2f %.2f c" % (
                first.real, first.imag, second.real, second.imag, point.real,
                point.imag))
            last = point
    return " ".join(data)
