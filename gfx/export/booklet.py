"""A PDF booklet: the puzzles, and then their solutions."""

from collections.abc import Sequence

from gfx.export import pdf, vectors
from gfx.export.page import ExportOptions, Page
from gfx.export.pdf import THINNEST_WALL, Figure
from gfx.export.sheets import Item, Sheets
from mazegen.base.progress import Progress, portion


def booklet(pages: Sequence[Page], options: ExportOptions,
            progress: Progress) -> bytes:
    """Return a PDF. Within each chapter, the easiest maze comes first."""
    pages = sorted(pages, key=lambda page: (page.chapter, page.maze.effort))
    puzzles, solutions = [], []
    for number, page in enumerate(pages, 1):
        drawing = vectors.draw(
            page, True, options.wall_percent,
            portion(progress, *(0.9 * done / len(pages)
                                for done in (number - 1, number))))
        parts = [(shape, pdf.outline(shape)) for shape in drawing.shapes]
        puzzles.append(Item(number, Figure(drawing.tight_box, [
            part for part in parts
            if options.show_path or part[0].name != "path"
        ]), "" if options.plain else page.line))
        solutions.append(Item(number, Figure(drawing.tight_box, parts,
                                             may_thicken=True)))

    sheets, walls = Sheets(options), []
    for items, count, add in (
            (puzzles, options.per_page, sheets.add_puzzles),
            (solutions, sheets.solutions_a_page(), sheets.add_solutions)):
        for first in range(0, len(items), count):
            walls += [(thickness, sheets.pdf.page_number - 1)
                      for thickness in add(items[first:first + count])]
    if thin := [wall for wall in walls if wall[0] < THINNEST_WALL]:
        options.warn(
            f"printers ask for walls of {THINNEST_WALL} pt, and those of "
            f"{len(thin)} of the PDF's mazes are thinner, down to "
            "%.2f pt on page %d: use a larger --wall or --paper, or smaller "
            "mazes" % min(thin))
    return sheets.pdf.finish()
