"""Growing tree: short winding corridors that branch from the centre.

Keep a list of active cells, which may still have unvisited neighbours. Half of
the time, grow the maze from the newest active cell, as the backtracker does.
Otherwise grow it from a random active cell, as Prim's algorithm does.
"""

from array import array

from mazegen.bonus.algorithms.centre import central_cell
from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of a tree as it grows."""
    unvisited = bytearray(grid.free)
    cells = array("i", [central_cell(grid)])
    unvisited[cells[0]] = False
    oldest = 0  # The active cells are cells[oldest:].
    numbers = dice.numbers()
    for newest, steps in zip(dice.picks((True, False)),
                             dice.picks(grid.step_orders)):
        if oldest == len(cells):
            return
        chosen = (-1 if newest else
                  oldest + next(numbers) % (len(cells) - oldest))
        cell = cells[chosen]
        for step in steps:
            neighbour = cell + step
            if unvisited[neighbour]:
                unvisited[neighbour] = False
                cells.append(neighbour)
                yield cell + neighbour
                break
        else:
            if newest:
                cells.pop()
            else:  # Deleting from the middle would take quadratic time.
                cells[chosen] = cells[oldest]
                oldest += 1
