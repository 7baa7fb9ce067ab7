"""Where the words and the mazes go on one page of a book."""

from collections.abc import Sequence

from gfx.bonus.books import typefaces
from gfx.bonus.books.area import Area
from gfx.bonus.books.contents import Puzzle, Sheet, Words
from gfx.bonus.books.lettering import (
    Lettering, Row, centred, error_at, fitted, height_of, rows_of,
)
from gfx.bonus.books.margins import SMALL_PRINT, Margins
from gfx.bonus.books.pdf import Element, Figure, PlacedFigure, Text
from gfx.bonus.export import signs
from gfx.bonus.export.page import ExportOptions
from gfx.bonus.export.paper import MM
from gfx.bonus.export.shapes import INK, WHITE, Disc
from gfx.bonus.scene.palette import Tile

_SMALLEST_MAZE = 20 * MM
_RING_ROOM = 3.8
"""The room for a number in a ring, as a multiple of the letters' size."""


class SheetLayout:
    """The layout of one page."""

    def __init__(self, sheet: Sheet, number: int, margins: Margins,
                 lettering: Lettering, options: ExportOptions) -> None:
        """Prepare the page that has some number, counted from 1."""
        self._sheet, self._number, self._lettering = sheet, number, lettering
        self._options = options
        self._frame, self._size = margins.frame(number), margins.letter_size
        self._number_is_heading = (sheet.kind == "puzzles"
                                   and options.per_page == 1
                                   and not options.plain)
        # The strip at the bottom is for the page's number.
        self._body = self._frame.without(bottom=2.2 * self._size)

    def elements(self) -> list[Element]:
        """Return all that is drawn on the page.

        Raises:
            MazeError: The words or the mazes do not fit.
        """
        sheet = self._sheet
        match sheet.kind:
            case "title":
                return self._cover(sheet.words, "Mazes",
                                   sheet.puzzles[0].figure)
            case "divider":
                return self._cover(Words(self._options.solutions), "Solutions",
                                   sheet.puzzles[0].solved)
            case "words":
                return self._words_alone(sheet.words)
            case "puzzles":
                return self._puzzles(sheet.puzzles)
            case "solutions":
                return self._solutions(sheet.puzzles)
        return []

    def _cover(self, words: Words, ours: str, figure: Figure) -> list[Element]:
        """Lay out large letters above a maze, on a page with no number."""
        frame, size = self._frame, self._size
        frame = frame.without(top=frame.height / 10, bottom=frame.height / 20)
        rows = (self._title(words.title, 3, 5.6) or self._ours(ours, 3, 5.6))
        rows += self._text(words.text, 2)
        area = frame.without(top=height_of(rows) + 2 * size)
        self._check_room([area], [words])
        return [*centred(rows, frame.middle, frame.top),
                PlacedFigure(figure, _filled(figure, area, 0.9))]

    def _words_alone(self, words: Words) -> list[Element]:
        """Lay out a page of words. They stand a little above its middle."""
        rows = self._title(words.title, 2.4, 4.2)
        if rows and words.text:
            rows.append(Row("", self._size, typefaces.default()))
        rows += self._text(words.text, 1.7 if words.title else 1.2)
        spare = self._body.height - height_of(rows)
        if spare < 0:
            raise error_at(words, "the text does not fit its page: shorten "
                                  "it, or go on with another --page")
        texts = centred(rows, self._body.middle, self._body.top - spare / 3)
        return [*texts, self._page_number()] if texts else []

    def _puzzles(self, puzzles: Sequence[Puzzle]) -> list[Element]:
        """Lay out some puzzles, under the words that they all share."""
        options = self._options
        titles = {puzzle.words.title for puzzle in puzzles}
        texts = {puzzle.words.text for puzzle in puzzles}
        shared = Words(titles.pop() if len(titles) == 1 else options.title,
                       texts.pop() if len(texts) == 1 else "")
        header = self._title(shared.title, 1.6, 2.8)
        if self._number_is_heading:
            header += self._heading(f"Puzzle {puzzles[0].number}", header)
        header += self._text(shared.text, 1.4)
        elements = self._grid(header, puzzles, options.per_page, shared)
        return [*elements, *self._legend(puzzles), self._page_number()]

    def _solutions(self, puzzles: Sequence[Puzzle]) -> list[Element]:
        """Fill the page with some solutions."""
        header = self._title(self._options.title, 1.6, 2.8)
        if self._options.solutions:
            header += self._title(self._options.solutions, 1.4,
                                  1.8 if header else 2.8)
        else:
            header += self._heading("Solutions", header)
        solved = [Puzzle(each.number, each.solved, each.solved, Words())
                  for each in puzzles]
        return [*self._grid(header, solved, len(solved), Words()),
                self._page_number()]

    def _grid(self, header: list[Row], puzzles: Sequence[Puzzle], count: int,
              shared: Words) -> list[Element]:
        """Lay out a header, and mazes on a page that has room for some."""
        body = self._body
        elements: list[Element] = [*centred(header, body.middle, body.top)]
        if header:
            body = body.without(top=height_of(header) + 1.2 * self._size)

        def merit(columns: int) -> tuple[bool, float]:
            rooms = self._rooms(body, puzzles, count, columns, shared)
            figures = (puzzle.figure for puzzle in puzzles)
            return (all(map(_holds_a_maze, rooms)),
                    min(map(_unit, figures, rooms)))

        columns = 1
        if not self._is_stacked(count):
            columns = max(range(1, count + 1), key=merit)
        rooms = self._rooms(body, puzzles, count, columns, shared)
        self._check_room(rooms, [puzzle.words for puzzle in puzzles])
        areas = [_filled(puzzle.figure, room)
                 for puzzle, room in zip(puzzles, rooms)]
        for index, (puzzle, area) in enumerate(zip(puzzles, areas)):
            # Numbers that are side by side stand above the tallest maze.
            first = index - index % columns
            top = max(each.top for each in areas[first:first + columns])
            elements += self._label(puzzle.number, count, rooms[index],
                                    top if columns > 1 else rooms[index].top)
            elements.append(PlacedFigure(puzzle.figure, area))
            elements += centred(self._caption(puzzle, shared, area.width),
                                area.middle, area.bottom)
        return elements

    def _is_stacked(self, count: int) -> bool:
        """Tell whether two mazes share an upright page."""
        width, height = self._options.paper
        return count == 2 and height >= width

    def _rooms(self, body: Area, puzzles: Sequence[Puzzle], count: int,
               columns: int, shared: Words) -> list[Area]:
        """Return the room for each maze, between its number and its words."""
        above = beside = 0.0
        if self._options.plain and self._is_stacked(count):
            beside = _RING_ROOM * self._size
        elif self._options.plain:
            above = _RING_ROOM * self._size
        elif not self._number_is_heading:
            above = 1.8 * self._size
        rooms = []
        for puzzle, part in zip(puzzles,
                                body.split(count, columns, 1.8 * self._size)):
            part = part.narrowed(beside)
            below = height_of(self._caption(puzzle, shared, part.width))
            rooms.append(part.without(above, below))
        return rooms

    def _caption(self, puzzle: Puzzle, shared: Words,
                 width: float) -> list[Row]:
        """Return the lines under a maze: what the header does not say."""
        small, (title, text, _) = typefaces.default(), puzzle.words
        rows = []
        if title != shared.title:
            rows += rows_of(title, 1.2 * self._size,
                            self._lettering.for_titles, width)
        if text != shared.text:
            rows += rows_of(text, self._size, self._lettering.for_texts, width)
        rows += rows_of(small.escaped(puzzle.line), SMALL_PRINT, small, width)
        return [Row("", SMALL_PRINT / 2, small), *rows] if rows else []

    def _check_room(self, areas: Sequence[Area],
                    words: Sequence[Words]) -> None:
        """Raise ``MazeError`` if one of the areas is too small for a maze."""
        if all(map(_holds_a_maze, areas)):
            return
        longest = max(words, key=lambda each: (len(each.text),
                                               len(each.title)))
        if longest.text:
            raise error_at(longest, "the text does not fit its page: it "
                                    "leaves under 20 mm for a maze")
        raise error_at(longest, "the page leaves under 20 mm for a maze: use "
                                "larger paper, a smaller gutter, fewer a page "
                                "or a shorter --title and --solutions")

    def _title(self, title: str, least: float, most: float) -> list[Row]:
        """Set a user's title, between two multiples of the letters' size."""
        return fitted(title, (least * self._size, most * self._size),
                      self._lettering.for_titles, self._frame.width)

    def _text(self, text: str, scale: float) -> list[Row]:
        """Set a user's text, at a multiple of the letters' size."""
        return rows_of(text, scale * self._size, self._lettering.for_texts,
                       self._frame.width)

    def _ours(self, words: str, least: float, most: float,
              bold: bool = True) -> list[Row]:
        """Set some English words of our own, which a plain book leaves out."""
        return fitted("" if self._options.plain else words,
                      (least * self._size, most * self._size),
                      typefaces.default(bold), self._frame.width)

    def _heading(self, words: str, title: list[Row]) -> list[Row]:
        """Set a heading of our own, which is small if it follows a title."""
        if title:
            return self._ours(words, 1, 1.4, bold=False)
        return self._ours(words, 1, 2.8)

    def _label(self, number: int, count: int, room: Area,
               top: float) -> list[Element]:
        """Place a maze's number; in a ring if words are left out."""
        size = self._size
        if self._number_is_heading:
            return []
        if not self._options.plain:
            return [Text(f"Puzzle {number}", room.middle, top + 0.7 * size,
                         size, typefaces.default())]
        x, y, radius = room.middle, top + 2.2 * size, 1.6 * size
        if self._is_stacked(count):  # There is more room beside the maze.
            x, y = self._frame.left + radius, top - radius
        size *= 1.8 if number < 100 else 1.25
        return [Disc("ring", INK, x, y, radius),
                Disc("ring", WHITE, x, y, radius - 1),
                Text(str(number), x, y - 0.34 * size, size,
                     typefaces.default(bold=True))]

    def _legend(self, puzzles: Sequence[Puzzle]) -> list[Element]:
        """Explain the marks that the puzzles have, if there is room."""
        frame, size = self._frame, self._size
        if self._options.plain or frame.width < 16 * size:
            return []
        names = {shape.name for puzzle in puzzles
                 for shape, _ in puzzle.figure.parts}
        elements: list[Element] = []
        for tile, word, offset in ((Tile.ENTRY, "Start", -4.6 * size),
                                   (Tile.EXIT, "Finish", size)):
            if signs.NAMES[tile] in names:
                x, y = frame.middle + offset, frame.bottom
                elements += [signs.mark(tile, x, y + 0.55 * size, 0.6 * size),
                             Text(word, x + size, y + 0.2 * size, size,
                                  typefaces.default(), anchor=0)]
        return elements

    def _page_number(self) -> Text:
        """Place the page's number in its outer corner."""
        frame, is_odd = self._frame, self._number % 2 == 1
        return Text(str(self._number),
                    frame.left + frame.width if is_odd else frame.left,
                    frame.bottom + 0.2 * self._size, self._size,
                    typefaces.default(), anchor=1 if is_odd else 0)


def _unit(figure: Figure, area: Area) -> float:
    """Return the points for each unit with which a figure fills an area."""
    return min(area.width / figure.box.width, area.height / figure.box.height)


def _filled(figure: Figure, room: Area, share: float = 1) -> Area:
    """Return the middle strip of a room, as high as a figure can be in it."""
    spare = room.height - share * figure.box.height * _unit(figure, room)
    return room.without(spare / 2, spare / 2)


def _holds_a_maze(area: Area) -> bool:
    """Tell whether an area is large enough for a maze."""
    return min(area.width, area.height) >= _SMALLEST_MAZE
