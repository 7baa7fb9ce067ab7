"""Which pages a book has, and in which order."""

from collections.abc import Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from gfx.bonus.books.pdf import Figure
from gfx.bonus.export.page import ExportOptions


class Words(NamedTuple):
    """A title and its text, and the line of ``--each`` that gave them."""

    title: str = ""
    text: str = ""
    place: str = ""


class Puzzle(NamedTuple):
    """A maze in a book.

    Attributes:
        number: Its number, counted from 1.
        figure: The maze, as it is drawn among the puzzles.
        solved: The maze with its solution.
        words: Its title and its text.
        line: The ``--set`` text that makes it again, if that is printed.
    """

    number: int
    figure: Figure
    solved: Figure
    words: Words
    line: str = ""


class Sheet(NamedTuple):
    """What stands on one page.

    The words are those of a page of words, or of the title page. The title
    page and the divider show their one puzzle as a decoration.
    """

    kind: Literal["title", "words", "puzzles", "blank", "divider", "solutions"]
    words: Words = Words()
    puzzles: Sequence[Puzzle] = ()


def sheets_of(entries: Sequence[Puzzle | Words], options: ExportOptions,
              solutions_a_page: int) -> list[Sheet]:
    """Return every page of a book that has these puzzles and words."""
    puzzles = _puzzles_among(entries)
    decoration = [puzzles[len(puzzles) // 2]]
    sheets = []
    if options.title_page:
        sheets.append(Sheet("title", Words(options.title, options.text),
                            decoration))
    for _, group in groupby(entries, type):
        run = list(group)
        sheets += [Sheet("words", each) for each in run
                   if isinstance(each, Words)]
        sheets += [Sheet("puzzles", puzzles=batch) for batch
                   in _batches(_puzzles_among(run), options.per_page)]
    if options.title_page:
        sheets.append(Sheet("divider", puzzles=decoration))
    sheets += [Sheet("solutions", puzzles=batch)
               for batch in _batches(puzzles, solutions_a_page)]
    return _with_blank_backs(sheets) if options.blank_backs else sheets


def _puzzles_among(entries: Sequence[Puzzle | Words]) -> list[Puzzle]:
    """Leave out the pages of words."""
    return [each for each in entries if isinstance(each, Puzzle)]


def _batches(puzzles: list[Puzzle], count: int) -> list[list[Puzzle]]:
    """Cut a list into parts of some length. The last one may be shorter."""
    return [puzzles[first:first + count]
            for first in range(0, len(puzzles), count)]


def _with_blank_backs(sheets: list[Sheet]) -> list[Sheet]:
    """Give each page of puzzles, and the divider, a leaf of its own."""
    padded: list[Sheet] = []
    for sheet in sheets:
        if sheet.kind not in ("puzzles", "divider"):
            padded.append(sheet)
            continue
        if len(padded) % 2:  # The next page would be the back of a leaf.
            padded.append(Sheet("blank"))
        padded += [sheet, Sheet("blank")]
    return padded
