"""Counting decoys: the wrong turns that lead far away from the solution."""

from collections.abc import Sequence

from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.graphs.square_search import flood, ways_out
from mazegen.bonus.planes import table
from mazegen.search import START_MARK
from mazegen.walls import IS_JUNCTION

_FAR = 10
_BLOCKED = 1
_BLOCKED_UNLESS_NEAR = table(
    lambda mark: _BLOCKED if mark in (0, START_MARK) else 0)


def count_decoys(walls: bytes, width: int, path: Sequence[int]) -> int:
    """Count the turns off a path that lead ``_FAR`` steps away from it."""
    reached = bytearray(len(walls))
    for cell in path:
        reached[cell] = START_MARK
    # One can leave the path only at a junction, or at one of its two ends.
    forks = list({*path[:1], *path[-1:],
                  *(cell for cell in path if IS_JUNCTION[walls[cell]])})
    far = flood(walls, width, forks, reached, _FAR)
    # Search back from the far cells, but only among those near the path.
    back = reached.translate(_BLOCKED_UNLESS_NEAR)
    flood(walls, width, far, back)
    ways = ways_out(width)
    return sum(back[cell + step] > _BLOCKED
               for cell in forks for step, _ in ways[walls[cell]])


def count_on_graph(ways: Sequence[Steps], path: Sequence[int]) -> int:
    """Count the same in a maze whose cells may have any shape."""
    distances = graph_search.distances(ways, *path)
    # Search back from the far cells, without crossing the path.
    far = [cell for cell, steps in enumerate(distances) if steps == _FAR]
    marks = graph_search.new_marks(len(ways), *far, *path)
    leads_far = set().union(*graph_search.layers(ways, far, marks))
    return sum(cell + step in leads_far
               for cell in path for step in ways[cell])
