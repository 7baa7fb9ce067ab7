"""Laying out a maze: first its mask, then its ends, then its pattern."""

from collections.abc import Container
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from mazegen.base import planes
from mazegen.errors import MazeError
from mazegen.layout import ends, mask, pattern
from mazegen.layout.ends import End
from mazegen.layout.pattern import Placement
from mazegen.spec import MazeSpec
from mazegen.walls import MAX_SIDE, label

_MOST_CELLS_TRIED = 1_000_000


class Plan(NamedTuple):
    """The layout that all the mazes of one spec share, whatever the seed.

    Attributes:
        free: One byte for each cell, which is 1 if it will be a corridor.
        outside: ``FittedMask.outside``, or None if there is no mask.
        pattern: The pattern's placement, or None if no pattern was placed.
        ends: The entry and the exit. An end given as a cell is always free.
        notes: Messages that tell the user what could not be done as asked.
    """

    free: bytes
    outside: bytes | None
    pattern: Placement | None
    ends: tuple[End, End]
    notes: list[str]


def lay_out(spec: MazeSpec) -> Plan:
    """Work out the layout for a spec. The spec's seed is not used.

    Raises:
        MazeError: No maze can satisfy the spec.
    """
    width, height = spec.width, spec.height
    if width * height < 2:
        raise MazeError("a maze needs two cells, for its entry and its exit",
                        "width")
    notes: list[str] = []
    outside, both = None, [spec.entry, spec.exit]
    if spec.mask:
        outside, said = mask.fit(spec.mask, width, height)
        notes += said
        for which, (name, end) in enumerate(zip(("entry", "exit"), both)):
            if not isinstance(end, str) and outside[end[1] * width + end[0]]:
                both[which] = moved = ends.nearest_inside(
                    end, outside, width, both[1 - which])
                notes.append(f"the {name} {label(end)} is outside the mask, "
                             f"so it moves to {label(moved)}")
    free = bytearray(planes.translated(outside or bytes(width * height),
                                       planes.IS_ZERO))
    placement = None
    if spec.pattern and not spec.arcade:
        keep_open = [end for end in both if not isinstance(end, str)]
        if not spec.perfect:
            keep_open.append((width // 2, height // 2))
        placement = pattern.place(spec.pattern, width, height, keep_open,
                                  outside)
        if placement:
            placement.close_in(free, width)
        else:
            notes.append(pattern.left_out_note(spec.pattern, bool(outside)))
    if ends.FACING.keys() & both:  # This refuses a side that is too short.
        ends.choices((both[0], both[1]), outside or bytes(len(free)), width)
    return Plan(bytes(free), outside, placement, (both[0], both[1]), notes)


def lacks_own_pattern(spec: MazeSpec, notes: Container[str]) -> bool:
    """Tell whether the notes say that words or a picture were left out."""
    return (spec.pattern is not None and spec.pattern != pattern.FORTY_TWO
            and pattern.left_out_note(spec.pattern, bool(spec.mask)) in notes)


def room_needed(spec: MazeSpec) -> str:
    """Say how large a maze must be for a pattern that does not fit in it.

    The mask, the ends and a board's centre all matter, so this tries ever
    larger mazes until the pattern fits.
    """
    assert spec.pattern
    least = pattern.least_room(spec.pattern)
    width, height = max(spec.width, least[0]), max(spec.height, least[1])
    while (max(width, height) <= MAX_SIDE
           and width * height <= _MOST_CELLS_TRIED):
        with suppress(MazeError):
            if lay_out(replace(spec, width=width, height=height)).pattern:
                return f"a larger maze, such as WIDTH={width} HEIGHT={height}"
        step = 1 + min(width, height) // 20
        width, height = width + step, height + step
    return "a block of %dx%d free cells" % least
