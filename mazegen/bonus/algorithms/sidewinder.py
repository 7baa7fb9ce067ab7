"""Sidewinder: an open top row, and routes to that row that never go south.

Split each row into runs of connected cells. Open the north wall of one random
cell in each run.
"""

from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages row by row."""
    coins, numbers = dice.picks((True, False)), dice.numbers()
    for start in grid.row_starts:
        top_row = start == grid.row_starts[0]
        run_start, last = start, start + grid.width - 1
        for cell in range(start, last + 1):
            if cell < last and (top_row or next(coins)):
                yield cell + (cell + 1)
            elif not top_row:
                door = run_start + next(numbers) % (cell + 1 - run_start)
                yield door + (door - grid.stride)
                run_start = cell + 1
