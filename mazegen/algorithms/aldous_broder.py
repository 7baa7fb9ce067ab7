"""Aldous-Broder: as unbiased as Wilson, simpler, and far slower.

Walk at random, and open the passage by which each cell is first entered.
"""

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the first way into each cell of one long random walk.

    Args:
        grid: The cells to join.
        dice: The source of every choice.
    """
    free = grid.free
    visited = bytearray(grid.size)
    cell = grid.central_cell()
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
