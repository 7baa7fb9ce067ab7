"""Dead-end filling: a method for someone who can see the whole maze.

Fill in each dead end as far back as its junction. In a perfect maze, only the
path remains. In a maze with loops, the loops remain too. A breadth-first
search of the remaining cells then finds the path.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits, without
from mazegen.bonus.solvers.bfs import breadth_first


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the cells as they are filled, then search the remaining cells."""
    ways = maze.ways()
    for cell, steps in enumerate(ways):
        while len(steps) == 1 and cell != start and cell != goal:
            yield cell
            ways[cell] = ()
            cell += steps[0]
            ways[cell] = steps = without(ways[cell], -steps[0])
    return (yield from breadth_first(ways, start, goal))
