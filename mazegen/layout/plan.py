"""Laying a maze out: its mask, then its ends, then its pattern."""

from typing import NamedTuple

from mazegen import planes
from mazegen.errors import MazeError
from mazegen.layout import ends, mask, pattern
from mazegen.layout.ends import End
from mazegen.layout.pattern import Placement
from mazegen.spec import MazeSpec
from mazegen.walls import label


class Plan(NamedTuple):
    """All that the mazes of one spec share, whatever their seeds.

    Attributes:
        free: For each cell, 1 if it is to be a corridor.
        outside: The mask's ``FittedMask.outside``, if there is a mask.
        pattern: Where the pattern is, if it is anywhere.
        ends: The entry and the exit; those that are cells are free.
        notes: Sentences for the user, on what could not be as asked.
    """

    free: bytes
    outside: bytes | None
    pattern: Placement | None
    ends: tuple[End, End]
    notes: list[str]


def lay_out(spec: MazeSpec) -> Plan:
    """Return the plan of a spec's mazes.

    Args:
        spec: What to lay out; its seed plays no part.

    Raises:
        MazeError: No maze fits it.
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
    free = bytearray((outside or bytes(width * height)).translate(
        planes.IS_ZERO))
    placement = None
    if spec.pattern:
        keep_open = [end for end in both if not isinstance(end, str)]
        if not spec.perfect:
            keep_open.append((width // 2, height // 2))
        placement = pattern.place(spec.pattern, width, height, keep_open,
                                  outside)
        if placement:
            placement.close_in(free, width)
        else:
            notes.append(pattern.left_out_note(spec.pattern, bool(outside)))
    return Plan(bytes(free), outside, placement, (both[0], both[1]), notes)
