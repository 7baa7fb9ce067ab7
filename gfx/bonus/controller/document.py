"""The maze on screen, and the file that it is kept in."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from gfx import bonuses
from gfx.scene.board import Board, board_of
from mazegen import Maze, MazeGenerator, MazeSpec
from mazegen.config.overrides import Overrides
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore


class MazeFile(NamedTuple):
    """The file of the maze on screen.

    Attributes:
        is_loaded: Whether the file came from ``--load``, and so is read-only.
        overrides: The settings to include in the line that reproduces a maze.
    """

    path: str
    is_loaded: bool = False
    overrides: Overrides = Overrides()

    def line_of(self, document: "Document") -> str:
        """Return the line that reproduces a maze, or "" if it has no spec."""
        spec = document.spec
        return self.overrides.line(spec, document.notes) if spec else ""


@dataclass(frozen=True)
class Document:
    """A maze to be shown, and what is known about it.

    Attributes:
        maze: The maze, repaired for drawing if its file had faults.
        shortest: The length of a shortest path, or None if there is no path.
        spec: The spec that reproduces the maze, or None if the maze was
            loaded or edited.
        next_spec: The spec for the next maze, or None if there cannot be one.
        notes: Warnings for the user, such as a setting that could not be met.
        verdict: The rules that it breaks, if it was changed by hand.
    """

    maze: Maze
    shortest: int | None
    spec: MazeSpec | None
    next_spec: MazeSpec | None
    notes: tuple[str, ...] = ()
    verdict: str = ""

    @property
    def is_plain(self) -> bool:
        """Whether the maze is one that the subject asks for."""
        return self.spec is not None and self.spec.is_plain

    @cached_property
    def board(self) -> Board:
        """The board of a plain maze."""
        return board_of(self.maze)

    @cached_property
    def chart(self) -> "bonuses.scene.Chart":
        """The maze, ready for the bonus to draw."""
        if self.is_plain:
            return bonuses.square_chart.SquareChart.of(self.maze, self.board)
        return bonuses.charts.chart_of(self.maze)

    @cached_property
    def path(self) -> "bonuses.layers.Layer":
        """The layer that draws the maze's solution."""
        return self.chart.stored_path()

    def facts(self) -> list[str]:
        """List what the status line says about this maze."""
        spec, maze = self.spec, self.maze
        if not (spec and spec.is_plain):
            return bonuses.facts.facts_of(self)
        return [f"{maze.width}x{maze.height}", spec.algorithm,
                "perfect" if spec.perfect else "board", f"seed {spec.seed}",
                f"path {len(maze.letters)}"]

    def prepared(self, progress: Progress = ignore) -> "Document":
        """Compute the chart and the path now, so that no frame has to wait."""
        if self.is_plain:
            _ = self.board
            return self
        # This is where a cached property keeps its value.
        if "chart" not in vars(self):
            vars(self)["chart"] = bonuses.charts.chart_of(self.maze, progress)
        _ = self.path
        return self

    @classmethod
    def of(cls, maze: SeededMaze, generator: MazeGenerator) -> "Document":
        """Return the document of the maze that a generator has just made."""
        return cls(maze, len(maze.letters),
                   replace(generator.spec, seed=maze.seed), generator.spec,
                   tuple(generator.notes))
