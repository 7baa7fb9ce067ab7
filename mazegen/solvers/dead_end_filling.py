"""Dead-end filling: some way, for somebody who sees the whole maze.

Fill each dead end back to its fork. In a perfect maze only the way is left;
among loops, a breadth-first search of what is left finds it.
"""

from mazegen.solvers import bfs
from mazegen.solvers.puzzle import Puzzle, Visits
from mazegen.walls import CLOSED, IS_DEAD_END, SIDES


def search(puzzle: Puzzle) -> Visits:
    """Yield the cells as they are filled, and then those that are left.

    Args:
        puzzle: The walls and the two cells.
    """
    walls, ends = bytearray(puzzle.walls), (puzzle.start, puzzle.goal)
    way_out = {CLOSED ^ side.wall: (side.step(puzzle.width), side.opposite)
               for side in SIDES}
    dead_ends, first = walls.translate(IS_DEAD_END), -1
    while (first := dead_ends.find(True, first + 1)) >= 0:
        cell = first
        while walls[cell] in way_out and cell not in ends:
            yield cell
            step, behind = way_out[walls[cell]]
            walls[cell] = CLOSED
            cell += step
            walls[cell] |= behind
    return (yield from bfs.search(puzzle._replace(walls=bytes(walls))))
