"""A PDF booklet: the puzzles, and then their solutions."""

from collections.abc import Sequence

from gfx.bonus.books import pdf
from gfx.bonus.books.paper import MM
from gfx.bonus.books.pdf import THINNEST_WALL, Figure
from gfx.bonus.books.sheets import Item, Sheets
from gfx.bonus.export import vectors
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.shapes import Curves
from mazegen.progress import Progress, portion


def in_order(pages: Sequence[Page]) -> list[Page]:
    """Sort a book's pages. Within each chapter, the easiest comes first."""
    return sorted(pages, key=lambda page: (page.chapter, page.maze.effort))


def booklet(pages: Sequence[Page], options: ExportOptions,
            progress: Progress) -> bytes:
    """Return a PDF of some puzzles, in the given order, and solutions."""
    puzzles, solutions = zip(*(
        _items(number, page, options._replace(**page.choices), portion(
            progress, *(0.9 * done / len(pages)
                        for done in (number - 1, number))))
        for number, page in enumerate(pages, 1)))
    sheets, walls = Sheets(options, len(pages)), []
    for items, count, add, divider in (
            (puzzles, options.per_page, sheets.add_puzzles,
             sheets.add_title_page),
            (solutions, sheets.solutions_a_page(), sheets.add_solutions,
             sheets.add_divider)):
        if options.title_page:
            divider(items[len(items) // 2].figure)
        for first in range(0, len(items), count):
            number = sheets.pdf.page_number
            walls += [(thickness, number)
                      for thickness in add(items[first:first + count])]
    if thin := [wall for wall in walls if wall[0] < THINNEST_WALL]:
        options.warn(
            f"printers ask for walls of {THINNEST_WALL} pt, and those of "
            f"{len(thin)} of the PDF's mazes are thinner, down to "
            "%.2f pt on page %d: use a larger --wall or --paper, or smaller "
            "mazes" % min(thin))
    return sheets.pdf.finish(options.warn)


def _items(number: int, page: Page, options: ExportOptions,
           progress: Progress) -> tuple[Item, Item]:
    """Draw a maze once, and return it as a puzzle and as a solution."""
    # Its marks must still be found where it is smallest, among the solutions.
    width = min(options.paper) / MM / (2.5 if options.per_page < 6 else 3)
    drawing = vectors.draw(page, options._replace(show_path=True), progress,
                           width)
    # Only the operators are kept, because a book's curves take much memory.
    parts = [(shape._replace(curves=(), svg_paths=None)
              if isinstance(shape, Curves) else shape, pdf.outline(shape))
             for shape in drawing.shapes]
    solution = Figure(drawing.tight_box, parts, drawing.wall, may_thicken=True)
    puzzle = solution._replace(may_thicken=False, parts=[
        (shape, outline) for shape, outline in parts
        if options.show_path or not shape.name.startswith("path")])
    return (Item(number, puzzle, "" if options.plain else page.line,
                 options.title), Item(number, solution))
