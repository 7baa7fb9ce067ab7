"""Bidirectional search: finds a shortest path with two searches that meet.

Run one breadth-first search from the start and another from the goal. The
searches take turns, and each advances by one layer of cells in its turn.
"""

from itertools import cycle

from mazegen.base.paths import bfs_layers, route_to
from mazegen.solvers.puzzle import Puzzle, Visits

_OPPOSITE = str.maketrans("NESW", "SWNE")


def search(puzzle: Puzzle) -> Visits:
    """Yield the cells that either search visits, until the searches meet."""
    walls, width, start, goal = puzzle
    forward, backward = bytearray(len(walls)), bytearray(len(walls))
    turns = cycle([(bfs_layers(walls, width, [start], forward), backward),
                   (bfs_layers(walls, width, [goal], backward), forward)])
    for layers, other_side in turns:
        if not (layer := next(layers, None)):
            break
        for cell in layer:
            yield cell
            if other_side[cell]:
                return route_to(cell, width, forward) + route_to(
                    cell, width, backward)[::-1].translate(_OPPOSITE)
    return None
