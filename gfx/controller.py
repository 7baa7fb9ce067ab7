"""The current maze and view, and what each action does to them."""

from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from gfx import console
from gfx.board import ViewState
from gfx.palette import WALLS
from mazegen import GeneratedMaze, Maze, MazeError, MazeGenerator, Report
from mazegen.formats.config import Overrides
from mazegen.formats.files import write_file
from mazegen.progress import Progress


class MazeFile(NamedTuple):
    """The file of the maze on screen, and the files never to write over."""

    path: str
    keep: tuple[str, ...]
    is_loaded: bool = False
    overrides: Overrides = Overrides()


class Draft(NamedTuple):
    """A new maze that is not yet saved or shown, and what made it."""

    maze: GeneratedMaze
    generator: MazeGenerator


class Controller:
    """The state under both front ends. Its maze is always its file's."""

    def __init__(self, maze: Maze, shortest: int | None,
                 generator: MazeGenerator | None, file: MazeFile,
                 view: ViewState) -> None:
        """Start on a maze whose shortest path has ``shortest`` steps."""
        self.maze = maze
        self.shortest = shortest
        self.file = file
        self.view = view
        self._generator = generator

    @property
    def generator(self) -> MazeGenerator:
        """What makes the next maze."""
        if self._generator is None:
            raise MazeError("no maze can be made in a single cell")
        return self._generator

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.view = replace(self.view, show_path=not self.view.show_path)

    def rotate_colour(self) -> None:
        """Give the walls their next colour."""
        self.view = replace(
            self.view, wall_colour=(self.view.wall_colour + 1) % len(WALLS))

    def draft(self, progress: Progress, *, perfect: bool | None = None,
              algorithm: str | None = None) -> Draft:
        """Make the next maze. This is the slow part, and changes nothing."""
        generator = self.generator.varied(perfect=perfect, algorithm=algorithm)
        return Draft(generator.generate(progress), generator)

    def adopt(self, draft: Draft) -> str:
        """Save a draft and, if that works, show it; say where it went."""
        if self.file.is_loaded:
            outcome = f"new maze in memory only: {self.file.path} is untouched"
            for note in (*draft.generator.notes, outcome):
                console.say(note)
        else:
            save(draft.maze, self.file)
            outcome = f"new maze saved to {self.file.path}"
        self.maze, self._generator = draft
        self.shortest = len(draft.maze.solution)
        spec = replace(draft.generator.spec, seed=draft.maze.seed or 0)
        self.view = replace(self.view, spec=spec)
        console.say(self.file.overrides.line(spec))
        return outcome


def save(maze: Maze, file: MazeFile) -> None:
    """Write a maze to its file."""
    write_file(file.path, maze.to_text().encode(), file.keep)


def generator_like(maze: Maze, report: Report,
                   seed: int | None) -> MazeGenerator | None:
    """Return a generator of mazes as like a loaded one as it allows."""
    for (entry, exit), perfect in product(
            [(maze.entry, maze.exit), (None, None)], [not report.loops, True]):
        with suppress(MazeError):
            return MazeGenerator(maze.width, maze.height, entry, exit,
                                 perfect, seed)
    return None
