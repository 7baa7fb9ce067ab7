"""The figures of a search, and the table that compares all the solvers."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from gfx.bonus.controller.document import Document
from gfx.bonus.scene.words import Box
from gfx.scene.palette import ACCENT, FAINT_TEXT
from gfx.scene.words import Span
from mazegen import MazeError, Search, solve
from mazegen.progress import Progress, portion


class Score(NamedTuple):
    """How one solver did. ``way`` and ``cost`` are None if it found no way."""

    cells: int
    visits: int
    way: int | None
    cost: int | None

    @classmethod
    def of(cls, search: Search) -> "Score":
        """Return the score of a search."""
        way = None if search.letters is None else len(search.letters)
        # Without mud, every step costs 1.
        return cls(search.cells_visited, len(search.visited), way,
                   search.cost if search.maze.mud_plane else way)

    def describe(self, solver: str, document: Document, cells: int,
                 visits: int) -> str:
        """Return the status line, after so many cells and visits.

        It says nothing of the way until the search is over.
        """
        part = "" if cells == self.cells else f"{cells} of "
        visited = f"{solver}: {part}{self.cells} cells visited"
        if visits < self.visits:
            return visited
        if self.way is None:
            return f"{visited}, no way, shortest {document.shortest or 'none'}"
        if document.maze.mud_plane:
            return f"{visited}, way {self.way}, cost {self.cost}"
        return f"{visited}, way {self.way}, shortest {document.shortest}"


def compare(document: Document, solvers: Sequence[str],
            progress: Progress) -> Box:
    """Run every solver, and return the table of their scores."""
    rows = [[Span(word, FAINT_TEXT)
             for word in ("solver", "cells", "visits", "way", "cost")]]
    costs = []
    for done, solver in enumerate(solvers):
        try:
            score = Score.of(solve(document.maze, solver, progress=portion(
                progress, done / len(solvers), (done + 1) / len(solvers))))
            figures = list(map(_number, score))
            if score.cost is not None:
                costs.append(score.cost)
        except MazeError:  # A plug-in failed. The S key shows the reason.
            figures = [Span(""), Span(""), Span("failed"), Span("")]
        rows.append([Span(solver, ACCENT), *figures])
    has_mud = bool(document.maze.mud_plane)
    least = [Span("least" if has_mud else "shortest"), Span(""), Span(""),
             _number(document.shortest), _number(min(costs, default=None))]
    rows.append([replace(span, ink=FAINT_TEXT) for span in least])
    if has_mud:
        return Box(rows, "<>>>>")
    return Box([row[:-1] for row in rows], "<>>>")


def _number(number: int | None) -> Span:
    """Return a number as the table shows it."""
    return Span("none" if number is None else f"{number:,}")
