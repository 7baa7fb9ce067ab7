"""Eller: close to unbiased, though it is made one row at a time.

Join some neighbours of different sets, then let each set go on into the next
row through at least one cell. The last row joins all the sets that are left.
"""

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages row by row.

    Args:
        grid: The cells to join.
        dice: The source of every choice.
    """
    width, stride = grid.width, grid.stride
    # Each set is a ring of its columns, in order. Sets cannot cross, so x and
    # x + 1 are in one set exactly when x + 1 follows x in its ring.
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
