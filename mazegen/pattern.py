"""Patterns: pictures made of closed cells, and their position in a maze."""

import heapq
from collections.abc import Collection, Iterable, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

from mazegen import planes
from mazegen.arguments import wrong
from mazegen.bonus.masks import regions
from mazegen.bonus.masks.bitmap import Bitmap, as_bitmap, to_plane
from mazegen.bonus.patterns import lettering
from mazegen.errors import MazeError
from mazegen.walls import Cell

Pattern = str | Bitmap
"""``text:WORDS``, or a picture in which ``#`` marks the closed cells."""

FORTY_TWO: Bitmap = (
    "#...###",
    "#.....#",
    "###.###",
    "..#.#..",
    "..#.###",
)
_BINARY = b"0" + b"1" * 255


class Placement(NamedTuple):
    """A picture, and the position of its top left corner in the maze."""

    rows: Bitmap
    left: int
    top: int

    def covers(self, cell: Cell) -> bool:
        """Tell whether the picture closes a cell."""
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def close_in(self, free: bytearray, width: int) -> None:
        """Set the picture's closed cells to 0 in ``free``.

        ``free`` has 1 for each free cell of the maze. The picture's whole
        bounding box is overwritten, so all its cells must be free beforehand.
        """
        for y, row in enumerate(self.rows, self.top):
            start = y * width + self.left
            free[start:start + len(row)] = to_plane([row], ".")

    def surroundings(self) -> Iterator[Cell]:
        """Yield the cells in the bounding box and in the ring around it."""
        for y in range(self.top - 1, self.top + len(self.rows) + 1):
            for x in range(self.left - 1, self.left + len(self.rows[0]) + 1):
                yield x, y


def as_pattern(value: object) -> Pattern | None:
    """Check the value of ``pattern=``, and return it as a pattern.

    Raises:
        MazeError: The value is not None, "42", valid text or a valid picture.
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


def least_room(pattern: Pattern) -> tuple[int, int]:
    """Return the size of a pattern's narrowest form, with its free ring."""
    *_, narrowest = _bitmaps(pattern, 0, 0)
    return len(narrowest[0]) + 2, len(narrowest) + 2


def left_out_note(pattern: Pattern, masked: bool) -> str:
    """Return the message that says a maze has no room for its pattern."""
    name = "42 pattern" if pattern == FORTY_TWO else "pattern"
    size = "%dx%d" % least_room(pattern)
    need = (f"a larger maze, with {size} free cells inside the mask"
            if masked else f"a maze of {size} or more")
    return f"the {name} needs {need}, so this one is made without it"


def place(pattern: Pattern, width: int, height: int,
          keep_open: Collection[Cell],
          outside: bytes | None) -> Placement | None:
    """Place a pattern as near to the maze's centre as possible.

    The pattern needs a ring of free cells around it, so that it cannot cut the
    maze into pieces.

    Args:
        keep_open: The cells that the pattern must not cover.
        outside: 0 for each cell inside the mask, or None if there is no mask.

    Returns:
        The placement, or None if there is no room for the pattern.

    Raises:
        MazeError: There is no mask and the pattern fits, but every position
            covers a cell of ``keep_open``.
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
    """Return the pictures to try for a pattern, the best first."""
    if isinstance(pattern, str):
        return lettering.bitmaps(pattern, width, height)
    return [pattern]


def _placements(bitmap: Bitmap, width: int, height: int,
                outside: bytes | None) -> Iterator[Placement]:
    """Yield each position where a picture fits, the most central first."""
    across, down = len(bitmap[0]) + 2, len(bitmap) + 2
    if width < across or height < down:
        return
    rows, columns = _close_enclosed(bitmap), _offsets(width, across - 2)
    # Each row becomes a bit mask with 1 for each cell outside the maze. A
    # bitwise OR can then combine whole rows at once.
    bits = [int(row[::-1].translate(_BINARY), 2)
            for row in planes.rows(outside or b"", width)]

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
    return tuple(planes.rows(cells.decode(), width))
