"""The fonts of a PDF, and whether they can print a text."""

import io
import re
import struct
import unicodedata
from functools import cache

from mazegen import MazeError
from mazegen.bonus.files import read_file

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
            self._outlines: bytes = self._font.face.get_table("glyf")
        except Exception:  # A damaged font can cause any kind of error.
            raise MazeError(f"{name} is not a TrueType font (.ttf) that may "
                            "be embedded in a PDF") from None
        pdfmetrics.registerFont(self._font)
        self._overhangs: dict[str, float] = {}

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

    def overhang(self, text: str) -> float:
        """Return how far any letter's ink reaches past its width, as J's."""
        for letter in set(text) - self._overhangs.keys():
            self._overhangs[letter] = self._overhang_of(letter)
        return max((self._overhangs[letter] for letter in text), default=0)

    def wrapped(self, text: str, width: float) -> list[str]:
        """Break a text into lines whose ink fits a width, at size one."""
        width -= 2 * self.overhang(text)
        lines = []
        for paragraph in text.splitlines():
            lines.append("")
            for word in paragraph.split():
                longer = f"{lines[-1]} {word}".lstrip()
                if self.width(longer) <= width:
                    lines[-1] = longer
                    continue
                if lines[-1]:
                    lines.append("")
                # A word that is longer than a line goes on in the next one.
                for letter in word:
                    if lines[-1] and self.width(lines[-1] + letter) > width:
                        lines.append("")
                    lines[-1] += letter
        return lines

    def _overhang_of(self, letter: str) -> float:
        """Read from the font how far a letter reaches past its width."""
        face = self._font.face
        glyph = face.charToGlyph.get(ord(letter), 0)
        start, end = face.glyphPos[glyph:glyph + 2]
        if start == end or not glyph:  # It has no ink.
            return 0
        # An outline starts with its number of contours, and then its box.
        _, left, _, right = struct.unpack_from(">4h", self._outlines, start)
        return float(max(0, -left / face.unitsPerEm,
                         right / face.unitsPerEm - self.width(letter)))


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
