"""Aldous-Broder: unbiased like Wilson's algorithm, simpler but far slower.

Walk at random. Whenever the walk enters a cell for the first time, open the
passage that it came through.
"""

from mazegen.bonus.algorithms.centre import central_cell
from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passage through which a random walk first enters each cell."""
    free = grid.free
    visited = bytearray(grid.size)
    cell = central_cell(grid)
    visited[cell] = True
    remaining = free.count(True) - 1
    for step in dice.picks(grid.steps):
        cell += step
        if visited[cell]:
            continue
        if not free[cell]:
            cell -= step
            continue
        visited[cell] = True
        yield cell + (cell - step)
        remaining -= 1
        if not remaining:
            return
