"""Walking along a maze's stored solution."""

from collections.abc import Sequence

from mazegen.bonus import planes
from mazegen.bonus.library.floor_plan import FloorPlan


def walked(maze: FloorPlan) -> Sequence[int]:
    """Return the indexes of the solution's cells, as far as it can be walked.

    There are none if not even one step can be taken.
    """
    if not (maze.entry and maze.walkable_solution):
        return []
    return planes.int_array(
        maze.graph.indexes_along(maze.entry, maze.walkable_solution))
