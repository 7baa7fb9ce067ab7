"""Greedy best-first search: often quick, but may miss the shortest path.

The frontier holds the cells that have been found but not yet visited. Always
visit the frontier cell that would be nearest to the goal without walls.
"""

from heapq import heappop, heappush

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits, new_marks, path_to


def search(maze: Graph, start: int, goal: int) -> Visits:
    """Yield the visited cells, taking the nearest to the goal each time."""
    ways, to_go = maze.ways(), maze.distances_without_walls(goal)
    size, marks = len(ways), new_marks(len(ways), start)
    frontier = [start]  # A heap of numbers: distance * size + cell.
    while frontier:
        cell = heappop(frontier) % size
        yield cell
        if cell == goal:
            return path_to(goal, marks)
        for step in ways[cell]:
            if not marks[neighbour := cell + step]:
                marks[neighbour] = step
                heappush(frontier, to_go[neighbour] * size + neighbour)
    return []
