"""Running an algorithm, and noting when each passage opened."""

from itertools import chain, islice

from mazegen.algorithms import Algorithm
from mazegen.carving.braid import braid
from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid
from mazegen.carving.joining import around_pattern
from mazegen.carving.timeline import Timeline
from mazegen.progress import Progress

LAST_MOMENT = 240
# The moments after these are left for the braiding.
_TREE_MOMENTS = 170


def carve(grid: Grid, algorithm: Algorithm, perfect: bool, dice: Dice,
          progress: Progress) -> tuple[bytes, Timeline]:
    """Return the walls of a new maze, and the order in which they fell."""
    opened = bytearray(2 * grid.size)
    if algorithm.ignores_pattern:
        passages = around_pattern(algorithm.carve, grid, opened, dice)
    else:
        passages = algorithm.carve(grid, dice)
    if not perfect:
        passages = chain(passages, braid(grid, opened, dice))

    batch = grid.width * grid.height // _TREE_MOMENTS + 1
    for moment in range(1, LAST_MOMENT + 1):
        last = moment == LAST_MOMENT
        for passage in islice(passages, None if last else batch):
            opened[passage] = moment
        progress(min(1, moment / (_TREE_MOMENTS if perfect else LAST_MOMENT)))

    east, south = (grid.without_border(grid.toward(step, opened))
                   for step in (1, grid.stride))
    return grid.without_border(grid.walls(opened)), Timeline(east, south)
