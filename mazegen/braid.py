"""Braiding: adding loops to a perfect maze to remove its dead ends."""

from array import array
from collections.abc import Iterable
from itertools import compress, count, islice, permutations

from mazegen import engine
from mazegen.carver import Recorder
from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.progress import Progress
from mazegen.rules import loops_lacking
from mazegen.walls import (
    EAST, IS_DEAD_END, IS_JUNCTION, NORTH, SIDES, SOUTH, WEST,
)

_PASSAGES_A_REPORT = 5000


def braid(grid: Grid, tree: bytes, dice: Dice, progress: Progress,
          recorder: Recorder | None) -> bytes:
    """Return the walls of a perfect maze after braiding it.

    Both ``tree`` and the result are indexed like the grid.
    """
    if engine.compiled and not recorder:
        walls, loops = engine.kernel.braid(grid.free, grid.stride, tree,
                                           dice.blocks, progress)
    else:
        walls, added = bytearray(tree), array("i")
        remaining = _open_dead_ends(grid, walls, dice)
        while batch := list(islice(remaining, _PASSAGES_A_REPORT)):
            added.fromlist(batch)
            progress(batch[-1] / (2 * grid.size))
        kept = array("i", _close_needless(grid, walls, added))
        loops = len(kept)
        if recorder:
            recorder(kept)
    _break_open_blocks(grid, walls)
    if loops_lacking(loops):
        shut = (passage for passage in grid.passages()
                if walls[grid.ends(passage)[0]]
                & (EAST if passage & 1 else SOUTH))
        for passage in islice(dice.shuffled(shut), loops_lacking(loops)):
            _flip(grid, walls, passage)
            if recorder:
                recorder([passage])
    return bytes(walls)


def _flip(grid: Grid, walls: bytearray, passage: int) -> None:
    """Open a passage that is closed, or close one that is open."""
    first, second = grid.ends(passage)
    walls[first] ^= EAST if passage & 1 else SOUTH
    walls[second] ^= WEST if passage & 1 else NORTH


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
            _flip(grid, walls, passage)
        else:
            yield passage


def _break_open_blocks(grid: Grid, walls: bytearray) -> None:
    """Close one passage in each open 3x3 block.

    The new wall is on the north side of the block's centre. The eight outer
    cells still form a ring, so every cell stays reachable and keeps at least
    two open sides.
    """
    centre = 0
    while (centre := walls.find(0, centre + 1)) >= 0:
        north, south = centre - grid.stride, centre + grid.stride
        if not ((walls[north] | walls[south]) & (EAST | WEST)
                or (walls[centre - 1] | walls[centre + 1]) & (NORTH | SOUTH)):
            _flip(grid, walls, centre + north)
