"""The maze on screen, and the file that it is kept in."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.scene import Chart
from gfx.scene.board import Board
from mazegen import Maze, MazeGenerator, MazeSpec
from mazegen.bonus.config.overrides import Overrides
from mazegen.bonus.library.maze import SeededMaze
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


@dataclass(eq=False)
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
    _chart: Chart | None = field(default=None, init=False)
    _path: Layer | None = field(default=None, init=False)

    @property
    def chart(self) -> Chart:
        """The maze, ready to be drawn."""
        return self._chart or self.prepared().chart

    @property
    def path(self) -> Layer:
        """The layer that draws the maze's solution."""
        return self._path or self.prepared().path

    def prepared(self, progress: Progress = ignore,
                 board: Board | None = None) -> "Document":
        """Make the chart and the path now, so that no frame has to wait.

        A maze of the plain session has its ``board`` already.
        """
        if self._chart is None:
            chart = chart_of(self.maze, progress, board)
            self._path, self._chart = chart.stored_path(), chart
        return self

    @classmethod
    def of(cls, maze: SeededMaze, generator: MazeGenerator) -> "Document":
        """Return the document of the maze that a generator has just made."""
        return cls(maze, len(maze.letters),
                   replace(generator.spec, seed=maze.seed), generator.spec,
                   tuple(generator.notes))
