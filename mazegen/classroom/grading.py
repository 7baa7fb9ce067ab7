"""Grading a solver on a maze, also in a process that serves one plug-in."""

import json
import os
import pickle
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO, NamedTuple

from mazegen.classroom.plugin_files import load_plugins
from mazegen.errors import MazeError
from mazegen.maze import Maze
from mazegen.solvers.search import solve


class Grade(NamedTuple):
    """How a solver did: "shortest", "longer", "none" or "failed"."""

    result: str
    steps: int | None
    shortest: int | None
    cells: int | None
    visits: int | None
    message: str = ""

    @classmethod
    def failure(cls, maze: Maze, message: str) -> "Grade":
        """Return the grade of a plug-in that gave no answer."""
        return cls("failed", None, _shortest(maze), None, None, message)


def grade(maze: Maze, solver: str) -> Grade:
    """Run a solver, and return its grade."""
    search, shortest = solve(maze, solver), _shortest(maze)
    steps = None if search.letters is None else len(search.letters)
    result = ("none" if steps is None else
              "shortest" if steps == shortest else "longer")
    return Grade(result, steps, shortest, search.cells_visited,
                 len(search.visited))


def serve(path: str) -> None:
    """Answer each pickled maze on stdin with a line of JSON on stdout."""
    questions, answers = open(os.dup(0), "rb"), open(os.dup(1), "w")
    # Whatever the plug-in reads or prints must not mix with those.
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    mazes = SimpleQueue[Maze]()
    Thread(target=_listen, args=(questions, mazes), daemon=True).start()
    solvers: tuple[str, ...] = ()
    while maze := mazes.get():
        try:
            if not (solvers := solvers or load_plugins([path]).solvers):
                raise MazeError(f"{path} defines no solve(maze, start, goal)")
            answer = grade(maze, solvers[0])
        except MazeError as error:
            answer = Grade.failure(maze, str(error))
        print(json.dumps(answer), file=answers, flush=True)


def _listen(questions: BinaryIO, mazes: "SimpleQueue[Maze]") -> None:
    """Pass the mazes on, and end this process as soon as its parent goes."""
    try:
        while True:
            mazes.put(pickle.load(questions))
    finally:
        os._exit(0)


def _shortest(maze: Maze) -> int | None:
    """Return the steps of a shortest path; None if there is no path."""
    return len(maze.with_shortest_path().letters) or None
