"""Wilson's algorithm: unbiased, so every possible maze is equally likely.

Start at a cell outside the maze, and walk at random until the walk reaches the
maze. Erase the walk's loops, and add the rest to the maze. Repeat until the
maze includes every cell.
"""

from mazegen.bonus.algorithms.centre import central_cell
from mazegen.bonus.dice import Dice
from mazegen.bonus.planes import filled
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of loop-erased random walks."""
    free = grid.free
    outside = bytearray(free)
    # The maze is unbiased whichever cell it starts from. Random walks find a
    # central cell soonest.
    outside[central_cell(grid)] = False
    # Only the latest step out of each cell is kept, which erases the loops.
    left_by = filled("h", 0, grid.size)
    steps = dice.picks(grid.steps)
    start = 0
    while (start := outside.find(True, start)) >= 0:
        cell = start
        for step in steps:
            left_by[cell] = step
            cell += step
            if not outside[cell]:
                if free[cell]:
                    break
                cell -= step
        cell = start
        while outside[cell]:
            outside[cell] = False
            neighbour = cell + left_by[cell]
            yield cell + neighbour
            cell = neighbour
