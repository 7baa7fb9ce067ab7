"""Dijkstra's algorithm: finds a cheapest path.

Always visit the cell that costs least to reach. Where there is no mud, that is
a breadth-first search. Costs are small whole numbers, so a list for each cost
can replace the usual heap.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits, new_marks, path_to
from mazegen.bonus.mud.costs import extra_costs, layers_by_cost


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the cells in order of their cost from the start."""
    marks = new_marks(len(maze.walls), start)
    for layer in layers_by_cost(maze.ways(), extra_costs(maze), start, marks):
        if marks[goal] and goal in layer:
            yield from layer[:layer.index(goal) + 1]
            return path_to(goal, marks)
        yield from layer
    return []
