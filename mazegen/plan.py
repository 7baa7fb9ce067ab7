"""Laying out a maze: first its mask, then its ends, then its pattern."""

from typing import NamedTuple

from mazegen import pattern, planes
from mazegen.bonus.ends import end_words
from mazegen.bonus.ends.end_words import End
from mazegen.bonus.masks import fitting
from mazegen.errors import MazeError
from mazegen.pattern import Placement
from mazegen.walls import label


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

    @property
    def confinement(self) -> str:
        """The words of an error that say what takes up a maze's room."""
        if self.outside:
            return " inside its mask"
        return " beside its pattern" if self.pattern else ""


def lay_out(width: int, height: int, wanted_ends: tuple[End, End],
            outline: fitting.Mask | None, picture: pattern.Pattern | None,
            perfect: bool) -> Plan:
    """Work out which cells a maze may use.

    Raises:
        MazeError: No maze can have this layout.
    """
    if width * height < 2:
        raise MazeError("a maze needs two cells, for its entry and its exit",
                        "width")
    notes: list[str] = []
    outside, centre = None, (width // 2, height // 2)
    both = [centre if end == "centre" else end for end in wanted_ends]
    end_words.check_different(*both)
    if outline:
        outside, said = fitting.fit(outline, width, height)
        notes += said
        for which, (name, end) in enumerate(zip(("entry", "exit"), both)):
            if not isinstance(end, str) and outside[end[1] * width + end[0]]:
                both[which] = moved = end_words.nearest_inside(
                    end, outside, width, both[1 - which])
                notes.append(f"the {name} {label(end)} is outside the mask, "
                             f"so it moves to {label(moved)}")
    free = bytearray(planes.translated(outside or bytes(width * height),
                                       planes.IS_ZERO))
    placement = None
    if picture:
        keep_open = [end for end in both if not isinstance(end, str)]
        if not perfect:
            keep_open.append(centre)
        placement = pattern.place(picture, width, height, keep_open, outside)
        if placement:
            placement.close_in(free, width)
        else:
            notes.append(pattern.left_out_note(picture, bool(outside)))
    if end_words.FACING.keys() & both:  # This refuses a side that is too short.
        end_words.choices((both[0], both[1]), outside or bytes(len(free)), width)
    return Plan(bytes(free), outside, placement, (both[0], both[1]), notes)
