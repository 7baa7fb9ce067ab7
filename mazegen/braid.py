"""Braiding: turning a perfect maze into a board with loops and no dead end."""

from itertools import compress, count, islice, permutations

from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.walls import CLOSED, EAST, IS_DEAD_END, NORTH, SIDES, SOUTH, WEST

FEWEST_LOOPS = 2


def braid(grid: Grid, opened: bytearray, dice: Dice) -> Passages:
    """Yield the passages that turn a spanning tree into a board.

    The caller marks each in ``opened`` before it asks for the next.
    """
    loops = 0
    for passage in _open_dead_ends(grid, opened, dice):
        loops += 1
        yield passage
    if loops < FEWEST_LOOPS:
        shut = (passage for passage in grid.passages() if not opened[passage])
        yield from islice(dice.dealt(shut), FEWEST_LOOPS - loops)


def _open_dead_ends(grid: Grid, opened: bytearray, dice: Dice) -> Passages:
    """Open one wall of each dead end, into another dead end if there is one.

    A dead end that gains a second passage can only be the corner of an open
    3x3 block, so there is one block to check. If it is open, a wall goes
    back up at its centre, which leaves every cell two ways out.
    """
    walls = bytearray(grid.walls(opened))
    free, stride = grid.free, grid.stride
    sides = [(side.step(stride), side.wall, side.opposite) for side in SIDES]
    diagonal = [sum(step for step, wall, _ in sides if not bits & wall)
                for bits in range(CLOSED + 1)]
    dead_ends = compress(count(), walls.translate(IS_DEAD_END))
    for cell, order in zip(dead_ends, dice.picks(list(permutations(sides)))):
        bits = walls[cell]
        if not IS_DEAD_END[bits]:
            continue
        chosen = None
        for side in order:
            if bits & side[1] and free[cell + side[0]]:
                chosen = side
                if IS_DEAD_END[walls[cell + side[0]]]:
                    break
        if chosen is None:  # A pocket of the pattern.
            continue
        step, wall, opposite = chosen
        walls[cell] = bits = bits ^ wall
        walls[cell + step] ^= opposite
        yield cell + cell + step

        centre = cell + diagonal[bits]
        if not walls[centre] and _ring_is_open(walls, centre, stride):
            walls[centre] |= NORTH
            walls[centre - stride] |= SOUTH
            opened[centre + centre - stride] = 0


def _ring_is_open(walls: bytearray, centre: int, stride: int) -> bool:
    """Tell whether one can walk all round a cell, through its neighbours."""
    return not (
        (walls[centre - stride] | walls[centre + stride]) & (EAST | WEST)
        or (walls[centre - 1] | walls[centre + 1]) & (NORTH | SOUTH))
