"""Braiding: adding loops to a perfect maze to remove its dead ends."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice, permutations

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages
from mazegen.walls import (
    EAST, FEWEST_LOOPS, IS_DEAD_END, IS_JUNCTION, NORTH, SIDES, SOUTH, WEST,
)


def braid(grid: Grid, tree: bytes,
          dice: Dice) -> tuple[Sequence[int], Sequence[int]]:
    """Return the passages to open, and the passages to close afterwards.

    ``tree`` holds the wall bits of the perfect maze, indexed like the grid.
    """
    walls = bytearray(tree)
    added = array("i", _open_dead_ends(grid, walls, dice))
    to_open = array("i", _close_needless(grid, walls, added))
    to_close = list(_break_open_blocks(grid, walls))
    if len(to_open) < FEWEST_LOOPS:
        shut = (passage for passage in grid.passages()
                if walls[grid.ends(passage)[0]]
                & (EAST if passage & 1 else SOUTH))
        to_open.extend(islice(dice.shuffled(shut),
                              FEWEST_LOOPS - len(to_open)))
    return to_open, to_close


def _open_dead_ends(grid: Grid, walls: bytearray, dice: Dice) -> Passages:
    """Open one wall of each dead end, into another dead end if possible."""
    free = grid.free
    sides = [(side.step(grid.stride), side.wall, side.opposite)
             for side in SIDES]
    dead_ends = compress(count(), walls.translate(IS_DEAD_END))
    for cell, order in zip(dead_ends, dice.picks(list(permutations(sides)))):
        bits = walls[cell]
        if not IS_DEAD_END[bits]:
            continue
        chosen = None
        for side in order:
            step, wall, _ = side
            if bits & wall and free[cell + step]:
                chosen = side
                if IS_DEAD_END[walls[cell + step]]:
                    break
        if chosen:  # None if closed cells or the border block all three walls.
            step, wall, opposite = chosen
            walls[cell] ^= wall
            walls[cell + step] ^= opposite
            yield cell + (cell + step)


def _close_needless(grid: Grid, walls: bytearray,
                    added: Iterable[int]) -> Passages:
    """Close each added passage that joins two junctions, and yield the rest.

    Such a passage is no longer needed, because closing it makes no dead end.
    """
    for passage in added:
        first, second = grid.ends(passage)
        if IS_JUNCTION[walls[first]] and IS_JUNCTION[walls[second]]:
            in_row = second == first + 1
            walls[first] |= EAST if in_row else SOUTH
            walls[second] |= WEST if in_row else NORTH
        else:
            yield passage


def _break_open_blocks(grid: Grid, walls: bytearray) -> Iterator[int]:
    """Close one passage in each open 3x3 block, and yield that passage.

    The new wall is on the north side of the block's centre. The eight outer
    cells still form a ring, so every cell stays reachable and keeps at least
    two open sides.
    """
    centre = 0
    while (centre := walls.find(0, centre + 1)) >= 0:
        north, south = centre - grid.stride, centre + grid.stride
        if not ((walls[north] | walls[south]) & (EAST | WEST)
                or (walls[centre - 1] | walls[centre + 1]) & (NORTH | SOUTH)):
            walls[centre] |= NORTH
            walls[north] |= SOUTH
            yield centre + north
