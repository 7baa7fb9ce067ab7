"""Tiles: the common form in which drawings and pictures are first read."""

import re
from collections.abc import Sequence
from itertools import islice
from typing import NamedTuple

from mazegen.errors import MazeError
from mazegen.walls import MAX_SIDE, Cell

MOST_TILES = 2 * MAX_SIDE + 1
"""The most tiles along one side of a maze."""

MARKS = "SAPsapEGBFegbf"
"""The letters that may mark the entry or the exit."""

_MOST_MARKS = 1000


class Tiles(NamedTuple):
    """A grid of solid and floor tiles, and the marks that stand on them.

    Attributes:
        rows: Rows of equal length, with 1 for solid and 0 for floor.
        entries: The tiles that are marked as the entry.
        exits: The tiles that are marked as an exit.
        each_is_a_cell: Whether each tile is a cell, even if walls and cells
            seem to alternate.
        usual_ends: The entry and the exits that this form of file has by
            custom, as cells. They are used if nothing marks the ends.
        has_rival_exits: Whether both G and F could mark the exit.
    """

    rows: Sequence[bytes]
    entries: Sequence[Cell] = ()
    exits: Sequence[Cell] = ()
    each_is_a_cell: bool = False
    usual_ends: Sequence[Cell] = ()
    has_rival_exits: bool = False


def too_large() -> MazeError:
    """Return the error for a maze that is past the size limit."""
    return MazeError(f"a maze has at most {MAX_SIDE} cells a side")


def flags(line: str, wanted: str) -> bytes:
    """Return 1 for each of a line's characters that is wanted, or else 0."""
    for character in wanted:
        line = line.replace(character, "\1")
    return line.encode("ascii", "replace").translate(b"\0\1" + bytes(254))


def marks(lines: Sequence[str],
          walls: str = "") -> tuple[list[Cell], list[Cell], bool]:
    """Return the places of the entries and exits, and if the exits are rivals.

    Only one letter marks the exit, since the others may be gold or monsters.
    It is B if there is an A, or else E, or else G or F.
    """
    text = "".join(lines)

    def places(letters: str) -> list[Cell]:
        used = "".join(letter for letter in letters + letters.lower()
                       if letter in text and letter not in walls)
        return find(f"[{used}]", lines) if used else []

    entries = places("SAP")
    if places("A") and (exits := places("B")):
        return entries, exits, False
    if exits := places("E"):
        return entries, exits, False
    return entries, places("GF"), bool(places("G") and places("F"))


def find(pattern: str, lines: Sequence[str]) -> list[Cell]:
    """Return the column and the line of each match, in reading order."""
    return list(islice(((match.start(), y) for y, line in enumerate(lines)
                        for match in re.finditer(pattern, line)), _MOST_MARKS))
