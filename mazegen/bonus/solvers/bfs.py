"""Breadth-first search: finds a shortest path.

Visit the cells one step from the start, then the cells two steps away, and so
on. Every cell that is nearer than the goal is visited before the goal.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import (
    Visits, layers, new_marks, path_to,
)


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the cells in order of their distance from the start."""
    return breadth_first(maze.ways(), start, goal)


def breadth_first(ways: list[tuple[int, ...]], start: int,
                  goal: int) -> Visits:
    """Search along some ways, one layer of cells after another."""
    marks = new_marks(len(ways), start)
    for layer in layers(ways, [start], marks):
        if marks[goal]:
            yield from layer[:layer.index(goal) + 1]
            return path_to(goal, marks)
        yield from layer
    return []
