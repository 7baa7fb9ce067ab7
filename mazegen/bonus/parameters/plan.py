"""Laying out a maze: which cells are free to become corridors."""

from typing import NamedTuple

from mazegen.bonus.parameters.parameters import End
from mazegen.pattern import Placement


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
