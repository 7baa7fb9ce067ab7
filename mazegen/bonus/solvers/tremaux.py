"""Trémaux's method: how a person with a piece of chalk can find a path.

Mark each passage as you take it. Choose an unmarked passage, straight ahead if
possible. If the passage leads to a cell that you have already visited, turn
round. When a cell has no unmarked passage left, leave by the passage through
which you first entered the cell.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import (
    Visits, new_marks, path_to, without,
)


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield each cell that the walker stands on."""
    unmarked, cell = maze.ways(), start
    came_by = new_marks(len(unmarked), start)
    yield cell
    while cell != goal:
        if steps := unmarked[cell]:
            step = came_by[cell] if came_by[cell] in steps else steps[0]
            beyond = cell + step
            unmarked[cell] = without(steps, step)
            unmarked[beyond] = without(unmarked[beyond], -step)
            if came_by[beyond]:
                yield beyond
            else:
                cell, came_by[beyond] = beyond, step
        elif cell == start:
            return []
        else:
            cell -= came_by[cell]
        yield cell
    return path_to(goal, came_by)
