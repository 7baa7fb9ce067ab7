"""Decoding text files, splitting them into lines, and parsing cells."""

import codecs
import re

from mazegen.errors import MazeError
from mazegen.walls import Cell

# Byte order marks. UTF-32 is tested first, because its little-endian mark
# starts with the same two bytes as the UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile(r"[\x00-\x06]")
_PAIR = re.compile(r"([+-]?[0-9]{1,18})\s*,\s*([+-]?[0-9]{1,18})")


def decode(data: str | bytes, name: str) -> str:
    """Return a file's text, with all line endings turned into line feeds.

    Bytes that are not UTF-8, such as Latin-1 in a comment, become U+FFFD.
    ``name`` is the file's name in error messages.

    Raises:
        MazeError: The data is binary or empty.
    """
    if isinstance(data, (bytes, bytearray)):
        data = data.decode(_encoding_of(data), "replace")
    if not isinstance(data, str):
        raise MazeError(f"{name} must be text, not {type(data).__name__}")
    if _BINARY.search(data):
        raise MazeError(f"{name} is a binary file, not text: save it as UTF-8")
    # Concatenated files can have byte order marks in the middle, and a DOS
    # file can end with Ctrl+Z.
    text = _unix_lines(data).replace("\ufeff", "").rstrip("\x1a")
    if not text or text.isspace():
        raise MazeError(f"{name} is empty")
    return text


def split_lines(text: str) -> list[str]:
    """Split text into lines at LF, CRLF and CR only, as editors do.

    ``str.splitlines`` also splits at characters such as form feed, which could
    cut a comment in two.
    """
    return _unix_lines(text).split("\n")


def parse_cell(text: str) -> Cell | None:
    """Parse ``x,y``, ``(x, y)`` or ``[x, y]``; return None for other text.

    The text must have no space around it.
    """
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    pair = _PAIR.fullmatch(text)
    if not pair:
        return None
    return int(pair[1]), int(pair[2])


def _encoding_of(data: bytes | bytearray) -> str:
    """Return the encoding that a file's first bytes name, or else UTF-8."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    return "utf-8-sig"


def _unix_lines(text: str) -> str:
    """Turn CRLF and CR into LF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")
