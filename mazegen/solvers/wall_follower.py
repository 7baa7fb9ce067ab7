"""The wall follower: solves every perfect maze, and some mazes with loops.

Walk with your right hand on a wall. If that wall does not lead to the goal,
you come back to the start. Give up when you are about to repeat your first
step.
"""

from mazegen.solvers.puzzle import Puzzle, Visits
from mazegen.walls import CLOSED, SIDES


def search(puzzle: Puzzle) -> Visits:
    """Yield each cell that the walker stands on."""
    walls, width, cell, goal = puzzle
    marks = puzzle.new_marks()
    moves = [(side.step(width), ord(side.letter)) for side in SIDES]
    # turns[wall bits][heading] is the next heading. The walker turns right if
    # possible, and otherwise tries ahead, left and back, in that order.
    turns = [[next((way % 4 for way in range(heading + 1, heading - 3, -1)
                    if not bits & SIDES[way % 4].wall), 0)
              for heading in range(4)] for bits in range(CLOSED + 1)]
    first = heading = turns[walls[cell]][_first_wall(puzzle) - 1]
    yield cell
    while cell != goal:
        if walls[cell] == CLOSED:
            return None
        step, letter = moves[heading]
        cell += step
        marks[cell] = marks[cell] or letter
        yield cell
        heading = turns[walls[cell]][heading]
        if cell == puzzle.start and heading == first:
            return None
    return puzzle.way(marks)


def _first_wall(puzzle: Puzzle) -> int:
    """Return the index in ``SIDES`` of the wall to follow from the start.

    The maze's border is preferred. Otherwise any wall of the start will do.
    """
    y, x = divmod(puzzle.start, puzzle.width)
    height = len(puzzle.walls) // puzzle.width
    return min(range(4), key=lambda way: (
        0 <= x + SIDES[way].dx < puzzle.width
        and 0 <= y + SIDES[way].dy < height,
        not puzzle.walls[puzzle.start] & SIDES[way].wall))
