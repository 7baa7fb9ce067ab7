"""The report on a maze: what kind it is, and what is wrong with it."""

from dataclasses import asdict, dataclass, field, replace
from typing import Any

from mazegen.bonus import rules
from mazegen.bonus.analysis.measures import (
    is_corridor, measure, measure_tiling,
)
from mazegen.bonus.analysis.problems import (
    footer_problems, tiling_problems, wall_problems,
)
from mazegen.bonus.errors import Problem, counted
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.tilings.tiling_table import geometry_of
from mazegen.errors import MazeError, quoted

_WALL_CODES = {"incoherent-walls", "open-border", "disconnected", "open-area"}


@dataclass(frozen=True)
class Report:
    """The measurements and the problems of a maze.

    The counts cover only the cells that can be reached from the entry.
    ``kind`` is "perfect", "board" or "other".

    ``solution_length``, ``effort`` and ``decoys`` describe a shortest path,
    and are None if there is no path. They use the path in the file if that
    path is a shortest one.
    """

    width: int
    height: int
    kind: str
    loops: int
    dead_ends: int
    junctions: int
    solution_length: int | None
    problems: tuple[Problem, ...]
    effort: int | None = None
    format: str = "hex"
    decoys: int | None = None
    tiling: str = field(default=SQUARE, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        """Return the report as ``--check --json`` prints it."""
        values = {**asdict(self), "problems": list(map(asdict, self.problems))}
        del values["tiling"]
        return values

    def to_text(self) -> str:
        """Return the report as ``--check`` prints it."""
        steps = self.solution_length
        cells = geometry_of(self.tiling, self.width, self.height)
        lines = [
            f"Size:          {cells.size_in_words}",
            f"Format:        {self.format}",
            f"Kind:          {self.kind}",
            f"Loops:         {self.loops}",
            f"Dead ends:     {self.dead_ends}",
            f"Junctions:     {self.junctions}",
            "Shortest path: " + ("none" if steps is None else
                                 counted(steps, "step")),
            f"Effort:        {'none' if steps is None else self.effort}",
            f"Decoys:        {'none' if steps is None else self.decoys}",
            f"Problems:      {len(self.problems) or 'none'}",
            *(f"  {each.code}: {each.message}" for each in self.problems),
        ]
        return "\n".join(lines) + "\n"


def analyse(maze: Maze) -> Report:
    """Return a maze's measures, and the rules that it breaks.

    Args:
        maze: Any maze, generated or read.

    Raises:
        MazeError: The argument is not a ``Maze``.
    """
    if not isinstance(maze, Maze):
        raise MazeError("analyse takes a maze, as Maze.from_text gives, not "
                        + quoted(maze), "maze")
    format = maze.format
    if maze.tiling == SQUARE:
        region = measure(maze)
        problems = (*wall_problems(maze, region),
                    *footer_problems(maze, region))
    else:
        region = measure_tiling(maze)
        problems = tuple(tiling_problems(maze, region))
        if format == "hex":  # It was generated, but its file would be JSON.
            format = "json"
    codes = {each.code for each in problems}
    kind = "other"
    if region.cells > 1 and not codes & _WALL_CODES:
        kind = rules.kind_of(region.loops, region.dead_ends)
    if (kind == "board" and maze.tiling == SQUARE
            and not _corners_and_centre_are_open(maze)):
        kind = "other"
    steps = effort = decoys = None
    if region.shortest is not None:
        is_sound = (maze.tiling == SQUARE
                    and codes <= {*_WALL_CODES, "extra-footer"})
        solved = maze if is_sound else replace(maze, letters=region.shortest)
        steps = len(region.shortest)
        effort, decoys = solved.effort, solved.decoys
    return Report(maze.width, maze.height, kind, region.loops,
                  region.dead_ends, region.junctions, steps, problems, effort,
                  format, decoys, maze.tiling)


def _corners_and_centre_are_open(maze: Maze) -> bool:
    """Tell whether the cells where a game starts its pieces are corridors."""
    right, bottom = maze.width - 1, maze.height - 1
    return all(
        is_corridor(maze, cell)
        or maze.outside and maze.outside[maze.index_of(cell)]
        for cell in ((0, 0), (right, 0), (0, bottom), (right, bottom),
                     (maze.width // 2, maze.height // 2)))
