"""The maze on screen, and the file that it is kept in."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import mazegen
from gfx.scene.board import Board
from gfx.scene.layers import Line
from mazegen import (
    CLOSED, Cell, Maze, MazeError, MazeGenerator, MazeSpec, Progress,
)
from mazegen.config import Overrides


class MazeFile(NamedTuple):
    """The file of the maze on screen.

    Attributes:
        path: Its name.
        keep: The files that must never be written over.
        is_loaded: Whether it is somebody else's, and so is only read.
        overrides: What the line that makes a maze again has to say.
    """

    path: str
    keep: tuple[str, ...] = ()
    is_loaded: bool = False
    overrides: Overrides = Overrides()

    def line_of(self, document: "Document") -> str:
        """Return the line that makes a maze again; none for a loaded one.

        Args:
            document: The maze.
        """
        return self.overrides.line(document.spec) if document.spec else ""


@dataclass(frozen=True)
class Document:
    """A maze to be shown, and what is known of it.

    Attributes:
        maze: The maze, with any faults of its file settled.
        shortest: The steps of a shortest path; None if there is no way.
        spec: What makes it again; None if it was loaded.
        next_spec: What makes the maze after it; None if nothing can.
        notes: What could not be as the spec asked.
    """

    maze: Maze
    shortest: int | None
    spec: MazeSpec | None
    next_spec: MazeSpec | None
    notes: tuple[str, ...] = ()

    @cached_property
    def board(self) -> Board:
        """The maze's tiles."""
        return Board.of(self.maze)

    @cached_property
    def path(self) -> Line:
        """The line of its solution."""
        return Line.of_path(self.board)

    def prepared(self) -> "Document":
        """Return this document, with those two made: no frame has the time."""
        _ = self.path
        return self

    @classmethod
    def generated(cls, generator: MazeGenerator,
                  progress: Progress) -> "Document":
        """Return a generator's next maze.

        Args:
            generator: What makes it.
            progress: Is told the share done.
        """
        maze = generator.generate(progress)
        return cls(maze, len(maze.solution),
                   replace(generator.spec, seed=maze.seed), generator.spec,
                   tuple(generator.notes))

    @classmethod
    def loaded(cls, maze: Maze, report: "mazegen.Report",
               seed: int | None) -> "Document":
        """Return a file's maze, with its faults settled.

        Args:
            maze: What the file says.
            report: Its analysis.
            seed: That of the first new maze; None for any.
        """
        notes: tuple[str, ...] = ()
        if not maze.solution and report.solution_length:
            maze = mazegen.solved(maze)
            notes = ("the file has no path, so a shortest one is shown",)
        settle = mazegen.drawable if report.problems else mazegen.outlined
        return cls(settle(maze), report.solution_length, None,
                   _spec_like(maze, not report.loops, seed), notes)

    def with_ends(self, entry: Cell | None, exit: Cell | None,
                  progress: Progress) -> "Document":
        """Return a loaded maze with other ends, and a shortest path.

        Args:
            entry: The new entry.
            exit: The new exit.
            progress: Is told the share done.

        Raises:
            MazeError: A moved end is a fully closed cell.
        """
        old = self.maze.entry, self.maze.exit
        if (entry, exit) == old:
            return self
        if any(end and end not in old and self.maze.walls[
                self.maze.index_of(end)] == CLOSED for end in (entry, exit)):
            raise MazeError("that cell is closed on all sides")
        maze = mazegen.solved(replace(self.maze, entry=entry, exit=exit),
                              progress)
        spec = self.next_spec
        return Document(maze, len(maze.solution) or None, None,
                        spec and _spec_like(maze, spec.perfect, spec.seed))


def _spec_like(maze: Maze, perfect: bool, seed: int | None) -> MazeSpec | None:
    """Return the spec of a maze as like a loaded one as is possible."""
    for (entry, exit), mode in product(
            [(maze.entry, maze.exit), (None, None)], [perfect, True]):
        with suppress(MazeError):
            return MazeGenerator(maze.width, maze.height, entry, exit, mode,
                                 seed).spec
    return None
