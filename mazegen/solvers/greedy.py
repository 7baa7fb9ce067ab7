"""Greedy best-first search: some way, often after few visits.

Visit the cell of the frontier that would be nearest to the goal with no walls.
"""

from heapq import heappop, heappush

from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield the frontier's cells, the nearest to the goal first.

    Args:
        puzzle: The walls and the two cells.
    """
    walls, width, start, goal = puzzle
    ways_out, marks, size = puzzle.ways_out, puzzle.new_marks(), len(walls)
    goal_y, goal_x = divmod(goal, width)
    frontier = [start]  # Each is its distance times size, plus its cell.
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
