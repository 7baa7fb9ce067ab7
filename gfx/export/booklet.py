"""A PDF booklet: one puzzle per page, then four solutions per page."""

import textwrap
from collections.abc import Sequence

from gfx.export import pdf, vectors
from gfx.export.page import ExportOptions, Page
from gfx.export.pdf import MM, Area, Figure, Pdf
from gfx.export.vectors import INK
from gfx.scene.palette import RGB, Tile
from mazegen import MazeError, Progress, portion

_PAPERS = {"a4": (210 * MM, 297 * MM), "letter": (612, 792)}
_GREY = 104, 108, 118
_FAINT_WALLS, _DARK_PATH = (150, 153, 162), (0, 96, 122)
_MARGIN = 15 * MM
_HEADER, _FOOTER = 24 * MM, 18 * MM
_LARGEST_UNIT = 9 * MM
_LONGEST_TITLE = 120
_SMALL_PRINT_COLUMNS = 170


def check_title(title: str) -> None:
    """Check that a title can be printed.

    Raises:
        MazeError: The title is too long, or the font lacks a character in it.
    """
    if len(title) > _LONGEST_TITLE:
        raise MazeError(f"a title has at most {_LONGEST_TITLE} characters")
    for character in title:
        if not pdf.can_print(character):
            raise MazeError(f"the PDF's font has no {character!r} "
                            f"(U+{ord(character):04X}): spell the title in "
                            "Western European letters")


def booklet(pages: Sequence[Page], options: ExportOptions,
            progress: Progress) -> bytes:
    """Return a PDF of the mazes, ordered from the easiest to the hardest."""
    pages = sorted(pages, key=lambda page: page.board.maze.effort)
    book, solutions = _Book(options), []
    for number, page in enumerate(pages, 1):
        drawing = vectors.draw(
            page.board, False, options.wall_percent,
            portion(progress, *(0.9 * done / len(pages)
                                for done in (number - 1, number))))
        puzzle = Figure(drawing.box, list(map(pdf.operators, drawing.shapes)))
        pattern, *ends, walls = puzzle.operators
        # Faint walls and a dark path keep the solution clear when it is
        # printed in black and white.
        way = vectors.path(page.board, options.wall_percent)._replace(
            colour=_DARK_PATH)
        solved = puzzle._replace(operators=[
            pattern, pdf.operators(way), *ends,
            walls.replace(pdf.operands(INK), pdf.operands(_FAINT_WALLS), 1)])
        book.add_puzzle(number, solved if options.show_path else puzzle,
                        page.line)
        solutions.append((number, solved))
    for first in range(0, len(solutions), 4):
        book.add_solutions(solutions[first:first + 4])
    return book.finish()


class _Book:
    """A booklet that is being built, page by page."""

    def __init__(self, options: ExportOptions) -> None:
        """Start an empty booklet."""
        self._title = options.title
        self._width, self._height = _PAPERS[options.paper]
        self._body = Area(_MARGIN, _MARGIN + _FOOTER,
                          self._width - 2 * _MARGIN,
                          self._height - 2 * _MARGIN - _HEADER - _FOOTER)
        self._pdf = Pdf(_PAPERS[options.paper], self._title or "Mazes")

    def add_puzzle(self, number: int, figure: Figure, line: str) -> None:
        """Add a puzzle's page. ``line`` is the maze's ``--set`` text."""
        self._heading(f"Puzzle {number}")
        self._pdf.figure(figure, self._body, _LARGEST_UNIT)
        middle, y = self._width / 2, _MARGIN + _FOOTER - 7 * MM
        for tile, word, x in ((Tile.ENTRY, "Start", middle - 19 * MM),
                              (Tile.EXIT, "Finish", middle + 4 * MM)):
            self._pdf.shape(vectors.mark(tile, x, y + 3.6, 6))
            self._text(word, (x + 10 + 5 * pdf.text_width(word), y), 10)
        safe = "".join(each if pdf.can_print(each) else ascii(each)[1:-1]
                       for each in line)
        rows = textwrap.wrap(safe, _SMALL_PRINT_COLUMNS,
                             break_on_hyphens=False)
        size = min(6.5, 10 * MM / max(1, len(rows)))
        for row, text in enumerate(rows):
            self._text(text, (middle, y - 7 * MM - row * 1.2 * size), size,
                       _GREY)
        self._end_page()

    def add_solutions(self, figures: Sequence[tuple[int, Figure]]) -> None:
        """Add a page of up to four solutions, each with its puzzle number."""
        self._heading("Solutions")
        body = self._body
        width, height = body.width / 2, (body.height + _FOOTER / 2) / 2
        for place, (number, figure) in enumerate(figures):
            left = body.left + place % 2 * width
            top = body.bottom + body.height - place // 2 * height
            drawn_top = self._pdf.figure(figure, Area(
                left + 2 * MM, top - height + 3 * MM, width - 4 * MM,
                height - 11 * MM), _LARGEST_UNIT)
            self._text(f"Puzzle {number}",
                       (left + width / 2, drawn_top + 2 * MM), 10)
        self._end_page()

    def finish(self) -> bytes:
        """Return the PDF."""
        return self._pdf.finish()

    def _heading(self, words: str) -> None:
        """Write the title with ``words`` below, or ``words`` if untitled."""
        middle, top = self._width / 2, self._height - _MARGIN
        self._text(self._title or words, (middle, top - 11 * MM), 28,
                   font=pdf.BOLD)
        if self._title:
            self._text(words, (middle, top - 20 * MM), 14, _GREY)

    def _end_page(self) -> None:
        """Write the page number, and start the next page."""
        corner = self._width - _MARGIN - 3 * MM, _MARGIN + _FOOTER - 7 * MM
        self._text(str(self._pdf.page_number), corner, 9, _GREY)
        self._pdf.end_page()

    def _text(self, text: str, at: tuple[float, float], size: float,
              colour: RGB = INK, font: str = pdf.PLAIN) -> None:
        """Write a line, in smaller letters if it is wider than the page."""
        largest = self._body.width / (pdf.text_width(text, font) or 1)
        self._pdf.text(text, at, min(size, largest), colour, font)
