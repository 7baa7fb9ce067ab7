"""Binary tree: a strong diagonal bias, and an open top row and left column.

Each cell opens either its north wall or its west wall.
"""

from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield one passage for each cell except the top left cell."""
    north, west = -grid.stride, -1
    steps = dice.picks((north, west))
    top = grid.row_starts[0]
    for cell in range(top + 1, top + grid.width):
        yield cell + (cell + west)
    for start in grid.row_starts[1:]:
        yield start + (start + north)
        for cell, step in zip(range(start + 1, start + grid.width), steps):
            yield cell + (cell + step)
