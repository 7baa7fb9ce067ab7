"""Pictures in ``#`` and ``.``."""

import re
from collections.abc import Iterable, Sequence

from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE

Bitmap = tuple[str, ...]


def as_bitmap(value: object, argument: str) -> Bitmap | None:
    """Return the picture in some rows, or in one string; else None.

    Args:
        value: An argument's value.
        argument: That argument's name.

    Raises:
        MazeError: The rows are no picture.
    """
    if isinstance(value, str):
        value = re.split(r"\r\n|\r|\n", value) if "#" in value else None
    if isinstance(value, Sequence) and all(
            isinstance(row, str) for row in value):
        return parse_bitmap(value, argument, argument)
    return None


def to_plane(rows: Iterable[str], mark: str) -> bytes:
    """Return 1 for each cell of a picture that has a mark, and 0 for others.

    Args:
        rows: The picture.
        mark: ``#`` or ``.``.
    """
    return "".join(rows).encode().translate(
        bytes(code == ord(mark) for code in range(256)))


def parse_bitmap(lines: Iterable[str], name: str,
                 argument: str) -> Bitmap:
    """Return the picture in rows of ``#`` and ``.``, less blank lines.

    Args:
        lines: The rows, all indented alike.
        name: What errors call the text.
        argument: The argument or key that the picture is for.

    Raises:
        MazeError: A row is faulty, or there is no ``#``.
    """
    rows: list[str] = []
    for number, line in enumerate(lines, 1):
        row = line.strip()
        if not row:
            continue
        # Indentation of its own would shift a row without anyone seeing it.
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
