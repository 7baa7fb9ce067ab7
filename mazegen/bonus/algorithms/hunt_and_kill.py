"""Hunt-and-kill: winding like the backtracker, with more side branches.

Walk into unvisited cells at random. When the walk is stuck, search from the
top for a visited cell that still has an unvisited neighbour. This search is
the "hunt". Start the next walk from the cell that it finds.
"""

from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of one walk after another."""
    unvisited = bytearray(grid.free)
    # A hunt skips the cells that earlier hunts ruled out, so all the hunts
    # together take linear time.
    candidates = bytearray(grid.size)
    cell = hunt_from = next(grid.cells())
    unvisited[cell] = False
    for steps in dice.picks(grid.step_orders):
        for step in steps:
            if unvisited[cell + step]:
                candidates[cell] = True
                if cell < hunt_from:
                    hunt_from = cell
                yield cell + (cell + step)
                cell += step
                unvisited[cell] = False
                break
        else:
            candidates[cell] = False
            cell = hunt_from = candidates.find(True, hunt_from)
            if cell < 0:
                return
