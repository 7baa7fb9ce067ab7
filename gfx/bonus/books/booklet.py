"""A PDF booklet: the puzzles, and then their solutions."""

from collections.abc import Sequence

from gfx.bonus.books import pdf
from gfx.bonus.books.contents import Puzzle, Sheet, Words, sheets_of
from gfx.bonus.books.lettering import Lettering
from gfx.bonus.books.margins import Margins
from gfx.bonus.books.pdf import (
    THINNEST_WALL, Element, Figure, Pdf, PlacedFigure,
)
from gfx.bonus.books.sheets import SheetLayout
from gfx.bonus.export import vectors
from gfx.bonus.export.page import Chapter, ExportOptions, Page
from gfx.bonus.export.paper import MM
from gfx.bonus.export.shapes import Curves, PlacedClipart
from gfx.geometry import Rect
from mazegen import MazeError
from mazegen.progress import Progress, portion

_SMALLEST_PICTURE = 5 * MM
_SQUARE = Figure(Rect(0, 0, 1, 1), [])
"""What stands in for a maze that is not made yet."""


def in_order(pages: Sequence[Page]) -> list[Page]:
    """Sort a book's pages. Within each chapter, the easiest comes first."""
    return sorted(pages, key=lambda page: (page.chapter.number,
                                           page.maze.effort))


def check(chapters: Sequence[Chapter], options: ExportOptions) -> None:
    """Lay a book out before its mazes are made, given the chapter of each.

    Raises:
        MazeError: Some words cannot be printed, or something does not fit.
    """
    _lay_out(chapters, [
        Puzzle(number, _SQUARE, _SQUARE, _puzzle_words(chapter, options))
        for number, chapter in enumerate(chapters, 1)], options)


def booklet(pages: Sequence[Page], options: ExportOptions,
            progress: Progress) -> bytes:
    """Return a PDF of some puzzles, in the given order, and solutions."""
    share = 0.9 / len(pages)
    puzzles = [_puzzle(done + 1, page, options,
                       portion(progress, done * share, (done + 1) * share))
               for done, page in enumerate(pages)]
    sheets = _lay_out([page.chapter for page in pages], puzzles, options)
    drawings = [(number, each) for number, elements in enumerate(sheets, 1)
                for each in elements if isinstance(each, PlacedFigure)]
    _warn_of_thin_walls(drawings, options)
    _warn_of_small_pictures(drawings, options)
    title = " ".join(options.title.split()) or (
        "" if options.plain else "Mazes")
    file = Pdf(options.paper, title, options.black)
    for elements in sheets:
        file.add_page(elements)
    return file.finish(options.warn)


def _lay_out(chapters: Sequence[Chapter], puzzles: Sequence[Puzzle],
             options: ExportOptions) -> list[list[Element]]:
    """Return what stands on each page, given the puzzles' chapters too."""
    entries: list[tuple[Chapter, Puzzle | Words]] = [
        (chapter, _own_words(chapter)) for chapter in options.word_pages]
    entries += zip(chapters, puzzles)
    entries.sort(key=lambda entry: entry[0].number)
    lettering = Lettering(options.font)
    lettering.check(Words(options.title, options.text))
    lettering.check(Words(options.solutions), "heading of the solutions")
    for words in dict.fromkeys(_own_words(chapter) for chapter, _ in entries):
        lettering.check(words)
    # A thicker book has a wider margin, which may leave room for fewer
    # solutions on a page, which in turn makes the book thicker.
    for count in max(4, options.per_page), 2, 1:
        sheets = sheets_of([entry for _, entry in entries], options, count)
        margins = Margins(options.paper, options.gutter, len(sheets))
        sample = Sheet("solutions",
                       puzzles=[Puzzle(1, _SQUARE, _SQUARE, Words())] * count)
        if _fits(SheetLayout(sample, 1, margins, lettering, options)):
            break
    return [SheetLayout(sheet, number, margins, lettering, options).elements()
            for number, sheet in enumerate(sheets, 1)]


def _fits(layout: SheetLayout) -> bool:
    """Tell whether a page has room for what should stand on it."""
    try:
        layout.elements()
    except MazeError:
        return False
    return True


def _own_words(chapter: Chapter) -> Words:
    """Return the title and the text that a line of ``--each`` gives."""
    title, text = (chapter.choices.get(name, "") for name in ("title", "text"))
    return Words(title, text, chapter.place if title or text else "")


def _puzzle_words(chapter: Chapter, options: ExportOptions) -> Words:
    """Return a puzzle's words: those of its line, or else the command's."""
    text = "" if options.title_page else options.text
    return _own_words(chapter)._replace(
        title=chapter.choices.get("title", options.title),
        text=chapter.choices.get("text", text))


def _puzzle(number: int, page: Page, options: ExportOptions,
            progress: Progress) -> Puzzle:
    """Draw a maze once, for its own page and for the solutions."""
    # Its marks must still be found where it is smallest, among the solutions.
    width = min(options.paper) / MM / (2.5 if options.per_page < 6 else 3)
    drawing = vectors.draw(page, options._replace(
        show_path=True, **page.chapter.choices), progress, width)
    parts = []
    for shape in drawing.shapes:
        outline = pdf.outline(shape)
        if isinstance(shape, Curves):  # A book's curves take much memory.
            shape = shape._replace(curves=(), svg_paths=None)
        parts.append((shape, outline))
    solved = Figure(drawing.tight_box, parts, drawing.wall, is_solution=True)
    figure = solved._replace(is_solution=False, parts=[
        (shape, outline) for shape, outline in parts
        if options.show_path or not shape.name.startswith("path")])
    return Puzzle(number, figure, solved, _puzzle_words(page.chapter, options),
                  "" if options.plain else page.line)


def _warn_of_thin_walls(drawings: list[tuple[int, PlacedFigure]],
                        options: ExportOptions) -> None:
    """Say how many mazes have walls that a printer may lose."""
    walls = [(each.wall * each.unit, number) for number, each in drawings]
    if thin := [wall for wall in walls if wall[0] < THINNEST_WALL]:
        thinnest, page_number = min(thin)
        options.warn(
            f"printers ask for walls of {THINNEST_WALL} pt, and those of "
            f"{len(thin)} of the PDF's drawings are thinner, down to "
            f"{thinnest:.2f} pt on page {page_number}: use a larger --wall or "
            "--paper, or smaller mazes")


def _warn_of_small_pictures(drawings: list[tuple[int, PlacedFigure]],
                            options: ExportOptions) -> None:
    """Say where a puzzle has a picture that a child may not recognise."""
    sides = [(shape.side * each.unit, number)
             for number, each in drawings if not each.figure.is_solution
             for shape, _ in each.figure.parts
             if isinstance(shape, PlacedClipart)]
    if sides and min(sides)[0] < _SMALLEST_PICTURE:
        side, page_number = min(sides)
        options.warn(
            f"a picture on page {page_number} is only {side / MM:.1f} mm "
            "long: put that end on the edge or beside a hole in the mask, or "
            "use a smaller maze")
