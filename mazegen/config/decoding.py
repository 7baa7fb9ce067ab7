"""Turning the bytes of a file into text."""

import json
import re

from mazegen.errors import MazeError

_BINARY = re.compile(r"[\x00-\x06]")


def decode(data: bytes, name: str) -> str:
    """Return a file's text, with all line endings turned into line feeds.

    Bytes that are not UTF-8, such as Latin-1 in a comment, become U+FFFD.
    ``name`` is the file's name in error messages.

    Raises:
        MazeError: The data is binary or empty.
    """
    # The module json tells UTF-8, UTF-16 and UTF-32 apart by their marks.
    encoding = json.detect_encoding(data)
    if encoding.endswith(("-le", "-be")):  # It found no mark, and guessed.
        encoding = "utf-8"
    text = data.decode(encoding, "replace")
    if _BINARY.search(text):
        raise MazeError(f"{name} is a binary file, not text: save it as UTF-8")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    # Concatenated files can have byte order marks in the middle, and a DOS
    # file can end with Ctrl+Z.
    text = text.replace("\ufeff", "").rstrip("\x1a")
    if not text or text.isspace():
        raise MazeError(f"{name} is empty")
    return text
