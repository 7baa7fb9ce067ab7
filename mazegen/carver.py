"""Running the backtracker, and turning its passages into walls."""

from collections.abc import Callable, Sequence
from itertools import islice
from mmap import mmap

from mazegen import backtracker, engine, planes
from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.progress import Progress

Recorder = Callable[[Sequence[int]], None]
"""A callback that is told the passages in the order in which they open."""

_MOST_PASSAGES_A_REPORT = 20_000


def carve_tree(grid: Grid, dice: Dice, progress: Progress,
               recorder: Recorder | None) -> bytes:
    """Return the walls of a perfect maze, indexed like the grid."""
    # The kernel does not tell in which order it opens the passages.
    if engine.compiled and not recorder:
        return bytes(engine.kernel.backtracker(grid.free, grid.stride,
                                               dice.blocks, progress))
    opened = planes.zeros(2 * grid.size)
    open_all(grid, backtracker.carve(grid, dice), opened, progress, recorder)
    return grid.walls(opened)


def open_all(grid: Grid, passages: Passages, opened: mmap, progress: Progress,
             recorder: Recorder | None) -> None:
    """Set ``opened[passage]`` for each passage of a perfect maze.

    The passages are taken in batches, with a report of progress after each.
    """
    cells = grid.free.count(1)
    batch_size = min(cells // 100 + 100, _MOST_PASSAGES_A_REPORT)
    done = 0
    while batch := list(islice(passages, batch_size)):
        for passage in batch:
            opened[passage] = True
        if recorder:
            recorder(batch)
        done += len(batch)
        progress(done / cells)
