"""Joining the separate pieces of a maze into one tree."""

from collections.abc import Iterable

from mazegen.bonus.algorithms.passages import possible
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.square_search import bfs_layers
from mazegen.bonus.graphs.union_find import join
from mazegen.bonus.planes import IS_ZERO, filled
from mazegen.grid import Grid, Passages
from mazegen.walls import Cell


def rejoin(grid: Grid, walls: bytes, dice: Dice,
           first_near: Iterable[Cell]) -> Passages:
    """Yield the passages that reconnect a tree after cells were removed.

    Args:
        grid: The cells that remain.
        walls: Their wall bits so far, indexed like the grid.
        first_near: The cells whose passages are tried first. If only a
            pattern was removed, the cells around it are enough.
    """
    parent = filled("i", 0, grid.size)
    reached = bytearray(grid.free.translate(IS_ZERO))
    pieces, root = 0, 0
    while (root := reached.find(0, root)) >= 0:
        pieces += 1
        for layer in bfs_layers(walls, grid.stride, [root], reached):
            for cell in layer:
                parent[cell] = root

    def between_pieces() -> Passages:
        for step in 1, grid.stride:
            for cell in grid.cells():
                if parent[cell] != parent[cell + step]:
                    yield cell + cell + step

    nearby = (2 * grid.index(x, y) + step for x, y in first_near
              for step in (1, grid.stride))
    for seams in nearby, between_pieces():
        for passage in join(parent, dice.shuffled(
                filter(possible(grid).__getitem__, seams)), grid.cells_of):
            pieces -= 1
            yield passage
        if pieces == 1:
            return
