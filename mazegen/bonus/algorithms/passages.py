"""All the passages of a grid at once: those that could open, and that have."""

from itertools import compress

from mazegen.bonus import planes, rules
from mazegen.grid import Grid, Passages
from mazegen.walls import EAST, SOUTH


def possible(grid: Grid) -> bytes:
    """Return a lookup table with 1 for each passage between two free cells."""
    table = bytearray(2 * grid.size)
    for step in 1, grid.stride:
        # The passage from a cell is 2 * cell + step.
        table[step:2 * grid.size - step:2] = _free_pairs(grid, step)
    return bytes(table)


def passages_in(grid: Grid) -> Passages:
    """Return all the passages that could be opened."""
    return compress(range(2 * grid.size), possible(grid))


def most_loops(grid: Grid) -> int:
    """Return how many loops there would be with every passage open."""
    in_rows = _free_pairs(grid, 1).count(1)
    in_columns = _free_pairs(grid, grid.stride).count(1)
    return rules.count_loops(grid.free.count(1), in_rows + in_columns)


def opened(grid: Grid, before: bytes, after: bytearray) -> list[int]:
    """List the passages that were closed before and are open after."""
    gone = planes.both([before, planes.differences([before, after])])
    passages = []
    for cell in compress(range(grid.size), gone):
        for wall, step in (EAST, 1), (SOUTH, grid.stride):
            if gone[cell] & wall:
                passages.append(2 * cell + step)
    return passages


def _free_pairs(grid: Grid, step: int) -> bytes:
    """Return 1 where a cell and its neighbour at ``step`` are free."""
    return planes.both([grid.free[:-step], grid.free[step:]])
