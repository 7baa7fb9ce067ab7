"""Tiles: the common form in which drawings and pictures are first read."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from mazegen.errors import MazeError
from mazegen.walls import MAX_SIDE, Cell

MOST_TILES = 2 * MAX_SIDE + 1
"""The most tiles along one side of a maze."""

_ENTRY_MARK = re.compile("[SAP]", re.IGNORECASE | re.ASCII)
_EXIT_MARK = re.compile("[EGB]", re.IGNORECASE | re.ASCII)
_MOST_MARKS = 1000


class Tiles(NamedTuple):
    """A grid of solid and floor tiles, and the marks that stand on them.

    Attributes:
        rows: Rows of equal length, with 1 for solid and 0 for floor.
        entries: The tiles that are marked as the entry.
        exits: The tiles that are marked as an exit.
    """

    rows: Sequence[bytes]
    entries: Sequence[Cell] = ()
    exits: Sequence[Cell] = ()


def too_large() -> MazeError:
    """Return the error for a maze that is past the size limit."""
    return MazeError(f"a maze has at most {MAX_SIDE} cells a side")


def flags(line: str, wanted: str) -> bytes:
    """Return 1 for each of a line's characters that is wanted, or else 0."""
    for character in wanted:
        line = line.replace(character, "\1")
    return line.encode("ascii", "replace").translate(b"\0\1" + bytes(254))


def marks(lines: Sequence[str]) -> tuple[list[Cell], list[Cell]]:
    """Return the columns and lines of the marks for the entry and the exit."""
    return list(find(_ENTRY_MARK, lines)), list(find(_EXIT_MARK, lines))


def find(mark: re.Pattern[str], lines: Sequence[str]) -> Iterator[Cell]:
    """Yield the column and the line of each mark, in reading order."""
    found = ((match.start(), y) for y, line in enumerate(lines)
             for match in mark.finditer(line))
    return (place for place, _ in zip(found, range(_MOST_MARKS)))
