"""Writing shapes and text into a PDF. ReportLab puts the file together."""

import io
import unicodedata
from collections.abc import Iterable
from functools import cache
from typing import Any, NamedTuple

from gfx.export.vectors import Disc, Polygon, Rectangles, Shape, Strokes
from gfx.geometry import Rect
from gfx.scene.palette import RGB

MM = 72 / 25.4
"""The points in a millimetre. A PDF measures everything in points."""

# Bitstream Vera comes with ReportLab, and is embedded in the file.
PLAIN, BOLD = "Vera", "VeraBd"
# A Bezier curve approximates a quarter circle when its control points are this
# many radii from its ends.
_CIRCLE = 0.5523


class Area(NamedTuple):
    """A part of a page, in points from the page's bottom left corner."""

    left: float
    bottom: float
    width: float
    height: float


class Figure(NamedTuple):
    """A drawing that is ready to be put on a page, as often as needed."""

    box: Rect
    operators: list[str]


class Pdf:
    """A PDF file that is being written, one page after another."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        """Start the first page."""
        from reportlab import rl_config  # ReportLab is optional.
        from reportlab.pdfgen.canvas import Canvas

        rl_config.useA85 = False  # This encoding is slow, and not needed.
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, size, invariant=True,
                              initialFontName=_font(PLAIN).fontName)
        self._canvas.setTitle(title)
        self._canvas.setCreator("A-Maze-ing")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    @property
    def page_number(self) -> int:
        """The number of the current page, counted from 1."""
        return int(self._canvas.getPageNumber())

    def text(self, text: str, at: tuple[float, float], size: float,
             colour: RGB, font: str = PLAIN) -> None:
        """Write a line of text, with its baseline centred on ``at``."""
        self._canvas.setFont(_font(font).fontName, size)
        self._canvas.setFillColorRGB(*(channel / 255 for channel in colour))
        self._canvas.drawCentredString(*at, text)

    def shape(self, shape: Shape) -> None:
        """Draw a shape whose coordinates are points on the page."""
        self._canvas.addLiteral(operators(shape))

    def figure(self, figure: Figure, area: Area, largest_unit: float) -> float:
        """Draw a figure in the middle of an area, and return its top edge."""
        x, y, width, height = figure.box
        unit = min(area.width / width, area.height / height, largest_unit)
        top = area.bottom + (area.height + height * unit) / 2
        self._canvas.saveState()
        self._canvas.transform(
            unit, 0, 0, -unit,
            area.left + (area.width - width * unit) / 2 - x * unit,
            top + y * unit)
        self._canvas.addLiteral("\n".join(figure.operators))
        self._canvas.restoreState()
        return top

    def end_page(self) -> None:
        """Finish this page, and start the next one."""
        self._canvas.showPage()

    def finish(self) -> bytes:
        """Return the contents of the file."""
        self._canvas.save()
        return self._file.getvalue()


def operators(shape: Shape) -> str:
    """Return a shape as a string of PDF drawing operators.

    Calling ReportLab once for each line would be far slower.
    """
    colour = operands(shape.colour)
    parts: Iterable[str]
    match shape:
        case Strokes():
            # A stroke of length 0 has no direction for its square ends, so it
            # is given a tiny length.
            strokes = "".join([f"{x} {y} m {x + dx if dx or dy else x + 0.001}"
                               f" {y + dy} l\n"
                               for x, y, dx, dy in shape.segments])
            pen = f"{colour} RG {shape.width:.3f} w 2 J"
            return strokes and f"{pen} {strokes}S"
        case Rectangles():
            parts = ("%d %d %d %d re" % each for each in shape.segments)
        case Polygon():
            parts = (f"{x:.3f} {y:.3f} {'l' if number else 'm'}"
                     for number, (x, y) in enumerate(shape.points))
        case Disc(_, _, x, y, radius):
            parts = [f"{x + radius:.3f} {y:.3f} m", *(" ".join(
                f"{x + radius * (a * cos - b * sin):.3f} "
                f"{y + radius * (a * sin + b * cos):.3f}"
                for a, b in ((1, _CIRCLE), (_CIRCLE, 1), (0, 1))) + " c"
                for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1)))]
    outline = "\n".join(parts)
    return outline and f"{colour} rg {outline} f"


def operands(rgb: RGB) -> str:
    """Return a colour as PDF operands."""
    return " ".join(f"{channel / 255:.3f}" for channel in rgb)


def text_width(text: str, font: str = PLAIN) -> float:
    """Return the width of a text at a font size of one point."""
    return float(_font(font).stringWidth(text, 1))


def can_print(character: str) -> bool:
    """Return whether both fonts can print a character."""
    is_control = unicodedata.category(character) == "Cc"
    return not is_control and all(
        _font(name).face.charToGlyph.get(ord(character))
        for name in (PLAIN, BOLD))


@cache
def _font(name: str) -> Any:
    """Load a font, and register it with ReportLab."""
    from reportlab.pdfbase import pdfmetrics, ttfonts

    font = ttfonts.TTFont(name, f"{name}.ttf")
    pdfmetrics.registerFont(font)
    return font
