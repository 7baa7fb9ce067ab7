"""The input and the output of a solver."""

from collections.abc import Generator
from typing import NamedTuple

from mazegen.base.paths import START, route_to, ways_out

Visits = Generator[int, None, str | None]
"""A solver yields each visited cell, then returns a path's letters or None."""


class Puzzle(NamedTuple):
    """A maze's walls, and the indexes of the start and the goal.

    Neighbouring cells must agree about the wall between them, and the outer
    border must be closed.

    Most solvers mark each cell with the letter of the step that first entered
    it. Following the marks back from the goal gives a path that repeats no
    cell.
    """

    walls: bytes
    width: int
    start: int
    goal: int

    @property
    def ways_out(self) -> list[list[tuple[int, int]]]:
        """A lookup table from wall bits to the open (step, letter) pairs."""
        return ways_out(self.width)

    def new_marks(self) -> bytearray:
        """Return a byte for each cell, with only the start marked."""
        marks = bytearray(len(self.walls))
        marks[self.start] = START
        return marks

    def way(self, marks: bytearray) -> str:
        """Return the letters of the path from the start to the goal.

        ``marks`` comes from ``new_marks``. The goal must already be marked.
        """
        return route_to(self.goal, self.width, marks)
