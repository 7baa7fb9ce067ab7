"""Trémaux's method: some way, for a person with a piece of chalk.

Mark each passage as you take it, and prefer an unmarked one straight ahead. If
it leads somewhere that you have been, turn round. With no unmarked passage
left, leave by the one that first brought you.
"""

from mazegen.paths import steps_by_letter
from mazegen.solvers.puzzle import Puzzle, Visits
from mazegen.walls import CLOSED, SIDES


def search(puzzle: Puzzle) -> Visits:
    """Yield each cell that the walker stands on.

    Args:
        puzzle: The walls and the two cells.
    """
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
