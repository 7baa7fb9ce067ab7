"""Recursive backtracker: long winding corridors and few dead ends.

Walk into unvisited cells at random. When there is no unvisited neighbour, go
back along the walk to a cell that has one.
"""

from mazegen.base.dice import Dice
from mazegen.carving.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of a random depth-first search."""
    unvisited = bytearray(grid.free)
    cell = next(grid.cells())
    stack: list[int] = []
    for first, second, third, fourth in dice.picks(grid.step_orders):
        unvisited[cell] = False
        # Writing out the four tests takes a third less time than a loop.
        while not (unvisited[neighbour := cell + first]
                   or unvisited[neighbour := cell + second]
                   or unvisited[neighbour := cell + third]
                   or unvisited[neighbour := cell + fourth]):
            if not stack:
                return
            cell = stack.pop()
        yield cell + neighbour
        stack.append(cell)
        cell = neighbour
