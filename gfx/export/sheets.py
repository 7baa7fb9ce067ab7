"""Where the title, the mazes and the small print go on a booklet's pages."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from gfx.export import typefaces, vectors
from gfx.export.page import ExportOptions
from gfx.export.paper import MM, PAPERS, Area
from gfx.export.pdf import Figure, Pdf
from gfx.export.typefaces import Typeface
from gfx.export.vectors import INK, Disc
from gfx.geometry import Rect
from gfx.scene.palette import Tile
from mazegen import MazeError

# Printers ask for a margin of 0.375 inch, and for text of 7 points.
_LEAST_MARGIN, _MOST_MARGIN = 10 * MM, 15 * MM
_SMALL_PRINT = 7
_LINE_SPACING = 1.4
_SMALLEST_MAZE = 20 * MM
_LONGEST_TITLE = 120
_WHITE = 255, 255, 255


class Item(NamedTuple):
    """A maze, with its number and the line that makes it again."""

    number: int
    figure: Figure
    line: str = ""


class _Place(NamedTuple):
    """The room for a maze, its points for each unit, and its small print."""

    area: Area
    unit: float
    rows: list[str]


_ANY_MAZE = Item(1, Figure(Rect(0, 0, 1, 1), []))


class Sheets:
    """The pages of a booklet, which are added one after another."""

    def __init__(self, options: ExportOptions) -> None:
        """Start an empty booklet.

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
        self.pdf = Pdf(options.paper, title or "Mazes" * (not options.plain))
        side = min(options.paper)
        self._margin = max(_LEAST_MARGIN, min(side / 12, _MOST_MARGIN))
        # All other sizes follow from this one, which shrinks with the paper.
        self._size = max(_SMALL_PRINT, 10 * min(1, side / PAPERS["a4"][0]))
        width = self._frame().width
        fitting = (width - 1) / (self._typeface.width(title) or 1)
        self._title_size = max(1.6 * self._size,
                               min(fitting, 2.8 * self._size))
        self._title = self._typeface.wrapped(title, self._title_size, width)
        self._best_places([_ANY_MAZE], options.per_page,
                          self._puzzle_heading(_ANY_MAZE))

    def solutions_a_page(self) -> int:
        """Return how many solutions share a page; fewer on a small one."""
        return next((count for count in (max(4, self._options.per_page), 2)
                     if any(self._grids([_ANY_MAZE], count, "Solutions"))), 1)

    def add_puzzles(self, items: Sequence[Item]) -> list[float]:
        """Add a page of puzzles; return how thick each one's walls are."""
        walls = self._draw(items, self._options.per_page,
                           self._puzzle_heading(items[0]))
        frame, size = self._frame(), self._size
        for tile, word, offset in ((Tile.ENTRY, "Start", -4.6 * size),
                                   (Tile.EXIT, "Finish", size)):
            if not self._options.plain:
                x, y = frame.middle + offset, frame.bottom
                self.pdf.shape(vectors.mark(tile, x, y + 0.35 * size,
                                            0.6 * size))
                self.pdf.text(word, (x + size, y), size, anchor=0)
        self._end_page()
        return walls

    def add_solutions(self, items: Sequence[Item]) -> list[float]:
        """Fill a page with solutions; return how thick their walls are."""
        walls = self._draw(items, len(items), "Solutions")
        self._end_page()
        return walls

    def _puzzle_heading(self, first: Item) -> str:
        """Return a page's heading, which names a puzzle that is alone."""
        return f"Puzzle {first.number}" * (self._options.per_page == 1)

    def _frame(self) -> Area:
        """Return what the margins and the gutter leave of this page."""
        (width, height), gutter = self._options.paper, self._options.gutter
        return Area(self._margin + gutter * (self.pdf.page_number % 2),
                    self._margin, width - 2 * self._margin - gutter,
                    height - 2 * self._margin)

    def _header(self, heading: str) -> list[tuple[str, float, Typeface]]:
        """Return each line at the top of a page, with its size and font."""
        lines = [(row, self._title_size, self._typeface)
                 for row in self._title]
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
        header = sum(size for _, size, _ in self._header(heading))
        body = self._frame().without(
            header and _LINE_SPACING * header + 1.2 * self._size,
            2.2 * self._size)
        typeface = typefaces.default()
        for columns in range(1, count + 1):
            places = []
            for item, part in zip(items, body.split(count, columns,
                                                    1.8 * self._size)):
                rows = typeface.wrapped(typeface.escaped(item.line),
                                        _SMALL_PRINT, part.width)
                area = part.without(self._label_height(heading), bool(rows) * (
                    len(rows) + 0.5) * _SMALL_PRINT * _LINE_SPACING)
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
        y = frame.top
        for text, size, typeface in self._header(heading):
            self.pdf.text(text, (frame.middle, y - size), size, typeface)
            y -= _LINE_SPACING * size
        for item, (area, unit, rows) in zip(
                items, self._best_places(items, count, heading)):
            spare = (area.height - item.figure.box.height * unit) / 2
            if self._label_height(heading):  # A lone number keeps its place.
                self._label(item.number, area.middle,
                            area.top - spare * (count > 1))
            area = area.without(spare, spare)
            walls.append(self.pdf.figure(item.figure, area))
            for number, row in enumerate(rows):
                y = area.bottom - (number + 1.3) * _SMALL_PRINT * _LINE_SPACING
                self.pdf.text(row, (area.middle, y), _SMALL_PRINT)
        return walls

    def _label(self, number: int, x: float, top: float) -> None:
        """Write a maze's number above it; in a ring if words are left out."""
        size = self._size
        if not self._options.plain:
            self.pdf.text(f"Puzzle {number}", (x, top + 0.7 * size), size)
            return
        y, radius = top + 2.2 * size, 1.6 * size
        self.pdf.shape(Disc("ring", INK, x, y, radius))
        self.pdf.shape(Disc("ring", _WHITE, x, y, radius - 1))
        size *= 1.8 if number < 100 else 1.25
        self.pdf.text(str(number), (x, y - 0.34 * size), size,
                      typefaces.default(bold=True))

    def _end_page(self) -> None:
        """Write the page's number in its outer corner, and turn the page."""
        frame, number = self._frame(), self.pdf.page_number
        self.pdf.text(str(number), (frame.left + number % 2 * frame.width,
                                    frame.bottom), self._size,
                      anchor=number % 2)
        self.pdf.end_page()
