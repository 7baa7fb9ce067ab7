"""The maze on screen, and the file that it is kept in."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import mazegen
from gfx.scene.charts import chart_of, path_of
from gfx.scene.picture import Chart, Trace
from gfx.scene.square_chart import SquareChart
from gfx.scene.tilemap import TileMap
from mazegen import TILINGS, Cell, Maze, MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.analysis.repair import drawable, outlined
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.config.overrides import Overrides
from mazegen.floor_plan import SQUARE
from mazegen.progress import Progress, ignore
from mazegen.rules import loops_lacking
from mazegen.walls import CLOSED

NO_FAULT = "all rules kept"
_RULES = {
    "incoherent-walls": "a one-sided wall", "open-border": "an open border",
    "disconnected": "cells cut off", "open-area": "an open 3x3 block",
}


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

    @cached_property
    def chart(self) -> Chart:
        """The maze, ready to be drawn."""
        return chart_of(self.maze)

    @property
    def has_squares(self) -> bool:
        """Whether the cells are plain squares."""
        return self.maze.tiling == SQUARE

    @property
    def tilemap(self) -> TileMap:
        """The tiles of a maze that is known to have square cells."""
        assert isinstance(self.chart, SquareChart)
        return self.chart.tilemap

    @cached_property
    def path(self) -> Trace:
        """The line that draws the maze's solution."""
        return path_of(self.chart)

    @property
    def size(self) -> tuple[int, int]:
        """The maze's width and height."""
        return self.maze.width, self.maze.height

    def require(self, end: str, purpose: str) -> Cell:
        """Return the "entry" or "exit" cell; raise if the maze has none."""
        cell: Cell | None = getattr(self.maze, end)
        if cell is None:
            raise MazeError(f"this file has no {end} {purpose}")
        return cell

    def require_squares(self, purpose: str) -> None:
        """Raise ``MazeError`` unless the cells are plain squares."""
        if not self.has_squares:
            presses = len(TILINGS) - TILINGS.index(self.maze.tiling)
            times = "once" if presses == 1 else f"{presses} times"
            raise MazeError(f"{purpose} needs square cells: press X {times}")

    def facts(self) -> list[str]:
        """List what the status line says about this maze."""
        spec, steps = self.spec, len(self.maze.letters)
        origin = ["edited" if self.verdict else "loaded file"]
        if spec:
            kind = [spec.algorithm, "perfect" if spec.perfect else "board"]
            origin = [*(["arcade board"] if spec.arcade else kind),
                      f"seed {spec.seed}"]
        tiling = "" if self.has_squares else f", {self.maze.tiling}"
        return [self.maze.geometry.size_in_words + tiling, *origin,
                f"path {steps}" if steps else "no path"]

    def prepared(self, progress: Progress = ignore) -> "Document":
        """Compute the chart and the path now, so that no frame has to wait."""
        if "chart" not in vars(self):
            vars(self)["chart"] = chart_of(self.maze, progress)
        _ = self.path
        return self

    @classmethod
    def generated(cls, generator: MazeGenerator,
                  progress: Progress) -> "Document":
        """Generate the next maze, and return its document."""
        maze = generator.generate(progress)
        return cls(maze, len(maze.letters),
                   replace(generator.spec, seed=maze.seed), generator.spec,
                   tuple(generator.notes))

    @classmethod
    def loaded(cls, maze: Maze, seed: int | None) -> "Document":
        """Return the document of a loaded maze, repaired for drawing.

        ``seed`` is for the first maze generated afterwards; None means random.
        """
        notes, faults = list(maze.notes), []
        shortest = len(maze.letters) or None
        # Other forms than our own two need not obey our rules.
        if maze.format == "hex" or maze.tiling != SQUARE:
            report = mazegen.analyse(maze)
            shortest = report.solution_length
            faults = [f"{each.code}: {each.message}"
                      for each in report.problems]
            if shortest and not maze.letters:
                maze = with_shortest_path(maze)
                notes.append("the file has no path, so a shortest one is "
                             "shown")
        else:
            notes += (each.message for each in maze.file_problems)
            if not shortest:
                notes.append("there is no way from the entry to the exit")
        settle = drawable if faults else outlined
        return cls(settle(maze), shortest, None,
                   _spec_like(maze, not has_loops(maze), seed),
                   (*faults, *notes))

    def changed_to(self, maze: Maze, by_hand: bool,
                   progress: Progress) -> "Document":
        """Return the document of an edited copy of this maze."""
        maze, spec = with_shortest_path(maze, progress), self.next_spec
        if spec and maze.entry and maze.exit and (maze.entry, maze.exit) != (
                self.maze.entry, self.maze.exit):
            with suppress(MazeError):  # New mazes keep the ends, if they can.
                spec = MazeGenerator.from_spec(replace(
                    spec, entry=maze.entry, exit=maze.exit)).spec
        verdict = _verdict(maze, not spec or spec.perfect) if by_hand else ""
        return Document(maze, len(maze.letters) or None, None, spec,
                        verdict=verdict)


def _verdict(maze: Maze, perfect: bool) -> str:
    """Name the rules that a maze breaks, as a perfect maze or as a board."""
    report = mazegen.analyse(maze)
    faults = [] if maze.letters else ["no way to the exit"]
    faults += (_RULES[each.code] for each in report.problems
               if each.code in _RULES)
    if perfect and report.loops:
        faults.append(f"{report.loops} loop{'s' * (report.loops > 1)}")
    elif not perfect and report.dead_ends:
        faults.append(f"{report.dead_ends} dead end"
                      + "s" * (report.dead_ends > 1))
    elif not (perfect or faults or report.kind == "board"):
        faults.append("too few loops" if loops_lacking(report.loops)
                      else "a closed corner or centre")
    return ", ".join(faults) or NO_FAULT


def has_loops(maze: Maze) -> bool:
    """Tell whether a maze has more passages than a tree of its cells."""
    if maze.tiling != SQUARE:
        return len(maze.edges()) >= len(maze.cells())
    walls = maze.squares.barriers
    openings = sum((4 - bits.bit_count()) * walls.count(bits)
                   for bits in range(CLOSED))
    return openings // 2 >= len(walls) - walls.count(CLOSED) > 0


def _spec_like(maze: Maze, perfect: bool, seed: int | None) -> MazeSpec | None:
    """Return the valid spec closest to a maze, or None if there is none."""
    for (entry, exit), mode in product(
            [(maze.entry, maze.exit), (None, None)], [perfect, True]):
        with suppress(MazeError):
            return MazeGenerator(maze.width, maze.height, entry, exit, mode,
                                 seed, tiling=maze.tiling).spec
    return None
