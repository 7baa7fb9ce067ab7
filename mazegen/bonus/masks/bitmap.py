"""Bitmaps: pictures drawn with the characters ``#`` and ``.``."""

import re
from collections.abc import Iterable, Sequence

from mazegen.errors import MazeError, quoted
from mazegen.pattern import Bitmap
from mazegen.walls import MAX_SIDE


def as_bitmap(value: object, argument: str) -> Bitmap | None:
    """Parse a sequence of rows, or one string that contains ``#``.

    Return None for any other value. ``argument`` is the name of the argument
    that held the value, and is used in error messages.

    Raises:
        MazeError: The rows are not a valid picture.
    """
    if isinstance(value, str):
        value = re.split(r"\r\n|\r|\n", value) if "#" in value else None
    if isinstance(value, Sequence) and all(
            isinstance(row, str) for row in value):
        return parse_bitmap(value, argument, argument)
    return None


def to_plane(rows: Iterable[str], mark: str) -> bytes:
    """Return one byte for each cell: 1 where it is ``mark``, otherwise 0."""
    return "".join(rows).encode().translate(
        bytes(code == ord(mark) for code in range(256)))


def parse_bitmap(lines: Iterable[str], name: str,
                 argument: str) -> Bitmap:
    """Parse rows of ``#`` and ``.`` into a picture, skipping blank lines.

    Args:
        lines: The rows, which must all have the same indentation.
        name: The name that error messages give to the text.
        argument: The argument or config key that the picture is for.

    Raises:
        MazeError: A row is invalid, or the picture has no ``#``.
    """
    rows: list[str] = []
    for number, line in enumerate(lines, 1):
        row = line.strip()
        if not row:
            continue
        # Stripping a different indentation would silently shift the row.
        indent = line[:line.index(row)]
        if not rows:
            first_indent = indent
        stray = re.search(r"[^#.]", row)
        if stray:
            fault = (f"column {len(indent) + stray.start() + 1} is "
                     f"{quoted(stray[0])}, but a {argument} is made of # "
                     "and .")
        elif rows and len(row) != len(rows[0]):
            fault = (f"this row has {len(row)} cells, but the first has "
                     f"{len(rows[0])}")
        elif indent != first_indent:
            fault = "this row is not indented like the first"
        elif max(len(row), len(rows) + 1) > MAX_SIDE:
            fault = f"a {argument} has at most {MAX_SIDE} cells a side"
        else:
            rows.append(row)
            continue
        raise MazeError(f"{name}, line {number}: {fault}", argument)
    if not any("#" in row for row in rows):
        raise MazeError(f"{name}: there is no # in the picture", argument)
    return tuple(rows)
