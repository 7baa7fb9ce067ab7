"""Writing shapes and text into a PDF. ReportLab puts the file together."""

import io
from collections.abc import Iterable
from typing import NamedTuple

from gfx.export import typefaces
from gfx.export.paper import Area
from gfx.export.typefaces import Typeface
from gfx.export.vectors import INK, Disc, Polygon, Rectangles, Shape, Strokes
from gfx.geometry import Rect

THINNEST_WALL = 0.75
"""The thinnest line that printers ask for, in points."""

_THICKEST_SHARE = 0.25
# The marks and the path are darker than on screen, so that they still show
# where a printer has only black and white.
_DARKER = {"entry": (150, 0, 146), "exit": (196, 0, 8), "path": (0, 100, 130)}
# A Bezier curve approximates a quarter circle when its control points are this
# many radii from its ends.
_CIRCLE = 0.5523


class Figure(NamedTuple):
    """A drawing that is ready to be put on a page, at any size.

    Attributes:
        parts: Each shape, with its ``outline``.
        may_thicken: Whether walls that are too thin to print get thicker.
    """

    box: Rect
    parts: list[tuple[Shape, str]]
    may_thicken: bool = False


class Pdf:
    """A PDF file that is being written, one page after another."""

    def __init__(self, size: tuple[float, float], title: str) -> None:
        """Start the first page."""
        from reportlab import rl_config  # ReportLab is optional.
        from reportlab.pdfgen.canvas import Canvas

        rl_config.useA85 = False  # This encoding is slow, and not needed.
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, size, invariant=True,
                              initialFontName=typefaces.default().name)
        self._canvas.setTitle(title)
        self._canvas.setCreator("A-Maze-ing")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    @property
    def page_number(self) -> int:
        """The number of the current page, counted from 1."""
        return int(self._canvas.getPageNumber())

    def text(self, text: str, at: tuple[float, float], size: float,
             typeface: Typeface | None = None, anchor: float = 0.5) -> None:
        """Write a line of black text, with its baseline at a point.

        ``anchor`` is the share of the text that lies left of the point.
        """
        typeface = typeface or typefaces.default()
        self._canvas.setFont(typeface.name, size)
        self._canvas.setFillColorRGB(*INK)
        self._canvas.drawString(at[0] - anchor * size * typeface.width(text),
                                at[1], text)

    def shape(self, shape: Shape) -> None:
        """Draw a shape whose coordinates are points on the page."""
        self._canvas.addLiteral(_painted(shape, outline(shape)))

    def figure(self, figure: Figure, area: Area) -> float:
        """Draw a figure as high as an area; return its walls' thickness."""
        x, y, width, height = figure.box
        unit = area.height / height
        self._canvas.saveState()
        self._canvas.transform(unit, 0, 0, -unit,
                               area.middle - (x + width / 2) * unit,
                               area.top + y * unit)
        for shape, path in figure.parts:
            if isinstance(shape, Strokes) and shape.name == "walls":
                wall = shape.width
                if figure.may_thicken:  # A cell is two units wide.
                    wall = max(wall, min(1.01 * THINNEST_WALL / unit,
                                         2 * _THICKEST_SHARE))
                shape = shape._replace(width=wall)
            self._canvas.addLiteral(_painted(shape, path))
        self._canvas.restoreState()
        return wall * unit

    def end_page(self) -> None:
        """Finish this page, and start the next one."""
        self._canvas.showPage()

    def finish(self) -> bytes:
        """Return the contents of the file."""
        self._canvas.save()
        return self._file.getvalue()


def outline(shape: Shape) -> str:
    """Return the PDF operators that trace a shape, but do not paint it yet.

    Calling ReportLab once for each line would be far slower.
    """
    parts: Iterable[str]
    match shape:
        case Strokes():
            # A stroke of length 0 has no direction for its square ends, so it
            # is given a tiny length.
            parts = [f"{x} {y} m {x + dx if dx or dy else x + 0.001} "
                     f"{y + dy} l" for x, y, dx, dy in shape.segments]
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
    return "\n".join(parts)


def _painted(shape: Shape, path: str) -> str:
    """Return the operators that paint a shape, given its ``outline``."""
    rgb = _DARKER.get(shape.name.removesuffix("-arrow"), shape.colour)
    colour = " ".join(f"{channel / 255:.3g}" for channel in rgb)
    if isinstance(shape, Strokes):
        return path and f"{colour} RG {shape.width:.3f} w 2 J {path} S"
    return path and f"{colour} rg {path} f"
