"""Running one solver on one maze, and judging what it found."""

import math
import time
from dataclasses import dataclass

from mazegen.bonus.classroom.blind_maze import BlindMaze
from mazegen.bonus.classroom.plugin_files import load_plugins
from mazegen.bonus.classroom.plugins import Runner
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.mud.costs import cost_along
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.solvers.solving import solve
from mazegen.errors import MazeError

RESULTS = "shortest", "longer", "none", "failed"


@dataclass
class Grade:
    """How a solver did on one maze.

    Attributes:
        steps: The length of its way; None if it found none.
        cells: How many different cells it visited; None if it yielded none.
        visits: How many visits it made; None if it yielded none.
        cost: What its way costs; None if it found none.
        message: Why it failed; empty if it did not.
        seconds: How long it ran. For a plug-in, this includes loading it.
    """

    steps: int | None = None
    cells: int | None = None
    visits: int | None = None
    cost: int | None = None
    message: str = ""
    seconds: float = 0

    def result(self, cheapest: int | None) -> str:
        """Return one of ``RESULTS``, given the least that a way can cost."""
        if self.message:
            return "failed"
        if self.steps is None:
            return "none"
        return "shortest" if self.cost == cheapest else "longer"


def grade_built_in(maze: Maze, solver: str) -> Grade:
    """Run one of ``SOLVERS``, and return its grade."""
    started = time.perf_counter()
    search = solve(maze, solver)
    seconds = time.perf_counter() - started
    steps = None if search.letters is None else len(search.letters)
    return Grade(steps, search.cells_visited, len(search.visited), search.cost,
                 seconds=seconds)


def grade_plugin(maze: Maze, path: str) -> Grade:
    """Load a plug-in's file, run its ``solve``, and return its grade."""
    started = time.perf_counter()
    blind = BlindMaze(maze, [])
    try:
        grade = _count_visits(_solver_in(path), maze, blind)
    except MazeError as error:
        grade = Grade(message=str(error))
    if blind.refusals:
        grade = Grade(message=blind.refusals[0])
    grade.seconds = time.perf_counter() - started
    return grade


def _solver_in(path: str) -> Plugin:
    """Load a file and return its ``solve``, or raise ``MazeError``."""
    solvers = load_plugins([path]).solvers
    if not solvers:
        raise MazeError(f"{path} defines no solve(maze, start, goal)")
    return solvers[0]


def _count_visits(solver: Plugin, maze: Maze, blind: BlindMaze) -> Grade:
    """Run a plug-in's search to its end.

    The visits are counted and not kept, so any number of them fits in memory.
    """
    start, goal = maze.entry, maze.exit
    if not (start and goal and start in maze and goal in maze):
        return Grade()
    search = Runner(solver).search(maze, maze.index_of(start),
                                   maze.index_of(goal), stand_in=blind,
                                   most_visits_a_cell=math.inf)
    seen, visits = bytearray(len(maze.walls)), 0
    try:
        while True:
            seen[next(search)] = True
            visits += 1
    except StopIteration as end:
        path = end.value
    grade = Grade()
    if path:
        grade.steps, grade.cost = len(path) - 1, cost_along(maze.graph, path)
    if visits:
        grade.cells, grade.visits = seen.count(True), visits
    return grade
