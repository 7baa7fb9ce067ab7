"""Prim's algorithm: many short dead ends, on routes out from the centre.

The frontier holds the cells that are next to the maze but not yet part of it.
Take a random frontier cell, and join it to a neighbour in the maze.
"""

from mazegen.bonus.algorithms.centre import central_cell
from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages

_OUTSIDE, _FRONTIER, _INSIDE = 1, 2, 3


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the passage by which each cell joins the maze."""
    state = bytearray(grid.free)  # A free cell is 1, which is _OUTSIDE.
    frontier = [central_cell(grid)]
    for number, steps in zip(dice.numbers(), dice.picks(grid.step_orders)):
        chosen = number % len(frontier)
        cell = frontier[chosen]
        frontier[chosen] = frontier[-1]
        frontier.pop()
        state[cell] = _INSIDE
        joined = False
        for step in steps:
            neighbour = cell + step
            if state[neighbour] == _OUTSIDE:
                state[neighbour] = _FRONTIER
                frontier.append(neighbour)
            elif not joined and state[neighbour] == _INSIDE:
                joined = True
                yield cell + neighbour
        if not frontier:
            return
