"""Where the title, the mazes and the small print go on a booklet's pages."""

from collections.abc import Iterator, Sequence
from math import ceil
from typing import NamedTuple

from gfx.bonus.books import typefaces
from gfx.bonus.books.paper import MM, PAPERS, Area
from gfx.bonus.books.pdf import Figure, Pdf
from gfx.bonus.books.typefaces import Typeface
from gfx.bonus.export import signs
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.export.shapes import INK, WHITE, Disc
from gfx.geometry import Rect
from gfx.scene.palette import Tile
from mazegen import MazeError

# Printers ask for a margin of 0.375 inch, and for text of 7 points.
_LEAST_MARGIN, _MOST_MARGIN = 10 * MM, 15 * MM
_SMALL_PRINT = 7
_LINE_SPACING = 1.4
_SMALLEST_MAZE = 20 * MM
_LONGEST_TITLE = 120
# From so many pages on, print-on-demand needs this margin at the binding.
_INSIDE_MARGINS = {0: 9.6, 151: 12.7, 301: 15.9, 501: 19.1, 701: 22.3}

_Row = tuple[str, float, Typeface]
"""A line of text, with its size and its font."""


class Item(NamedTuple):
    """A maze, with its number, the line that makes it again, and a title."""

    number: int
    figure: Figure
    line: str = ""
    title: str = ""


class _Place(NamedTuple):
    """The room for a maze, its points for each unit, and the text under it."""

    area: Area
    unit: float
    rows: list[_Row]


_ANY_MAZE = Item(1, Figure(Rect(0, 0, 1, 1), []))


