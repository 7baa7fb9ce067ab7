"""Running a carving algorithm, then repairing and braiding its result."""

from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple

from mazegen import engine, planes
from mazegen.bonus.algorithms.joining import rejoin
from mazegen.bonus.graphs.graph_search import Passage, Steps
from mazegen.bonus.replay.timeline import Recorder
from mazegen.braid import braid
from mazegen.dice import Dice
from mazegen.grid import Grid, Passages
from mazegen.pattern import Placement
from mazegen.progress import Progress, portion

_TREE_SHARE_IF_BRAIDED = 0.7
_MOST_PASSAGES_A_REPORT = 20_000


class Algorithm(NamedTuple):
    """An algorithm's carving function, and the grids that it can handle.

    If ``rectangles_only`` is true, the function carves the whole rectangle,
    even the cells that a mask or a pattern leaves out. The caller must then
    repair the maze with ``mazegen.bonus.algorithms.joining.rejoin``.

    ``in_kernel`` names the function of the C kernel that does the same, if
    there is one. ``on_graphs`` is the algorithm for other cells than squares.
    """

    carve: Callable[[Grid, Dice], Passages]
    on_graphs: Callable[[list[Steps], Dice], Iterator[Passage]] | None = None
    rectangles_only: bool = False
    in_kernel: str = ""


def carve(grid: Grid, pattern: Placement | None, algorithm: Algorithm,
          perfect: bool, dice: Dice, progress: Progress,
          recorder: Recorder | None = None) -> bytes:
    """Return the walls of a new maze, one byte per cell.

    The algorithm makes a spanning tree. Unless ``perfect`` is true, the tree
    is then braided: more walls are opened to remove its dead ends.
    """
    share = 1 if perfect else _TREE_SHARE_IF_BRAIDED
    # The kernel does not tell in which order it opens the passages.
    if engine.compiled and algorithm.in_kernel and not recorder:
        walls = bytes(getattr(engine.kernel, algorithm.in_kernel)(
            grid.free, grid.stride, dice.blocks, portion(progress, 0, share)))
    else:
        walls = _carve_tree(grid, pattern, algorithm, dice,
                            portion(progress, 0, share), recorder or iter)
    if not perfect:
        walls = braid(grid, walls, dice, portion(progress, share, 1), recorder)
    return grid.without_border(walls)


def _carve_tree(grid: Grid, pattern: Placement | None, algorithm: Algorithm,
                dice: Dice, progress: Progress, recorder: Recorder) -> bytes:
    """Return the walls of a spanning tree, indexed like the grid."""
    opened = planes.zeros(2 * grid.size)
    cells = grid.free.count(1)
    batch = min(cells // 100 + 100, _MOST_PASSAGES_A_REPORT)
    done = 0

    def open_all(passages: Passages) -> None:
        nonlocal done
        passages = recorder(passages)
        for first in passages:
            opened[first] = True
            for passage in islice(passages, batch - 1):
                opened[passage] = True
            done += batch
            progress(min(1, done / cells))

    tree = algorithm.carve(grid, dice)
    if algorithm.rectangles_only and cells < grid.width * grid.height:
        open_all(filter(grid.possible.__getitem__, tree))
        tree = rejoin(grid, grid.walls(opened), dice,
                      pattern.surroundings() if pattern else ())
    open_all(tree)
    return grid.walls(opened)
