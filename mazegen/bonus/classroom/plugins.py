"""A student's own ``carve`` and ``solve``, checked and fitted into the engine.

A ``Runner`` wraps one such function. It turns cells into the engine's indexes,
and each mistake into one sentence. ``plugin_files`` loads the files.
"""

import inspect
import traceback
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random
from statistics import mode
from typing import Any

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs import union_find
from mazegen.bonus.graphs.graph_search import Edge, Visits
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.errors import MazeError, quoted
from mazegen.grid import Grid, Passages
from mazegen.walls import Cell, label

_MOST_VISITS_A_CELL = 100


class _Mistake(Exception):
    """A rule that a plug-in broke, as the rest of a sentence about it."""


class Runner:
    """Runs a student's function, and checks all that it does."""

    def __init__(self, plugin: Plugin) -> None:
        """Remember the function and its name."""
        self._name, self.function = str(plugin), plugin.function

    def carve(self, grid: Grid, dice: Dice) -> Passages:
        """Return the function's passages, as the square engine names them."""
        cells = {(at % grid.stride, at // grid.stride - 1): at
                 for at in grid.cells()}
        return map(sum, self.passages(cells, lambda cell: grid.steps, dice))

    def passages(self, index: dict[Cell, int],
                 steps: Callable[[int], Iterable[int]],
                 dice: Dice) -> Iterator[Edge]:
        """Yield the function's passages, which must form a perfect maze.

        ``index`` numbers the usable cells. ``steps`` gives what to add to a
        cell's number to get the number of each of its neighbours.
        """
        cells = {at: cell for cell, at in index.items()}
        parent, count = list(range(max(cells) + 1)), 0

        def neighbours(cell: Cell) -> list[Cell]:
            at = index.get((cell[0], cell[1]))
            return [] if at is None else [
                cells[at + step] for step in steps(at) if at + step in cells]

        with self._blamed("carve"):
            pairs = self._call(list(index), neighbours, Random(dice.seed))
            if not isinstance(pairs, Iterator):
                raise _Mistake("has no yield: it must yield its steps one by "
                               "one, not return them")
            for pair in pairs:
                try:
                    (x, y), (other_x, other_y) = pair
                    passage = index[x, y], index[other_x, other_y]
                except KeyError as error:
                    raise _Mistake(f"yielded {quoted(error.args[0])}, which "
                                   "is not one of its cells") from None
                except (TypeError, ValueError):
                    raise _Mistake(f"yielded {quoted(pair)}, but must yield "
                                   "two cells, each (x, y)") from None
                opened = (f"opened a passage from {x},{y} to "
                          f"{other_x},{other_y}")
                if passage[1] - passage[0] not in steps(passage[0]):
                    raise _Mistake(f"{opened}, but they are not neighbours")
                if not any(union_find.join(parent, [passage], lambda at: at)):
                    raise _Mistake(f"{opened}, but they were joined already, "
                                   "so that closes a loop")
                count += 1
                yield passage
            if count < len(index) - 1:
                union_find.flatten(parent)
                largest = mode(parent[at] for at in cells)
                cell = next(cell for cell, at in index.items()
                            if parent[at] != largest)
                raise _Mistake(f"left out cell {label(cell)}: no passages "
                               "join it to the rest")

    def search(self, maze: Maze, start: int, goal: int,
               stand_in: object = None,
               most_visits_a_cell: float = _MOST_VISITS_A_CELL) -> Visits:
        """Yield the function's visits, and return the cells of its path.

        If there is a ``stand_in``, the function gets it in place of the maze.
        """
        if maze.tunnels:  # No solver uses tunnels.
            maze = replace(maze, tunnels=())
        ends = maze.cell_at(start), maze.cell_at(goal)
        most_visits = most_visits_a_cell * len(maze.walls)
        with self._blamed("solve"):
            visits = self._call(stand_in or maze, *ends)
            if not _yields_visits(visits):
                return _checked(maze, visits, *ends)
            count = 0
            while count <= most_visits:
                try:
                    cell = next(visits)
                except StopIteration as end:
                    return _checked(maze, end.value, *ends)
                index = _index(maze, cell, "visited")
                count += 1
                yield index
            raise _Mistake(
                f"made more than {most_visits_a_cell} visits for each cell, "
                f"and was still going at {label(maze.cell_at(index))}")

    def _call(self, *arguments: object) -> Any:
        """Call the function, and return its result."""
        try:
            return self.function(*arguments)
        except TypeError:
            # Either the call does not fit, or the error came from within.
            try:
                inspect.signature(self.function).bind(*arguments)
            except TypeError:
                raise _Mistake("must take three arguments") from None
            raise

    @contextmanager
    def _blamed(self, role: str) -> Iterator[None]:
        """Turn anything that goes wrong into one sentence about a function."""
        try:
            yield
        except _Mistake as mistake:
            raise MazeError(f"{self._name}: {role} {mistake}") from None
        except (Exception, SystemExit) as error:
            code = getattr(self.function, "__code__", None)
            raise failure(error, code.co_filename if code else "") from error


def failure(error: BaseException, path: str) -> MazeError:
    """Describe a plug-in's exception, with the last line of its own file."""
    frames = traceback.extract_tb(error.__traceback__)
    own_frames = [each for each in frames if each.filename == path]
    frame = (own_frames or frames)[-1]
    file, line = frame.filename, frame.lineno
    words = f"{type(error).__name__}: {error}".removesuffix(": ")
    if isinstance(error, SyntaxError) and error.lineno:
        file, line = error.filename or path, error.lineno
        words = f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, SystemExit):
        words = "it called sys.exit, but only has to return"
    elif isinstance(error, RecursionError):
        words += "; a loop with a list as its stack has no such limit"
    return MazeError(f"{file}, line {line}: {words}")


def _yields_visits(result: object) -> bool:
    """Tell whether a call of ``solve`` gave its search, and not its path."""
    # An expression such as (cell for cell in path) can only be a path.
    return (inspect.isgenerator(result)
            and result.gi_code.co_name != "<genexpr>")


def _index(maze: Maze, cell: Any, verb: str) -> int:
    """Return the index of something that should be a cell of a maze."""
    try:
        return maze.index_of(cell)
    except MazeError:
        raise _Mistake(f"{verb} {quoted(cell)}, which is not a cell (x, y) of "
                       "the maze") from None


def _checked(maze: Maze, path: Any, start: Cell, goal: Cell) -> list[int]:
    """Return the indexes of a path's cells, if the path can be walked."""
    if path is None and not maze.route(start, goal):
        return []
    if not isinstance(path, Iterable) or isinstance(path, str):
        raise _Mistake(f"returned {quoted(path)}, but must return the cells "
                       "of its path, or [] if there is none")
    cells = [maze.cell_at(_index(maze, cell, "returned a path with"))
             for cell in path]
    if not cells:
        if maze.route(start, goal):
            raise _Mistake("returned no path, but there is one from "
                           f"{label(start)} to {label(goal)}")
        return []
    if (cells[0], cells[-1]) != (start, goal):
        raise _Mistake(f"returned a path from {label(cells[0])} to "
                       f"{label(cells[-1])}, but it must lead from "
                       f"{label(start)} to {label(goal)}")
    indexes = list(map(maze.index_of, cells))
    _, fault = maze.geometry.follow(maze.graph.ways(), indexes)
    if fault:
        raise _Mistake(f"returned a path that {fault}")
    return indexes
