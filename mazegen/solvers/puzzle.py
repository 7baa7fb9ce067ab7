"""What a solver is given, and what it gives."""

from collections.abc import Generator
from typing import NamedTuple

from mazegen.paths import START, route_to, ways_out

Visits = Generator[int, None, str | None]
"""Yields each cell that it comes to; returns its way's letters, or None."""


class Puzzle(NamedTuple):
    """Walls that agree, inside a closed border, and the indexes of two cells.

    Most solvers mark each cell with the letter of the step that first led into
    it. Following those back gives a way with no cell twice.
    """

    walls: bytes
    width: int
    start: int
    goal: int

    @property
    def ways_out(self) -> list[list[tuple[int, int]]]:
        """The (step, letter) pairs that each set of wall bits allows."""
        return ways_out(self.width)

    def new_marks(self) -> bytearray:
        """Return a byte for each cell, with only the start marked."""
        marks = bytearray(len(self.walls))
        marks[self.start] = START
        return marks

    def way(self, marks: bytearray) -> str:
        """Return the letters of the way to the goal.

        Args:
            marks: From ``new_marks``, once the goal is marked.
        """
        return route_to(self.goal, self.width, marks)
