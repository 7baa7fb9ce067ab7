"""The maze on screen, and the file that it is kept in."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import mazegen
from gfx.scene.board import Board
from gfx.scene.layers import Line
from mazegen import Cell, Maze, MazeError, MazeGenerator, MazeSpec, Progress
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

    @property
    def size(self) -> tuple[int, int]:
        """The maze's width and height."""
        return self.maze.width, self.maze.height

    def require(self, end: str, purpose: str) -> Cell:
        """Return the "entry" or the "exit"; raise if the file lacks it."""
        cell: Cell | None = getattr(self.maze, end)
        if cell is None:
            raise MazeError(f"this file has no {end} {purpose}")
        return cell

    def facts(self) -> list[str]:
        """List what the status line says about this maze."""
        spec, steps = self.spec, len(self.maze.solution)
        origin = [spec.algorithm, "perfect" if spec.perfect else "board",
                  f"seed {spec.seed}"] if spec else ["loaded file"]
        return ["%dx%d" % self.size, *origin,
                f"path {steps}" if steps else "no path"]

    def prepared(self) -> "Document":
        """Compute the board and the path now, so that no frame has to."""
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
    def loaded(cls, maze: Maze, report: mazegen.Report,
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

    def changed_to(self, maze: Maze, progress: Progress) -> "Document":
        """Return the document of an edited copy of this maze."""
        maze, spec = mazegen.solved(maze, progress), self.next_spec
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
