"""Searching any maze, whatever the shape of its cells.

A cell is a number, and adding a step to it gives one of its neighbours. The
ways of a cell are the steps that its open passages allow.
"""

from collections.abc import Container, Generator, Iterable, Iterator, Sequence
from functools import cache
from typing import Any, cast

from mazegen import search
from mazegen.bonus import rules
from mazegen.bonus.planes import zeros

Steps = tuple[int, ...]
Edge = tuple[int, int]
StepMarks = list[int] | memoryview

Visits = Generator[int, None, Sequence[int]]
"""A solver yields each cell that it visits, and returns its path's cells."""

START_STEP = 2**29
"""The mark of the cell where a search starts. No step is this long."""


class _Moves(dict[Steps, list[search.Move]]):
    """The moves that some steps allow. Each marks its cell with its step."""

    def __missing__(self, steps: Steps) -> list[search.Move]:
        """Work out the moves of a kind of cell when it is first met."""
        self[steps] = moves = [(step, step) for step in steps]
        return moves


_MOVES = _Moves()
_MOST_KINDS_KEPT = 50_000


def new_marks(size: int, *starts: int) -> list[int]:
    """Return room to mark each cell with the step that first entered it."""
    marks: list[int] = []
    while missing := size - len(marks):  # Other threads can run in between.
        marks += [0] * min(missing, 50_000)
    for start in starts:
        marks[start] = START_STEP
    return marks


def _lazy_marks(size: int) -> memoryview:
    """Return room for marks that costs nothing for cells that get none."""
    return memoryview(zeros(4 * size)).cast("i")


def layers(ways: Sequence[Steps], starts: list[int],
           marks: StepMarks) -> Iterator[list[int]]:
    """Yield the cells 0, 1, 2 and more steps from some marked starts."""
    if len(_MOVES) > _MOST_KINDS_KEPT:
        _MOVES.clear()
    # The plain search looks a cell's moves up by its walls. Here, by its ways.
    return search.layers(cast(Any, ways), cast(Any, _MOVES), starts,
                         cast(Any, marks))


def path_to(cell: int, marks: StepMarks) -> list[int]:
    """Follow the marks back from a cell, and return the path to that cell."""
    path = [cell]
    while (step := marks[cell]) != START_STEP:
        path.append(cell := cell - step)
    return path[::-1]


def shortest_path(ways: Sequence[Steps], start: int, goal: int,
                  avoid: Iterable[int] = ()) -> list[int]:
    """Return the cells of a shortest path; none if there is no path."""
    # A search between nearby cells visits little of a large maze, and zeros()
    # costs nothing for the rest. A list is quicker for a long search.
    if abs(start - goal) < len(ways) // 4:
        marks: StepMarks = _lazy_marks(len(ways))
    else:
        marks = new_marks(len(ways))
    for cell in avoid:
        marks[cell] = START_STEP
    if marks[goal] and goal != start:
        return []
    marks[start] = START_STEP
    for _ in layers(ways, [start], marks):
        if marks[goal]:
            return path_to(goal, marks)
    return []


def path_to_nearest(ways: Sequence[Steps], start: int, goals: Container[int],
                    avoid: Iterable[int]) -> list[int]:
    """Return a shortest path to the first goal that a search meets, if any."""
    marks = _lazy_marks(len(ways))
    for cell in start, *avoid:
        marks[cell] = START_STEP
    for layer in layers(ways, [start], marks):
        for cell in layer:
            if cell in goals:
                return path_to(cell, marks)
    return []


def distances(ways: Sequence[Steps], *starts: int) -> list[int]:
    """Return each cell's steps from the nearest start; -1 for no way."""
    result, marks = [-1] * len(ways), new_marks(len(ways), *starts)
    for distance, layer in enumerate(layers(ways, list(starts), marks)):
        for cell in layer:
            result[cell] = distance
    return result


def count_loops(ways: Sequence[Steps]) -> int:
    """Return the independent loops of a maze that is all in one piece."""
    cells = len(ways) - ways.count(())
    return rules.count_loops(cells, sum(map(len, ways)) // 2)


def join(ways: list[Steps], passages: Iterable[Edge]) -> None:
    """Open some passages, by adding a step to the ways of both their cells."""
    for cell, other in passages:
        ways[cell] += other - cell,
        ways[other] += cell - other,


def ways_of(size: int, passages: Iterable[Edge]) -> list[Steps]:
    """Return the ways of ``size`` cells that only some passages join."""
    ways: list[Steps] = [()] * size
    join(ways, passages)
    return ways


@cache
def without(ways: Steps, step: int) -> Steps:
    """Return a cell's ways after one of its passages has been closed."""
    return tuple(each for each in ways if each != step)
