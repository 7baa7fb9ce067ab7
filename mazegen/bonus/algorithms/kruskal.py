"""Kruskal's algorithm: many short dead ends, and no favoured direction.

Go through the walls in random order. Open a wall if the cells on its two sides
are not connected yet. Union-find keeps track of the connected cells.
"""

from mazegen.bonus.graphs.union_find import join
from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.planes import int_array


def carve(grid: Grid, dice: Dice) -> Passages:
    """Return the passages that connect all the cells without making a loop."""
    each_cell_alone = int_array(range(grid.size))
    return join(each_cell_alone, dice.shuffled(grid.passages()), grid.ends)
