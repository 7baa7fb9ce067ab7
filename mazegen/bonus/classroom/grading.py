"""Running one solver on one task, and measuring what it found."""

import math
import sys
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import cache

from mazegen.bonus.classroom.blind_maze import BlindMaze
from mazegen.bonus.classroom.plugin_files import (
    compiled, functions_in, unused_name,
)
from mazegen.bonus.classroom.plugins import Runner
from mazegen.bonus.classroom.tasks import Task
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.mud.costs import cost_along
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.solvers.solving import solve
from mazegen.errors import MazeError

_code_of = cache(compiled)
_name_of = cache(lambda path: unused_name(path, []))


@dataclass
class Grade:
    """How a solver did on one task.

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


def grade_built_in(maze: Maze, solver: str) -> Grade:
    """Run one of ``SOLVERS``, and return its grade."""
    started = time.perf_counter()
    search = solve(maze, solver)
    seconds = time.perf_counter() - started
    steps = None if search.letters is None else len(search.letters)
    return Grade(steps, search.cells_visited, len(search.visited), search.cost,
                 seconds=seconds)


def prepare(path: str) -> None:
    """Do once what each run of a plug-in needs, but run none of its code."""
    with suppress(MazeError):  # Each run then meets the error, and reports it.
        _name_of(path)
        _code_of(path)


def grade_plugin(task: Task, path: str) -> Grade:
    """Load a plug-in's file, run its ``solve``, and return its grade."""
    started = time.perf_counter()
    blind = BlindMaze(task.maze, [])
    try:
        grade = _count_visits(_solver_in(path), task, blind)
    except MazeError as error:
        grade = Grade(message=str(error))
    if blind.refusals:
        grade = Grade(message=blind.refusals[0])
    grade.seconds = time.perf_counter() - started
    return grade


def _solver_in(path: str) -> Plugin:
    """Load a file and return its ``solve``, or raise ``MazeError``."""
    _, function = functions_in(_code_of(path), 0, len(sys.path))
    if not callable(function):
        raise MazeError(f"{path} defines no solve(maze, start, goal)")
    return Plugin(function, _name_of(path))


def _count_visits(solver: Plugin, task: Task, blind: BlindMaze) -> Grade:
    """Run a plug-in's search to its end.

    The visits are counted and not kept, so any number of them fits in memory.
    """
    if not task.ends:
        return Grade()
    maze = task.maze
    start, goal = map(maze.index_of, task.ends)
    search = Runner(solver).search(maze, start, goal, stand_in=blind,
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