class Sheets:
    """The pages of a booklet, which are added one after another."""

    def __init__(self, options: ExportOptions, mazes: int) -> None:
        """Start an empty booklet for some number of mazes.

        Raises:
            MazeError: The title cannot be printed, or no maze would fit.
        """
        self._options, title = options, options.title
        self._typeface = (typefaces.default(bold=True) if options.font is None
                          else typefaces.from_file(options.font))
        if len(title) > _LONGEST_TITLE:
            raise MazeError(f"a title has at most {_LONGEST_TITLE} characters")
        for fault in filter(None, map(self._typeface.fault, title)):
            raise MazeError(f"in the title, {fault}")
        self.pdf = Pdf(options.paper, self._or_ours(title, "Mazes"),
                       options.black)
        side = min(options.paper)
        self._margin = max(_LEAST_MARGIN, min(side / 12, _MOST_MARGIN))
        # All other sizes follow from this one, which shrinks with the paper.
        self._size = max(_SMALL_PRINT, 10 * min(1, side / PAPERS["a4"][0]))
        self._gutter = options.gutter
        self._solutions_a_page = next((
            count for count in (max(4, options.per_page), 2)
            if any(self._grids([_ANY_MAZE], count, "Solutions"))), 1)
        pages = ceil(mazes / options.per_page)
        if options.title_page:
            pages += 2
        if options.blank_backs:
            pages *= 2
        pages += ceil(mazes / self._solutions_a_page)
        inside = max(margin for least, margin in _INSIDE_MARGINS.items()
                     if pages >= least)
        self._gutter = max(options.gutter, inside * MM - self._margin)
        item = _ANY_MAZE._replace(title=title)
        self._best_places([item], options.per_page, self._puzzle_heading(item))

    def solutions_a_page(self) -> int:
        """Return how many solutions share a page; fewer on a small one."""
        return self._solutions_a_page

    def add_title_page(self, figure: Figure) -> None:
        """Add a page with the title above a maze."""
        self._add_cover(self._options.title, "Mazes", figure)

    def add_divider(self, figure: Figure) -> None:
        """Add the page that comes before the solutions."""
        self._add_cover("", "Solutions", figure)

    def add_puzzles(self, items: Sequence[Item]) -> list[float]:
        """Add a page of puzzles; return how thick each one's walls are."""
        walls = self._draw(items, self._options.per_page,
                           self._puzzle_heading(items[0]))
        frame, size = self._frame(), self._size
        marks = {shape.name for item in items
                 for shape, _ in item.figure.parts}
        for tile, word, offset in ((Tile.ENTRY, "Start", -4.6 * size),
                                   (Tile.EXIT, "Finish", size)):
            if not self._options.plain and tile.name.lower() in marks:
                x, y = frame.middle + offset, frame.bottom
                self.pdf.shape(signs.mark(tile, x, y + 0.55 * size,
                                          0.6 * size))
                self.pdf.text(word, (x + size, y + 0.2 * size), size, anchor=0)
        self._end_page()
        if self._options.blank_backs:
            self.pdf.end_page()
        return walls

    def add_solutions(self, items: Sequence[Item]) -> list[float]:
        """Fill a page with solutions; return how thick their walls are."""
        walls = self._draw(items, len(items), "Solutions")
        self._end_page()
        return walls

    def _add_cover(self, title: str, otherwise: str, figure: Figure) -> None:
        """Add a page with large letters above a maze, and with no number."""
        frame = self._frame()
        frame = frame.without(top=frame.height / 10, bottom=frame.height / 20)
        rows = self._title(self._or_ours(title, otherwise),
                           3 * self._size, 5.6 * self._size, bool(title))
        top = self._write(rows, frame.middle, frame.top)
        area = frame.without(top=frame.top - top + 2 * self._size)
        unit = min(area.width / figure.box.width,
                   area.height / figure.box.height)
        spare = (area.height - 0.9 * figure.box.height * unit) / 2
        self.pdf.figure(figure, area.without(spare, spare))
        self.pdf.end_page()
        if self._options.blank_backs:
            self.pdf.end_page()

    def _or_ours(self, theirs: str, ours: str) -> str:
        """Return the user's words, or else ours unless the book is plain."""
        return theirs if theirs or self._options.plain else ours

    def _puzzle_heading(self, first: Item) -> str:
        """Return a page's heading, which names a puzzle that is alone."""
        return f"Puzzle {first.number}" if self._options.per_page == 1 else ""

    def _frame(self) -> Area:
        """Return what the margins and the gutter leave of this page."""
        (width, height), gutter = self._options.paper, self._gutter
        return Area(self._margin + gutter * (self.pdf.page_number % 2),
                    self._margin, width - 2 * self._margin - gutter,
                    height - 2 * self._margin)

    def _title(self, title: str, smallest: float, largest: float,
               is_own: bool = True) -> list[_Row]:
        """Return a title's lines, as large as they fit across the page."""
        typeface = self._typeface if is_own else typefaces.default(bold=True)
        width = self._frame().width
        size = max(smallest, min((width - 1) / (typeface.width(title) or 1),
                                 largest))
        return [(row, size, typeface)
                for row in typeface.wrapped(title, size, width)]

    def _page_title(self, items: Sequence[Item], heading: str) -> str:
        """Return the title that a page's puzzles share, or else the book's."""
        titles = {item.title for item in items}
        is_shared = len(titles) == 1 and heading != "Solutions"
        return titles.pop() if is_shared else self._options.title

    def _header(self, items: Sequence[Item], heading: str) -> list[_Row]:
        """Return the lines at the top of a page."""
        lines = self._title(self._page_title(items, heading), 1.6 * self._size,
                            2.8 * self._size)
        if heading and not self._options.plain:
            lines.append((heading, (1.4 if lines else 2.8) * self._size,
                          typefaces.default(bold=not lines)))
        return lines

    def _label_height(self, heading: str) -> float:
        """Return the room above each maze for its number."""
        if self._options.plain:
            return 3.8 * self._size
        return 0 if heading.startswith("Puzzle") else 1.8 * self._size

    def _grids(self, items: Sequence[Item], count: int,
               heading: str) -> Iterator[list[_Place]]:
        """Yield each way to cut a page into ``count`` large enough parts."""
        header = sum(size for _, size, _ in self._header(items, heading))
        body = self._frame().without(
            header and _LINE_SPACING * header + 1.2 * self._size,
            2.2 * self._size)
        small, title = typefaces.default(), self._page_title(items, heading)
        for columns in range(1, count + 1):
            places = []
            for item, part in zip(items, body.split(count, columns,
                                                    1.8 * self._size)):
                own_title = item.title if item.title != title else ""
                rows = [(row, size, typeface) for text, size, typeface in (
                    (own_title, 1.2 * self._size, self._typeface),
                    (small.escaped(item.line), _SMALL_PRINT, small))
                    for row in typeface.wrapped(text, size, part.width)]
                height = sum(size for _, size, _ in rows) * _LINE_SPACING
                area = part.without(self._label_height(heading),
                                    height and height + _SMALL_PRINT)
                box = item.figure.box
                unit = min(area.width / box.width, area.height / box.height)
                places.append(_Place(area, unit, rows))
            if all(min(area.width, area.height) >= _SMALLEST_MAZE
                   for area, _, _ in places):
                yield places

    def _best_places(self, items: Sequence[Item], count: int,
                     heading: str) -> list[_Place]:
        """Return the arrangement in which the mazes are largest."""
        if not (grids := list(self._grids(items, count, heading))):
            raise MazeError("the page leaves under 20 mm for a maze: use "
                            "larger paper, a smaller gutter or fewer a page")
        return max(grids, key=lambda grid: min(place.unit for place in grid))

    def _draw(self, items: Sequence[Item], count: int,
              heading: str) -> list[float]:
        """Draw the header and the mazes; return how thick their walls are."""
        frame, walls = self._frame(), []
        self._write(self._header(items, heading), frame.middle, frame.top)
        for item, (area, unit, rows) in zip(
                items, self._best_places(items, count, heading)):
            spare = (area.height - item.figure.box.height * unit) / 2
            if self._label_height(heading):  # A lone number keeps its place.
                self._label(item.number, area.middle,
                            area.top - spare if count > 1 else area.top)
            area = area.without(spare, spare)
            walls.append(self.pdf.figure(item.figure, area))
            self._write(rows, area.middle, area.bottom - _SMALL_PRINT)
        return walls

    def _write(self, rows: list[_Row], x: float, top: float) -> float:
        """Write centred lines downward from a point; return where they end."""
        for text, size, typeface in rows:
            self.pdf.text(text, (x, top - size), size, typeface)
            top -= _LINE_SPACING * size
        return top

    def _label(self, number: int, x: float, top: float) -> None:
        """Write a maze's number above it; in a ring if words are left out."""
        size = self._size
        if not self._options.plain:
            self.pdf.text(f"Puzzle {number}", (x, top + 0.7 * size), size)
            return
        y, radius = top + 2.2 * size, 1.6 * size
        self.pdf.shape(Disc("ring", INK, x, y, radius))
        self.pdf.shape(Disc("ring", WHITE, x, y, radius - 1))
        size *= 1.8 if number < 100 else 1.25
        self.pdf.text(str(number), (x, y - 0.34 * size), size,
                      typefaces.default(bold=True))

    def _end_page(self) -> None:
        """Write the page's number in its outer corner, and turn the page."""
        frame, number = self._frame(), self.pdf.page_number
        self.pdf.text(str(number), (frame.left + number % 2 * frame.width,
                                    frame.bottom + 0.2 * self._size),
                      self._size, anchor=number % 2)
        self.pdf.end_page()
