"""A* search: finds a cheapest path, soonest if that path is fairly direct.

A cell's estimate is the cost of reaching it, plus its distance to the goal if
there were no walls. Always visit the cell with the lowest estimate. A step
adds little to the estimate, so a few stacks can replace the usual heap.
"""

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import (
    START_STEP, Visits, new_marks, path_to,
)
from mazegen.bonus.mud.costs import MUD_COST, extra_costs


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the visited cells, lowest estimate first."""
    ways, to_go = maze.ways(), maze.distances_without_walls(goal)
    marks, extra = new_marks(len(ways)), extra_costs(maze)
    # These hold the cells whose estimate is the lowest, one more, and so on. A
    # step adds at most its cost and one.
    dearest = MUD_COST if maze.mud_plane else 1
    stacks: list[list[tuple[int, int]]] = [[] for _ in range(dearest + 2)]
    stacks[0].append((start, START_STEP))
    while any(stacks):
        lowest = stacks[0]
        while lowest:
            cell, came_by = lowest.pop()
            if marks[cell]:
                continue
            marks[cell] = came_by
            yield cell
            if cell == goal:
                return path_to(goal, marks)
            if_nearer = to_go[cell] - 1
            for step in ways[cell]:
                if not marks[neighbour := cell + step]:
                    rise = to_go[neighbour] - if_nearer + extra[neighbour]
                    stacks[rise].append((neighbour, step))
        stacks.append(stacks.pop(0))
    return []
