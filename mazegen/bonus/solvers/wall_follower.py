"""The wall follower: solves every perfect maze, and some mazes with loops.

Walk with your right hand on a wall. If that wall does not lead to the goal,
you come back to the start. Give up when you are about to repeat your first
step.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits, new_marks, path_to


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield each cell that the walker stands on."""
    ways, cell = maze.ways(), start
    marks = new_marks(len(ways), start)
    first = step = _first_step(maze.sides(start), ways[start])
    yield cell
    while cell != goal:
        if not step:
            return []
        cell += step
        if not marks[cell]:
            marks[cell] = step
        yield cell
        # The ways are in clockwise order, so the one before the way back is
        # the farthest to the right.
        steps = ways[cell]
        step = steps[steps.index(-step) - 1]
        if cell == start and step == first:
            return []
    return path_to(goal, marks)


def _first_step(sides: tuple[int, ...], ways: tuple[int, ...]) -> int:
    """Return the step that puts a wall on the right; 0 if there is no way.

    The maze's border is preferred. Otherwise any wall of the start will do.
    """
    wall = sides.index(min(sides, key=lambda step: (step != 0, step in ways)))
    turning_left = sides[wall::-1] + sides[:wall:-1]
    return next((step for step in turning_left if step in ways), 0)
