"""Wilson: no bias at all, for every possible maze is equally likely.

From each cell outside the maze, walk at random until the maze is met, and
add the walk without its loops.
"""

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages
from mazegen.planes import filled


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of loop-erased random walks.

    Args:
        grid: The cells to join.
        dice: The source of every choice.
    """
    free = grid.free
    outside = bytearray(free)
    # Any root is fair; a central one is the quickest for walks to find.
    outside[grid.central_cell()] = False
    # Only the last way out of each cell is kept, which erases the loops.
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
