"""Running the backtracker, and turning its passages into walls."""

from collections.abc import Callable, Sequence
from itertools import islice

from mazegen import backtracker, engine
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
    if engine.uses_kernel(grid.width * grid.height) and not recorder:
        return bytes(engine.kernel.backtracker(grid.free, grid.stride,
                                               dice.blocks, progress))
    walls = grid.closed_walls()
    open_all(grid, walls, backtracker.carve(grid, dice), progress, recorder)
    return bytes(walls)


def open_all(grid: Grid, walls: bytearray, passages: Passages,
             progress: Progress, recorder: Recorder | None) -> None:
    """Open the passages of a perfect maze.

    The passages are taken in batches, with a report of progress after each.
    """
    cells = grid.free.count(1)
    batch_size = min(cells // 100 + 100, _MOST_PASSAGES_A_REPORT)
    done = 0
    while batch := list(islice(passages, batch_size)):
        grid.open(walls, batch)
        if recorder:
            recorder(batch)
        done += len(batch)
        progress(done / cells)
