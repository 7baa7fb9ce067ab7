"""Eller's algorithm: nearly unbiased, although it works one row at a time.

Cells that are already connected form a set. In each row, join some neighbours
that are in different sets. Then connect each set to the next row through at
least one cell. In the last row, join all the remaining sets.
"""

from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages row by row."""
    width, stride = grid.width, grid.stride
    # Each set is a circular linked list of its columns, from left to right.
    # Sets cannot cross each other, so columns x and x + 1 are in the same set
    # exactly when x + 1 follows x in the list.
    following = list(range(width))
    preceding = list(range(width))
    coins = dice.picks((True, False))
    for start in grid.row_starts:
        last_row = start == grid.row_starts[-1]
        for x in range(width):
            cell = start + x
            if (x + 1 < width and following[x] != x + 1
                    and (last_row or next(coins))):
                after, before = following[x], preceding[x + 1]
                following[before], preceding[after] = after, before
                following[x], preceding[x + 1] = x + 1, x
                yield cell + (cell + 1)
            if last_row:
                continue
            if following[x] == x or next(coins):
                yield cell + (cell + stride)
            else:  # The cell below starts a set of its own.
                after, before = following[x], preceding[x]
                following[before], preceding[after] = after, before
                following[x] = preceding[x] = x
