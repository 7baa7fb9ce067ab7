"""Placing any pattern, also in a maze that has a mask.

``mazegen.pattern`` chooses among the places. This module offers it the forms
of a pattern, and only those places that lie inside the mask.
"""

from collections.abc import Container, Iterable, Iterator

from mazegen.arguments import wrong
from mazegen.bonus import planes
from mazegen.bonus.masks import regions
from mazegen.bonus.masks.bitmap import as_bitmap, to_plane
from mazegen.bonus.parameters.parameters import Pattern
from mazegen.bonus.patterns import lettering
from mazegen.pattern import (
    FORTY_TWO, Bitmap, Placement, always_in_the_way, nearest_place,
    no_room_note, room_for, starts, wanted_place,
)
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
    return room_for(_narrowest(pattern))


def _narrowest(pattern: Pattern) -> Bitmap:
    """Return the narrowest form of a pattern."""
    *_, narrowest = _bitmaps(pattern, 0, 0)
    return narrowest


def left_out_note(pattern: Pattern, masked: bool) -> str:
    """Return the message that says a maze has no room for its pattern."""
    name = "42 pattern" if pattern == FORTY_TWO else "pattern"
    if not masked:
        return no_room_note(name, _narrowest(pattern))
    width, height = least_room(pattern)
    return (f"the {name} needs a larger maze, with {width}x{height} free "
            "cells inside the mask, so this one is made without it")


def place_any(pattern: Pattern, width: int, height: int,
              keep_open: list[Cell],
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
        across, down = room_for(bitmap)
        if width < across or height < down:
            continue
        had_room = True
        wanted = wanted_place(_close_enclosed(bitmap), width, height)
        places = _places(wanted, width, height, outside)
        if placement := nearest_place(wanted, places, keep_open):
            return placement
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


def _places(wanted: Placement, width: int, height: int,
            outside: bytes | None) -> dict[int, Iterable[int]]:
    """Return the lefts at which a picture fits, for each of its tops."""
    across, down = room_for(wanted.rows)
    lefts = starts(wanted.left, across - 2, width)
    # For speed, each row becomes an integer with a set bit for each cell
    # outside the maze. A bitwise OR can then combine whole rows at once.
    outside_rows = [int(row[::-1].translate(_BINARY), 2)
                    for row in planes.rows(outside or b"", width)]
    whole_width = (1 << across) - 1

    def lefts_at(top: int) -> Iterator[int]:
        """Yield the lefts at which no cell of the ring is outside."""
        blocked = 0
        for row in outside_rows[top - 1:top - 1 + down]:
            blocked |= row
        if blocked and "0" * across not in f"{blocked:0{width}b}":
            return  # No gap is wide enough.
        for left in lefts:
            if not (blocked >> (left - 1)) & whole_width:
                yield left

    return {top: lefts_at(top) for top in starts(wanted.top, down - 2, height)}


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


def gaps_of(placement: Placement | None) -> frozenset[Cell]:
    """Return the cells in the gaps of a pattern's letters, if it has any."""
    if placement is None:
        return frozenset()
    return frozenset(
        (x, y) for y, row in enumerate(placement.rows, placement.top)
        if lettering.GAP in row
        for x, mark in enumerate(row, placement.left) if mark == lettering.GAP)


def was_left_out(pattern: Pattern | None, masked: bool,
                 notes: Container[str]) -> bool:
    """Tell whether the notes say that words or a picture were left out."""
    return (pattern is not None and pattern != FORTY_TWO
            and left_out_note(pattern, masked) in notes)
