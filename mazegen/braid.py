"""Braiding: turning a perfect maze into a board, which has no dead ends."""

from array import array
from itertools import compress, islice, permutations

from mazegen.dice import Dice
from mazegen.grid import Grid
from mazegen.progress import Progress
from mazegen.walls import (
    EAST, IS_DEAD_END, IS_JUNCTION, NORTH, SIDES, SOUTH, WEST,
)

FEWEST_LOOPS = 2
"""The smallest number of independent loops that a board may have."""

_PASSAGES_A_REPORT = 5000
_Way = tuple[int, int]
"""The step to a neighbour, and the wall that can lie in between."""


def braid(grid: Grid, walls: bytearray, dice: Dice,
          progress: Progress) -> None:
    """Open walls of a perfect maze, until it is a board."""
    added = _open_dead_ends(grid, walls, dice, progress)
    # In a perfect maze, each new passage makes one loop.
    loops = len(added) - _close_needless(grid, walls, added)
    finish_board(grid, walls, dice, loops)


def finish_board(grid: Grid, walls: bytearray, dice: Dice, loops: int) -> None:
    """Make sure that there is no open 3x3 block, and that there are loops."""
    _break_open_blocks(grid, walls)
    if loops < FEWEST_LOOPS:
        _open_any(grid, walls, dice, FEWEST_LOOPS - loops)


def _open_dead_ends(grid: Grid, walls: bytearray, dice: Dice,
                    progress: Progress) -> "array[int]":
    """Open one wall of each dead end, and return the new passages."""
    ways = [(side.step(grid.stride), side.wall) for side in SIDES]
    orders = dice.picks(list(permutations(ways)))
    added = array("i")  # This is a list of numbers that takes less memory.
    # This is a quick way to go through the cells that have three walls.
    for cell in compress(range(grid.size), walls.translate(IS_DEAD_END)):
        order = next(orders)
        if not IS_DEAD_END[walls[cell]]:  # A neighbour has opened a wall.
            continue
        neighbour = _best_neighbour(grid, walls, cell, order)
        if neighbour is not None:
            passage = cell + neighbour
            grid.open(walls, [passage])
            added.append(passage)
            if len(added) % _PASSAGES_A_REPORT == 0:
                progress(cell / grid.size)
    return added


def _best_neighbour(grid: Grid, walls: bytearray, cell: int,
                    order: tuple[_Way, ...]) -> int | None:
    """Choose a free cell behind one of the three walls of a dead end.

    Another dead end is best, because one passage then removes both. There is
    no choice if the 42 or the border lies behind all three walls.
    """
    chosen = None
    for step, wall in order:
        neighbour = cell + step
        if walls[cell] & wall and grid.free[neighbour]:
            chosen = neighbour
            if IS_DEAD_END[walls[neighbour]]:
                break
    return chosen


def _close_needless(grid: Grid, walls: bytearray, added: "array[int]") -> int:
    """Close each added passage that joins two junctions, and count those.

    Such a passage is no longer needed, because closing it makes no dead end.
    """
    closed = 0
    for passage in added:
        first, second = grid.cells_of(passage)
        if IS_JUNCTION[walls[first]] and IS_JUNCTION[walls[second]]:
            grid.close(walls, passage)
            closed += 1
    return closed


def _break_open_blocks(grid: Grid, walls: bytearray) -> None:
    """Close one passage in each open 3x3 block.

    The new wall is on the north side of the block's centre. The eight outer
    cells still form a ring, so every cell stays reachable and keeps at least
    two open sides.
    """
    centre = walls.find(0)  # Only a cell with no walls can be such a centre.
    while centre != -1:
        above, below = centre - grid.stride, centre + grid.stride
        left, right = centre - 1, centre + 1
        ring_has_a_wall = (walls[above] & (EAST | WEST)
                           or walls[below] & (EAST | WEST)
                           or walls[left] & (NORTH | SOUTH)
                           or walls[right] & (NORTH | SOUTH))
        if not ring_has_a_wall:
            grid.close(walls, centre + above)
        centre = walls.find(0, centre + 1)


def _open_any(grid: Grid, walls: bytearray, dice: Dice, count: int) -> None:
    """Open some walls at random, for a tiny maze that lacks loops."""
    closed = []
    for cell in grid.cells():
        for wall, step in (EAST, 1), (SOUTH, grid.stride):
            if walls[cell] & wall and grid.free[cell + step]:
                closed.append(cell + (cell + step))
    grid.open(walls, islice(dice.deal(sorted(closed)), count))
