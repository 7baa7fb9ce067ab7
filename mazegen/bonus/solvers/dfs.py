"""Depth-first search: finds a path, but often a long one.

Walk into the first unvisited neighbour. If there is none, take a step back.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits, new_marks, path_to


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield each cell that the walker stands on."""
    ways, cell = maze.ways(), start
    marks = new_marks(len(ways), start)
    yield cell
    while cell != goal:
        for step in ways[cell]:
            if not marks[cell + step]:
                cell += step
                marks[cell] = step
                break
        else:
            if cell == start:
                return []
            cell -= marks[cell]
        yield cell
    return path_to(goal, marks)
