"""A booklet: the puzzles one a page, then their solutions four a page."""

import io
import textwrap
from collections.abc import Iterable, Sequence
from functools import cache
from typing import NamedTuple

from reportlab import rl_config
from reportlab.lib import pagesizes
from reportlab.lib.units import mm
from reportlab.pdfbase.pdfmetrics import registerFont, stringWidth
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from gfx.export import vectors
from gfx.export.page import Options, Page
from gfx.export.vectors import (
    INK, Disc, Drawing, Polygon, Rectangles, Shape, Strokes,
)
from gfx.scene.palette import RGB, Tile
from mazegen import MazeError, Progress, portion

_PAPERS = {"a4": pagesizes.A4, "letter": pagesizes.LETTER}
# Bitstream Vera comes with ReportLab, and is embedded.
_PLAIN, _BOLD = "Vera", "VeraBd"
_GREY = 104, 108, 118
_FAINT_WALLS, _DARK_PATH = (150, 153, 162), (0, 96, 122)
_MARGIN = 15 * mm
_HEADER, _FOOTER = 24 * mm, 18 * mm
_LARGEST_UNIT = 9 * mm
_LONGEST_TITLE = 120
_SMALL_PRINT_COLUMNS = 170
# How far along its tangents a Bezier curve's handles make a quarter circle.
_CIRCLE = 0.5523


class _Area(NamedTuple):
    """A part of a page, in points from its bottom left corner."""

    left: float
    bottom: float
    width: float
    height: float


class _Figure(NamedTuple):
    """A drawing, and the PDF operators of its shapes, which are used twice."""

    drawing: Drawing
    operators: list[str]


def check_title(title: str) -> None:
    """Refuse a title that cannot be printed.

    Args:
        title: The heading of each page.

    Raises:
        MazeError: It is too long, or the font lacks one of its characters.
    """
    if len(title) > _LONGEST_TITLE:
        raise MazeError(f"a title has at most {_LONGEST_TITLE} characters")
    for character in title:
        if not _can_print(character):
            raise MazeError(f"the PDF's font has no {character!r} "
                            f"(U+{ord(character):04X}): spell the title in "
                            "Western European letters")


def booklet(pages: Sequence[Page], options: Options,
            progress: Progress) -> bytes:
    """Return a PDF of some mazes, from the least effort to the most.

    Args:
        pages: The mazes.
        options: The user's choices.
        progress: Is told the share done.
    """
    pages = sorted(pages, key=lambda page: page.board.maze.effort)
    book, solutions = _Book(options), []
    for number, page in enumerate(pages, 1):
        drawing = vectors.draw(
            page.board, False, options.wall_percent,
            portion(progress, *(0.9 * done / len(pages)
                                for done in (number - 1, number))))
        puzzle = _Figure(drawing, list(map(_operators, drawing.shapes)))
        pattern, *ends, walls = puzzle.operators
        # With faint walls and a dark path, it is clear in black and white too.
        way = vectors.path(page.board, options.wall_percent)._replace(
            colour=_DARK_PATH)
        solved = puzzle._replace(operators=[
            pattern, _operators(way), *ends,
            walls.replace(_colour(INK), _colour(_FAINT_WALLS), 1)])
        book.add_puzzle(number, solved if options.show_path else puzzle,
                        page.line)
        solutions.append((number, solved))
    for first in range(0, len(solutions), 4):
        book.add_solutions(solutions[first:first + 4])
    return book.finish()


