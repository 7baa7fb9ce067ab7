"""Setting a book's titles and texts in centred lines."""

from collections.abc import Sequence
from typing import NamedTuple

from gfx.bonus.books import typefaces
from gfx.bonus.books.contents import Words
from gfx.bonus.books.pdf import Text
from gfx.bonus.books.typefaces import Typeface
from mazegen import MazeError

_LINE_SPACING = 1.4
_LONGEST_TITLE, _LONGEST_TEXT = 120, 10_000


class Row(NamedTuple):
    """A line of text, with its size and its font. It may be empty."""

    text: str
    size: float
    typeface: Typeface


class Lettering:
    """The fonts for the user's words: ours, or the one of ``--font``."""

    def __init__(self, font: str | None) -> None:
        """Load the fonts, or raise ``MazeError``."""
        if font is None:
            self.for_titles = typefaces.default(bold=True)
            self.for_texts = typefaces.default()
        else:
            self.for_titles = self.for_texts = typefaces.from_file(font)

    def check(self, words: Words, title_name: str = "title") -> None:
        """Raise ``MazeError`` if some words cannot be printed."""
        for name, text, longest, typeface in (
                (title_name, words.title, _LONGEST_TITLE, self.for_titles),
                ("text", words.text, _LONGEST_TEXT, self.for_texts)):
            if len(text) > longest:
                raise error_at(words, f"a {name} has at most {longest:,} "
                                      "characters")
            for character in text.replace("\n", ""):
                if fault := typeface.fault(character):
                    raise error_at(words, f"in the {name}, {fault}")


def error_at(words: Words, message: str) -> MazeError:
    """Return an error that names the line of some words, if they have one."""
    return MazeError(f"{words.place}: {message}" if words.place else message)


def rows_of(text: str, size: float, typeface: Typeface,
            width: float) -> list[Row]:
    """Break a text into lines that fit a width."""
    return [Row(line, size, typeface)
            for line in typeface.wrapped(text, width / size)]


def fitted(title: str, sizes: tuple[float, float], typeface: Typeface,
           width: float) -> list[Row]:
    """Return a title's lines, as large as they fit between two sizes."""
    smallest, largest = sizes
    widest = max(map(typeface.width, title.split("\n")))
    widest += 2 * typeface.overhang(title)
    # The spare point keeps a rounding error from breaking the line.
    size = min(largest, (width - 1) / widest) if widest else largest
    return rows_of(title, max(smallest, size), typeface, width)


def height_of(rows: Sequence[Row]) -> float:
    """Return the height that some lines take."""
    return _LINE_SPACING * sum(row.size for row in rows)


def centred(rows: Sequence[Row], x: float, top: float) -> list[Text]:
    """Place some lines downward from a point."""
    texts = []
    for text, size, typeface in rows:
        if text:
            texts.append(Text(text, x, top - size, size, typeface))
        top -= _LINE_SPACING * size
    return texts
