"""A* search: finds a shortest path, soonest if that path is fairly direct.

A cell's estimate is the number of steps taken to reach it, plus its distance
to the goal if there were no walls. Always visit the cell with the lowest
estimate. A step either leaves the estimate unchanged or adds two to it, so two
stacks can replace the usual heap.
"""

from mazegen.base.paths import START
from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield the visited cells, lowest estimate first."""
    walls, width, start, goal = puzzle
    ways_out, marks = puzzle.ways_out, bytearray(len(walls))
    goal_y, goal_x = divmod(goal, width)
    north, east, south = b"NES"
    best: list[tuple[int, int]] = [(start, START)]
    next_best: list[tuple[int, int]] = []
    while best or next_best:
        if not best:
            best, next_best = next_best, best
        cell, came_by = best.pop()
        if marks[cell]:
            continue
        marks[cell] = came_by
        yield cell
        if cell == goal:
            return puzzle.way(marks)
        y, x = divmod(cell, width)
        for step, letter in ways_out[walls[cell]]:
            if not marks[cell + step]:
                nearer = (y > goal_y if letter == north else
                          x < goal_x if letter == east else
                          y < goal_y if letter == south else x > goal_x)
                (best if nearer else next_best).append((cell + step, letter))
    return None
