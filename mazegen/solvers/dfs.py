"""Depth-first search: finds a path, but often a long one.

Walk into the first unvisited neighbour. If there is none, take a step back.
"""

from mazegen.base.paths import steps_by_letter
from mazegen.solvers.puzzle import Puzzle, Visits


def search(puzzle: Puzzle) -> Visits:
    """Yield each cell that the walker stands on."""
    walls, width, cell, goal = puzzle
    ways_out, marks = puzzle.ways_out, puzzle.new_marks()
    steps = steps_by_letter(width)
    yield cell
    while cell != goal:
        for step, letter in ways_out[walls[cell]]:
            if not marks[cell + step]:
                cell += step
                marks[cell] = letter
                break
        else:
            if cell == puzzle.start:
                return None
            cell -= steps[marks[cell]]
        yield cell
    return puzzle.way(marks)
