"""Greedy best-first search: often quick, but may miss the shortest path.

The frontier holds the cells that have been found but not yet visited. Always
visit the frontier cell that would be nearest to the goal without walls.
"""

from heapq import heappop, heappush

from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield the visited cells, taking the nearest to the goal each time."""
    walls, width, start, goal = puzzle
    ways_out, marks, size = puzzle.ways_out, puzzle.new_marks(), len(walls)
    goal_y, goal_x = divmod(goal, width)
    frontier = [start]  # A heap of numbers: distance * size + cell.
    while frontier:
        cell = heappop(frontier) % size
        yield cell
        if cell == goal:
            return puzzle.way(marks)
        for step, letter in ways_out[walls[cell]]:
            if not marks[neighbour := cell + step]:
                marks[neighbour] = letter
                y, x = divmod(neighbour, width)
                distance = abs(x - goal_x) + abs(y - goal_y)
                heappush(frontier, distance * size + neighbour)
    return None
