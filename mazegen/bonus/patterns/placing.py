"""Placing any pattern, also in a maze that has a mask.

The positions are tried in the order of ``mazegen.pattern.place``. A pattern or
a mask may be huge, so this search goes on only as far as it has to.
"""

import heapq
from collections.abc import Collection, Container, Iterable, Iterator

from mazegen import planes
from mazegen.arguments import wrong
from mazegen.bonus.masks import regions
from mazegen.bonus.masks.bitmap import as_bitmap, to_plane
from mazegen.bonus.patterns import lettering
from mazegen.pattern import (
    FORTY_TWO, Bitmap, Pattern, Placement, always_in_the_way, no_room_note,
    room_for,
)
from mazegen.spec import MazeSpec
from mazegen.walls import Cell

_BINARY = b"0" + b"1" * 255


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
    return room_for(narrowest)


def left_out_note(pattern: Pattern, masked: bool) -> str:
    """Return the message that says a maze has no room for its pattern."""
    name = "42 pattern" if pattern == FORTY_TWO else "pattern"
    size = "%dx%d" % least_room(pattern)
    if masked:
        return no_room_note(
            name, f"a larger maze, with {size} free cells inside the mask")
    return no_room_note(name, f"a maze of {size} or more")


def place_any(pattern: Pattern, width: int, height: int,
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
    raise always_in_the_way(name)


def _bitmaps(pattern: Pattern, width: int, height: int) -> Iterable[Bitmap]:
    """Return the pictures to try for a pattern, the best first."""
    if isinstance(pattern, str):
        return lettering.bitmaps(pattern, width, height)
    return [pattern]


def _placements(bitmap: Bitmap, width: int, height: int,
                outside: bytes | None) -> Iterator[Placement]:
    """Yield each position where a picture fits, the most central first."""
    across, down = room_for(bitmap)
    if width < across or height < down:
        return
    rows, columns = _close_enclosed(bitmap), _offsets(width, across - 2)
    # For speed, each row becomes an integer with a set bit for each cell
    # outside the maze. A bitwise OR can then combine whole rows at once.
    outside_rows = [int(row[::-1].translate(_BINARY), 2)
                    for row in planes.rows(outside or b"", width)]
    whole_width = (1 << across) - 1

    def positions_at(rise: int, top: int) -> Iterator[tuple[int, int, int]]:
        """Yield the distance, top and left of each free position in a row."""
        blocked = 0
        for row in outside_rows[top - 1:top - 1 + down]:
            blocked |= row
        if blocked and "0" * across not in f"{blocked:0{width}b}":
            return  # No gap is wide enough.
        for run, left in columns:
            if not (blocked >> (left - 1)) & whole_width:
                yield rise + run, top, left

    # Each row's positions come nearest first, and merging keeps that order.
    by_row = [positions_at(rise, top)
              for rise, top in _offsets(height, down - 2)]
    for _, top, left in heapq.merge(*by_row):
        yield Placement(rows, left, top)


def _offsets(maze_side: int, picture_side: int) -> list[tuple[int, int]]:
    """List (squared distance from the centre, offset), nearest first."""
    centred = maze_side // 2 - picture_side // 2
    return sorted(((offset - centred) ** 2, offset)
                  for offset in range(1, maze_side - picture_side))


def _close_enclosed(bitmap: Bitmap) -> Bitmap:
    """Close the cells that cannot be reached from outside the picture."""
    width, cells = len(bitmap[0]), bytearray("".join(bitmap).encode())
    is_open = to_plane(bitmap, "#").translate(planes.IS_ZERO)
    regions.fill(cells, regions.enclosed(is_open, width), ord("#"))
    return tuple(planes.rows(cells.decode(), width))


def surroundings(placement: Placement) -> Iterator[Cell]:
    """Yield the cells in a pattern's bounding box, and the ring around it."""
    rows, left, top = placement
    for y in range(top - 1, top + len(rows) + 1):
        for x in range(left - 1, left + len(rows[0]) + 1):
            yield x, y


def lacks_own_pattern(spec: MazeSpec, notes: Container[str]) -> bool:
    """Tell whether the notes say that words or a picture were left out."""
    return (spec.pattern is not None and spec.pattern != FORTY_TWO
            and left_out_note(spec.pattern, bool(spec.mask)) in notes)
