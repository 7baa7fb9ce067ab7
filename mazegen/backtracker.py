"""Recursive backtracker: long winding corridors and few dead ends.

Walk into unvisited cells at random. When there is no unvisited neighbour, go
back along the walk to a cell that has one. A list remembers the way back,
because real recursion would be too deep for Python.
"""

from mazegen.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of a random depth-first search.

    A cell is a number, and adding a step to it gives one of its neighbours.
    """
    cell = next(grid.cells())
    unvisited = bytearray(grid.free)
    unvisited[cell] = False
    way_back = []
    # Each order has the steps north, east, south and west, shuffled.
    orders = dice.picks(grid.step_orders)
    steps = next(orders)
    while True:
        for step in steps:
            neighbour = cell + step
            if unvisited[neighbour]:
                # The grid numbers each passage by the sum of its two cells.
                yield cell + neighbour
                unvisited[neighbour] = False
                way_back.append(cell)
                cell = neighbour
                steps = next(orders)
                break
        else:  # The loop found no unvisited neighbour, so take one step back.
            if not way_back:
                return
            cell = way_back.pop()
