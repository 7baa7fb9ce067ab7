"""Patterns: pictures in closed cells, and where in a maze they go."""

import heapq
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from mazegen.arguments import wrong
from mazegen.errors import MazeError
from mazegen.layout import lettering, regions
from mazegen.layout.bitmap import Bitmap, as_bitmap, to_plane
from mazegen.walls import Cell

Pattern = str | Bitmap
"""``text:WORDS``, or a picture whose ``#`` is closed."""

FORTY_TWO: Bitmap = (
    "#...###",
    "#.....#",
    "###.###",
    "..#.#..",
    "..#.###",
)
_BINARY = b"0" + b"1" * 255


class Placement(NamedTuple):
    """A picture and the cell of its top left corner."""

    rows: Bitmap
    left: int
    top: int

    def covers(self, cell: Cell) -> bool:
        """Tell whether the picture closes a cell.

        Args:
            cell: ``(x, y)``.

        Returns:
            Whether it does.
        """
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def close_in(self, free: bytearray, width: int) -> None:
        """Take the picture's cells out of a maze's free ones.

        Args:
            free: 1 for each free cell, which all in the picture's box are.
            width: The maze's cells in a row.
        """
        for y, row in enumerate(self.rows, self.top):
            start = y * width + self.left
            free[start:start + len(row)] = to_plane([row], ".")

    def surroundings(self) -> Iterator[Cell]:
        """Yield the cells of the picture's box and of the ring around it."""
        for y in range(self.top - 1, self.top + len(self.rows) + 1):
            for x in range(self.left - 1, self.left + len(self.rows[0]) + 1):
                yield x, y


def as_pattern(value: object) -> Pattern | None:
    """Return the pattern that ``pattern=`` names or draws.

    Args:
        value: What the caller gave.

    Raises:
        MazeError: It does neither.
    """
    if value is None:
        return None
    if isinstance(value, str) and value == "42":
        return FORTY_TWO
    if isinstance(value, str) and value.lower().startswith(lettering.PREFIX):
        return lettering.as_text(value[len(lettering.PREFIX):])
    if bitmap := as_bitmap(value, "pattern"):
        return bitmap
    raise wrong("pattern", '"42", None, "text:WORDS", or rows of # and .',
                value)


def left_out_note(pattern: Pattern, masked: bool) -> str:
    """Return what to tell a user whose maze has no room for a pattern.

    Args:
        pattern: The pattern.
        masked: Whether the maze has a mask.
    """
    *_, narrowest = _bitmaps(pattern, 0, 0)
    name = "42 pattern" if pattern == FORTY_TWO else "pattern"
    size = f"{len(narrowest[0]) + 2}x{len(narrowest) + 2}"
    need = (f"{size} free cells inside the mask" if masked
            else f"a maze of {size} or more")
    return f"the {name} needs {need}, so this one is made without it"


def place(pattern: Pattern, width: int, height: int,
          keep_open: Collection[Cell],
          outside: bytes | None) -> Placement | None:
    """Put a pattern as near the centre as it can be, in a ring of free cells.

    The ring is what keeps it from cutting the maze apart.

    Args:
        pattern: The pattern.
        width: The maze's cells in a row.
        height: Its rows.
        keep_open: The cells that it must not cover.
        outside: For each cell, 0 if it is inside; None with no mask.

    Returns:
        Where it goes; None if there is no room.

    Raises:
        MazeError: With no mask, wherever it goes it covers one of those cells.
    """
    had_room = False
    for bitmap in _bitmaps(pattern, width, height):
        for placement in _placements(bitmap, width, height, outside):
            if not any(map(placement.covers, keep_open)):
                return placement
            had_room = True
    if outside or not had_room:
        return None
    name = ("42" if pattern == FORTY_TWO else
            "text" if isinstance(pattern, str) else "picture")
    raise MazeError(
        f"wherever the {name} pattern goes, it covers the entry, the exit or "
        "a board's centre: move them, or make the maze larger", "pattern")


def _bitmaps(pattern: Pattern, width: int, height: int) -> Iterable[Bitmap]:
    """Return the forms that a pattern can take in a maze, the best first."""
    if isinstance(pattern, str):
        return lettering.bitmaps(pattern, width, height)
    return [pattern]


def _placements(bitmap: Bitmap, width: int, height: int,
                outside: bytes | None) -> Iterator[Placement]:
    """Yield the places that have room for a picture, the nearest first."""
    across, down = len(bitmap[0]) + 2, len(bitmap) + 2
    if width < across or height < down:
        return
    rows, columns = _close_enclosed(bitmap), _offsets(width, across - 2)
    # A bit for each cell that is outside, so that rows can be merged at once.
    bits = [int(outside[start:start + width][::-1].translate(_BINARY), 2)
            for start in range(0, len(outside), width)] if outside else []

    def along_row(rise: int, top: int) -> Iterator[tuple[int, int, int]]:
        blocked = reduce(or_, bits[top - 1:top - 1 + down], 0)
        if not blocked or "0" * across in f"{blocked:0{width}b}":
            ring = (1 << across) - 1
            yield from ((rise + run, top, left) for run, left in columns
                        if not blocked >> left - 1 & ring)

    for _, top, left in heapq.merge(
            *(along_row(*each) for each in _offsets(height, down - 2))):
        yield Placement(rows, left, top)


def _offsets(maze_side: int, picture_side: int) -> list[tuple[int, int]]:
    """List (squared distance from the centre, offset), nearest first."""
    centred = maze_side // 2 - picture_side // 2
    return sorted(((offset - centred) ** 2, offset)
                  for offset in range(1, maze_side - picture_side))


def _close_enclosed(bitmap: Bitmap) -> Bitmap:
    """Close the cells that cannot be reached from outside the picture."""
    width, cells = len(bitmap[0]), bytearray("".join(bitmap).encode())
    regions.fill(cells, regions.enclosed(to_plane(bitmap, "."), width),
                 ord("#"))
    return tuple(cells[start:start + width].decode()
                 for start in range(0, len(cells), width))