class _Book:
    """The pages so far."""

    def __init__(self, options: Options) -> None:
        """Start with none."""
        rl_config.useA85 = False  # Slow, and only needed for 7-bit mail.
        self._title = options.title
        self._width, self._height = _PAPERS[options.paper]
        self._body = _Area(_MARGIN, _MARGIN + _FOOTER,
                           self._width - 2 * _MARGIN,
                           self._height - 2 * _MARGIN - _HEADER - _FOOTER)
        self._file = io.BytesIO()
        self._canvas = Canvas(self._file, (self._width, self._height),
                              invariant=True,
                              initialFontName=_fonts()[0].fontName)
        self._canvas.setTitle(self._title or "Mazes")
        self._canvas.setCreator("A-Maze-ing")
        self._canvas.setAuthor("")
        self._canvas.setSubject("")

    def add_puzzle(self, number: int, figure: _Figure, line: str) -> None:
        """Add a puzzle's page.

        Args:
            number: Its place in the book.
            figure: The maze.
            line: The words that make it again.
        """
        self._heading(f"Puzzle {number}")
        self._place(figure, self._body)
        middle, y = self._width / 2, _MARGIN + _FOOTER - 7 * mm
        for tile, word, x in ((Tile.ENTRY, "Start", middle - 19 * mm),
                              (Tile.EXIT, "Finish", middle + 4 * mm)):
            self._canvas.addLiteral(
                _operators(vectors.mark(tile, x, y + 3.6, 6)))
            self._text(word, (x + 10, y), 10, centred=False)
        safe = "".join(each if _can_print(each) else ascii(each)[1:-1]
                       for each in line)
        rows = textwrap.wrap(safe, _SMALL_PRINT_COLUMNS,
                             break_on_hyphens=False)
        size = min(6.5, 10 * mm / max(1, len(rows)))
        for row, text in enumerate(rows):
            self._text(text, (middle, y - 7 * mm - row * 1.2 * size), size,
                       _GREY)
        self._end_page()

    def add_solutions(self, figures: Sequence[tuple[int, _Figure]]) -> None:
        """Add a page of solutions.

        Args:
            figures: Up to four, each with its puzzle's number.
        """
        self._heading("Solutions")
        body = self._body
        width, height = body.width / 2, (body.height + _FOOTER / 2) / 2
        for place, (number, figure) in enumerate(figures):
            left = body.left + place % 2 * width
            top = body.bottom + body.height - place // 2 * height
            drawn_top = self._place(figure, _Area(
                left + 2 * mm, top - height + 3 * mm, width - 4 * mm,
                height - 11 * mm))
            self._text(f"Puzzle {number}",
                       (left + width / 2, drawn_top + 2 * mm), 10)
        self._end_page()

    def finish(self) -> bytes:
        """Return the PDF."""
        self._canvas.save()
        return self._file.getvalue()

    def _heading(self, words: str) -> None:
        """Write the title over some words, or else those as the title."""
        middle, top = self._width / 2, self._height - _MARGIN
        self._text(self._title or words, (middle, top - 11 * mm), 28,
                   font=_BOLD)
        if self._title:
            self._text(words, (middle, top - 20 * mm), 14, _GREY)

    def _end_page(self) -> None:
        """Number the page, and turn it."""
        corner = self._width - _MARGIN - 3 * mm, _MARGIN + _FOOTER - 7 * mm
        self._text(str(self._canvas.getPageNumber()), corner, 9, _GREY)
        self._canvas.showPage()

    def _text(self, text: str, at: tuple[float, float], size: float,
              colour: RGB = INK, font: str = _PLAIN,
              centred: bool = True) -> None:
        """Write a line, in smaller letters if it is wider than the page."""
        canvas = self._canvas
        canvas.setFont(font, min(
            size, self._body.width / (stringWidth(text, font, 1) or 1)))
        canvas.setFillColorRGB(*(channel / 255 for channel in colour))
        (canvas.drawCentredString if centred else canvas.drawString)(*at, text)

    def _place(self, figure: _Figure, area: _Area) -> float:
        """Draw a maze in the middle of an area; return where its top is."""
        x, y, width, height = figure.drawing.box
        unit: float = min(area.width / width, area.height / height,
                          _LARGEST_UNIT)
        top = area.bottom + (area.height + height * unit) / 2
        self._canvas.saveState()
        self._canvas.transform(
            unit, 0, 0, -unit,
            area.left + (area.width - width * unit) / 2 - x * unit,
            top + y * unit)
        self._canvas.addLiteral("\n".join(figure.operators))
        self._canvas.restoreState()
        return top


def _operators(shape: Shape) -> str:
    """Return a shape as PDF operators; a call for each line is far slower."""
    colour = _colour(shape.colour)
    parts: Iterable[str]
    match shape:
        case Strokes():
            # A stroke of no length has no direction for its ends to follow.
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


def _colour(rgb: RGB) -> str:
    """Return a colour as PDF operands."""
    return " ".join(f"{channel / 255:.3f}" for channel in rgb)


def _can_print(character: str) -> bool:
    """Tell whether both fonts have a character."""
    return character.isprintable() and all(
        font.face.charToGlyph.get(ord(character)) for font in _fonts())


@cache
def _fonts() -> list[TTFont]:
    """Load the fonts."""
    fonts = [TTFont(name, f"{name}.ttf") for name in (_PLAIN, _BOLD)]
    for font in fonts:
        registerFont(font)
    return fonts
