"""Breadth-first search: finds a shortest path.

Visit the cells one step from the start, then the cells two steps away, and so
on. Every cell that is nearer than the goal is visited before the goal.
"""

from mazegen.base.paths import bfs_layers
from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield the cells in order of their distance from the start."""
    walls, width, start, goal = puzzle
    marks = puzzle.new_marks()
    for layer in bfs_layers(walls, width, [start], marks):
        if marks[goal]:
            yield from layer[:layer.index(goal) + 1]
            return puzzle.way(marks)
        yield from layer
    return None
