"""Text as editors save it and people type it: encodings, lines and cells."""

import codecs
import re

from mazegen.errors import MazeError
from mazegen.walls import Cell

# UTF-32's little-endian mark starts like UTF-16's, so it comes first.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"), (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"), (codecs.BOM_UTF16_BE, "utf-16"),
)
_BINARY = re.compile(r"[\x00-\x06]")
_PAIR = re.compile(r"([+-]?[0-9]{1,18})\s*,\s*([+-]?[0-9]{1,18})")


def decode(data: str | bytes, name: str) -> str:
    """Return a file's text, with every line ending in a line feed.

    Bytes that are not UTF-8, such as Latin-1 in a comment, become U+FFFD.

    Args:
        data: The file's contents.
        name: What errors call the text.

    Raises:
        MazeError: They are binary, or empty.
    """
    if isinstance(data, (bytes, bytearray)):
        encoding = next((encoding for mark, encoding in _MARKS
                         if data.startswith(mark)), "utf-8-sig")
        data = data.decode(encoding, "replace")
    if not isinstance(data, str):
        raise MazeError(f"{name} must be text, not {type(data).__name__}")
    if _BINARY.search(data):
        raise MazeError(f"{name} is a binary file, not text: save it as UTF-8")
    # Files that were joined have byte order marks inside; DOS ends in Ctrl+Z.
    text = _unix_lines(data).replace("\ufeff", "").rstrip("\x1a")
    if not text or text.isspace():
        raise MazeError(f"{name} is empty")
    return text


def split_lines(text: str) -> list[str]:
    """Split where editors do; ``splitlines`` also splits inside comments.

    Args:
        text: Text with any line endings.

    Returns:
        Its lines, without their endings.
    """
    return _unix_lines(text).split("\n")


def parse_cell(text: str) -> Cell | None:
    """Return the cell in ``x,y``, ``(x, y)`` or ``[x, y]``; else None.

    Args:
        text: The text, with no space around it.
    """
    if text[:1] + text[-1:] in ("()", "[]"):
        text = text[1:-1].strip()
    pair = _PAIR.fullmatch(text)
    return (int(pair[1]), int(pair[2])) if pair else None


def _unix_lines(text: str) -> str:
    """Turn CRLF and CR into LF."""
    return text.replace("\r\n", "\n").replace("\r", "\n")
