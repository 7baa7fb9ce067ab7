"""Bidirectional search: finds a shortest path with two searches that meet.

Run one breadth-first search from the start and another from the goal. The
searches take turns, and each advances by one layer of cells in its turn.
"""

from itertools import cycle

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import (
    Visits, layers, new_marks, path_to,
)


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the cells that either search visits, until the searches meet."""
    ways = maze.ways()
    forward, backward = new_marks(len(ways), start), new_marks(len(ways), goal)
    turns = cycle([(layers(ways, [start], forward), backward),
                   (layers(ways, [goal], backward), forward)])
    for own_layers, other_side in turns:
        if not (layer := next(own_layers, None)):
            break
        for cell in layer:
            yield cell
            if other_side[cell]:
                return path_to(cell, forward) + path_to(cell, backward)[-2::-1]
    return []
