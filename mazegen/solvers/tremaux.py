"""Trémaux's method: how a person with a piece of chalk can find a path.

Mark each passage as you take it. Choose an unmarked passage, straight ahead if
possible. If the passage leads to a cell that you have already visited, turn
round. When a cell has no unmarked passage left, leave by the passage through
which you first entered the cell.
"""

from mazegen.base.paths import steps_by_letter
from mazegen.solvers.puzzle import Puzzle, Visits
from mazegen.walls import CLOSED, SIDES


def search(puzzle: Puzzle) -> Visits:
    """Yield each cell that the walker stands on."""
    width, cell, goal = puzzle.width, puzzle.start, puzzle.goal
    ways_out, marks = puzzle.ways_out, puzzle.new_marks()
    steps = steps_by_letter(width)
    sides = {ord(side.letter): side for side in SIDES}
    shut = bytearray(puzzle.walls)  # A marked passage counts as a wall.
    yield cell
    while cell != goal:
        if shut[cell] == CLOSED:
            if cell == puzzle.start:
                return None
            cell -= steps[marks[cell]]
        else:
            letter = marks[cell]
            if letter not in sides or shut[cell] & sides[letter].wall:
                letter = ways_out[shut[cell]][0][1]
            beyond = cell + steps[letter]
            shut[cell] |= sides[letter].wall
            shut[beyond] |= sides[letter].opposite
            if marks[beyond]:
                yield beyond
            else:
                cell, marks[beyond] = beyond, letter
        yield cell
    return puzzle.way(marks)
