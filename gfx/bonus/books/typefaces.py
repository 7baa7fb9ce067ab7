"""The fonts of a PDF, and whether they can print a text."""

import io
import re
import textwrap
import unicodedata
from functools import cache

from mazegen import MazeError
from mazegen.files import read_file

_MOST_BYTES = 64 * 2**20
# ReportLab puts letters side by side, from left to right. These scripts join
# or reorder theirs: from India to Myanmar, Hangul's parts, Khmer, Mongolian.
_SHAPED = re.compile("[\u0900-\u109f\u1100-\u11ff\u1780-\u18af]")
_RIGHT_TO_LEFT = "R", "AL", "AN", "RLE", "RLO", "RLI"


class Typeface:
    """A TrueType font. The letters that are used get embedded in the PDF."""

    def __init__(self, name: str, data: bytes) -> None:
        """Register a font with ReportLab, or raise ``MazeError``."""
        from reportlab.pdfbase import pdfmetrics, ttfonts  # It is optional.

        self.name = name
        try:
            self._font = ttfonts.TTFont(name, io.BytesIO(data))
            self._font.face.makeSubset([ord("A")])
        except Exception:  # A damaged font can cause any kind of error.
            raise MazeError(f"{name} is not a TrueType font (.ttf) that may "
                            "be embedded in a PDF") from None
        pdfmetrics.registerFont(self._font)

    def width(self, text: str) -> float:
        """Return the width of a text at a font size of one point."""
        return float(self._font.stringWidth(text, 1))

    def fault(self, character: str) -> str:
        """Say why a character cannot be printed; return "" if it can."""
        named = f"{character!r} (U+{ord(character):04X})"
        category = unicodedata.category(character)
        if (category[0] == "M" or _SHAPED.match(character)
                or unicodedata.bidirectional(character) in _RIGHT_TO_LEFT):
            return (f"{named} would come out wrongly: a PDF's letters are not "
                    "joined, stacked or written from right to left")
        if category == "Cc" or not self._font.face.charToGlyph.get(
                ord(character)):
            return f"{self.name} has no {named}: choose a font with --font"
        return ""

    def escaped(self, text: str) -> str:
        """Replace what cannot be printed with Python's escape sequences."""
        return text if text.isascii() and text.isprintable() else "".join(
            ascii(each)[1:-1] if self.fault(each) else each for each in text)

    def wrapped(self, text: str, size: float, width: float) -> list[str]:
        """Break a text into lines that fit a width, in points."""
        rows, columns = [text] if text else [], len(text)
        while columns > 1 and (
                widest := size * max(map(self.width, rows))) > width:
            columns = max(1, int(max(map(len, rows)) * width / widest))
            rows = textwrap.wrap(text, columns, break_on_hyphens=False)
        return rows


@cache
def default(bold: bool = False) -> Typeface:
    """Return FiraGO, which has Latin, Greek and Cyrillic letters."""
    from pymupdf_fonts import myfont  # This package is optional.

    return Typeface("FiraGO Bold" if bold else "FiraGO",
                    myfont("figbo" if bold else "figo"))


@cache
def from_file(path: str) -> Typeface:
    """Return the font in a file."""
    return Typeface(path, read_file(path, _MOST_BYTES))
