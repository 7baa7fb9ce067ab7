"""Joining the separate pieces of a maze into one tree."""

from array import array
from collections.abc import MutableSequence

from mazegen.bfs import bfs_layers
from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages
from mazegen.planes import filled


def join(grid: Grid, parent: MutableSequence[int],
         candidates: Passages) -> Passages:
    """Yield each candidate that joins two pieces, and merge them.

    ``parent`` is a union-find forest: from any cell it leads up to the one
    cell that stands for its piece.

    Args:
        grid: The cells to join.
        parent: For each cell, the next one toward its root.
        candidates: The passages to try, in order.
    """
    for passage in candidates:
        first, second = grid.ends(passage)
        # Each look-up halves the way up for the next.
        while (above := parent[first]) != first:
            parent[first] = two_up = parent[above]
            first = two_up
        while (above := parent[second]) != second:
            parent[second] = two_up = parent[above]
            second = two_up
        if first != second:
            # A fixed order keeps the large pieces' roots in place.
            if first < second:
                parent[second] = first
            else:
                parent[first] = second
            yield passage


def rejoin(grid: Grid, walls: bytes, dice: Dice) -> Passages:
    """Yield the passages that mend a tree which the pattern cut into pieces.

    Every piece ends beside the pattern, so that is where they are rejoined.

    Args:
        grid: The cells to join.
        walls: The wall bits so far, in the grid's layout.
        dice: The source of every choice.
    """
    assert grid.pattern
    nearby = array("i", (grid.index(x, y)
                         for x, y in grid.pattern.surroundings()))
    reached = bytearray(grid.size)
    parent = filled("i", 0, grid.size)
    for root in nearby:
        if grid.free[root] and not reached[root]:
            for layer in bfs_layers(walls, grid.stride, root, reached):
                for cell in layer:
                    parent[cell] = root
    seams = (cell + cell + step for cell in nearby
             for step in (1, grid.stride))
    yield from join(grid, parent,
                    dice.shuffled(filter(grid.possible.__getitem__, seams)))
