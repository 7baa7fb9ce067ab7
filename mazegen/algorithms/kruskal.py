"""Kruskal: an even texture of short dead ends, with no direction.

Take the walls in random order, and open each that parts two separate pieces.
"""

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages
from mazegen.planes import int_array
from mazegen.union_find import join


def carve(grid: Grid, dice: Dice) -> Passages:
    """Return the passages that join single cells into one piece.

    Args:
        grid: The cells to join.
        dice: The source of every choice.
    """
    each_cell_alone = int_array(range(grid.size))
    return join(each_cell_alone, dice.shuffled(grid.passages()), grid.ends)
