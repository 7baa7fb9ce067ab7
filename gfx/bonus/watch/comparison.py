"""The figures of a search, and the table that compares all the solvers."""

from collections.abc import Sequence
from typing import NamedTuple

from gfx.controller.document import Document
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import Box, Span
from mazegen import MazeError, Search, solve
from mazegen.progress import Progress, portion


class Score(NamedTuple):
    """How one solver did. ``way`` is None if it found no way."""

    cells: int
    visits: int
    way: int | None

    @classmethod
    def of(cls, search: Search) -> "Score":
        """Return the score of a search."""
        return cls(search.cells_visited, len(search.visited),
                   None if search.letters is None else len(search.letters))

    def describe(self, solver: str, shortest: int | None, so_far: int) -> str:
        """Return the status line, when some cells have been visited so far."""
        part = "" if so_far == self.cells else f"{so_far} of "
        way = "no way" if self.way is None else f"way {self.way}"
        return (f"{solver}: {part}{self.cells} cells visited, {way}, "
                f"shortest {'none' if shortest is None else shortest}")


def compare(document: Document, solvers: Sequence[str],
            progress: Progress) -> Box:
    """Run every solver, and return the table of their scores."""
    rows = [[Span(word, FAINT_TEXT)
             for word in ("solver", "cells", "visits", "way")]]
    for done, solver in enumerate(solvers):
        try:
            search = solve(document.maze, solver, progress=portion(
                progress, done / len(solvers), (done + 1) / len(solvers)))
            figures = list(map(_number, Score.of(search)))
        except MazeError:  # A plug-in failed. The S key shows the reason.
            figures = [Span(""), Span(""), Span("failed")]
        rows.append([Span(solver, ACCENT), *figures])
    rows.append([Span("shortest", FAINT_TEXT), Span(""), Span(""),
                 _number(document.shortest)._replace(ink=FAINT_TEXT)])
    return Box(rows, "<>>>")


def _number(number: int | None) -> Span:
    """Return a number as the table shows it."""
    return Span("none" if number is None else f"{number:,}")
