"""Kruskal's algorithm: many short dead ends, and no favoured direction.

Go through the walls in random order. Open a wall if the cells on its two sides
are not connected yet. Union-find keeps track of the connected cells.
"""

from mazegen.bonus.algorithms.passages import passages_in
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.union_find import join
from mazegen.bonus.planes import int_array
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Return the passages that connect all the cells without making a loop."""
    each_cell_alone = int_array(range(grid.size))
    return join(each_cell_alone, dice.shuffled(passages_in(grid)),
                grid.cells_of)
