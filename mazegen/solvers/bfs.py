"""Breadth-first search: a shortest way, after every cell that is nearer.

Visit the cells one step away, then those two steps away, and so on.
"""

from mazegen.paths import bfs_layers
from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield the cells in order of their distance from the start.

    Args:
        puzzle: The walls and the two cells.
    """
    walls, width, start, goal = puzzle
    marks = puzzle.new_marks()
    for layer in bfs_layers(walls, width, start, marks):
        if marks[goal]:
            yield from layer[:layer.index(goal) + 1]
            return puzzle.way(marks)
        yield from layer
    return None
