"""Hunt-and-kill: winding like the backtracker, with more side branches.

Walk into unvisited cells at random; when stuck, hunt from the top for a
visited cell that still has an unvisited neighbour, and walk on from there.
"""

from mazegen.carving.dice import Dice
from mazegen.carving.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passages of one walk after another.

    Args:
        grid: The cells to join.
        dice: The source of every choice.
    """
    unvisited = bytearray(grid.free)
    # A hunt skips the cells that earlier hunts ruled out: linear time in all.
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
