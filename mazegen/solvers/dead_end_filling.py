"""Dead-end filling: a method for someone who can see the whole maze.

Fill in each dead end as far back as its junction. In a perfect maze, only the
path remains. In a maze with loops, the loops remain too. A breadth-first
search of the remaining cells then finds the path.
"""

from mazegen.base.planes import translated
from mazegen.solvers import bfs
from mazegen.solvers.puzzle import Puzzle, Visits
from mazegen.walls import CLOSED, IS_DEAD_END, SIDES


def search(puzzle: Puzzle) -> Visits:
    """Yield the cells as they are filled, then search the remaining cells."""
    walls, ends = bytearray(puzzle.walls), (puzzle.start, puzzle.goal)
    way_out = {CLOSED ^ side.wall: (side.step(puzzle.width), side.opposite)
               for side in SIDES}
    dead_ends, first = translated(walls, IS_DEAD_END), -1
    while (first := dead_ends.find(True, first + 1)) >= 0:
        cell = first
        while walls[cell] in way_out and cell not in ends:
            yield cell
            step, behind = way_out[walls[cell]]
            walls[cell] = CLOSED
            cell += step
            walls[cell] |= behind
    return (yield from bfs.search(puzzle._replace(walls=bytes(walls))))
