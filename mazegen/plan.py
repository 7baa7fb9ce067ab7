"""Laying out a maze: which cells are free to become corridors."""

from typing import NamedTuple

from mazegen.pattern import FORTY_TWO, Placement, no_room_note, place, room_for
from mazegen.spec import End, MazeSpec
from mazegen.walls import Cell


class Plan(NamedTuple):
    """The layout that all the mazes of one spec share, whatever the seed.

    Attributes:
        free: One byte for each cell, which is 1 if it will be a corridor.
        pattern: The pattern's placement, or None if no pattern was placed.
        ends: The entry and the exit. An end given as a cell is always free.
        notes: Messages that tell the user what could not be done as asked.
        outside: The same as ``Maze.outside``.
    """

    free: bytes
    pattern: Placement | None
    ends: tuple[End, End]
    notes: list[str]
    outside: bytes | None = None

    @property
    def confinement(self) -> str:
        """The words of an error that say what takes up a maze's room."""
        if self.outside:
            return " inside its mask"
        return " beside its pattern" if self.pattern else ""


def lay_out(spec: MazeSpec) -> Plan:
    """Make all the cells free, except for those of the 42.

    Raises:
        MazeError: The 42 fits, but always covers a cell that must stay open.
    """
    free = bytearray([1]) * (spec.width * spec.height)
    ends = spec.entry, spec.exit
    placement = None
    notes = []
    if spec.pattern:
        rows = FORTY_TWO
        least_width, least_height = room_for(rows)
        if spec.width >= least_width and spec.height >= least_height:
            placement = place(rows, spec.width, spec.height,
                              cells_to_keep_open(spec, ends))
            placement.close_in(free, spec.width)
        else:
            need = f"a maze of {least_width}x{least_height} or more"
            notes.append(no_room_note("42 pattern", need))
    return Plan(bytes(free), placement, ends, notes)


def cells_to_keep_open(spec: MazeSpec, ends: tuple[End, End]) -> list[Cell]:
    """Return the cells that a pattern must not cover."""
    cells = [end for end in ends if not isinstance(end, str)]
    if not spec.perfect:  # A game's player starts at the centre of a board.
        cells.append((spec.width // 2, spec.height // 2))
    return cells
