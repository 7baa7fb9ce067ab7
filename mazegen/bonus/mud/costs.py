"""What steps cost where there is mud, and searching by cost."""

from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from itertools import compress, count, islice, pairwise

from mazegen.bonus import arguments, planes
from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import StepMarks, Steps, new_marks
from mazegen.progress import Progress
from mazegen.walls import Cell

MUD_COST = 5
"""A step into mud costs this much, and any other step costs 1."""

_EXTRA_COST = bytes([0, MUD_COST - 1]).ljust(256, b"\0")


def extra_costs(maze: Graph) -> bytes:
    """Return how much more than 1 a step into each cell costs."""
    return (maze.mud_plane or bytes(len(maze.walls))).translate(_EXTRA_COST)


def cells_with_mud(maze: Graph) -> frozenset[Cell]:
    """Return the cells that have mud."""
    return frozenset(maze.cells_at(compress(count(), maze.mud_plane or b"")))


def cost_along(maze: Graph, indexes: Iterable[int]) -> int:
    """Return the cost of a walk, given the indexes of its cells."""
    mud = maze.mud_plane
    return sum(MUD_COST if mud and mud[cell] else 1
               for cell in islice(indexes, 1, None))


def cost_of(maze: Graph, path: Iterable[Cell]) -> int:
    """Check the argument of ``Maze.cost``, and return its result."""
    if not isinstance(path, Iterable):
        raise arguments.wrong("path", "some cells", path)
    cells = [maze.checked("path", cell) for cell in path]
    for cell, after in pairwise(cells):
        maze.check_passage("path", cell, after)
    return cost_along(maze, map(maze.index_of, cells))


def layers_by_cost(ways: Sequence[Steps], extra: bytes, start: int,
                   marks: StepMarks) -> Iterator[list[int]]:
    """Yield the cells that cost 0, 1, 2 and more to reach from a marked start.

    Every step into a cell costs the same. So the first neighbour that comes to
    a cell, which is the cheapest one, also gives its cheapest way.
    """
    layer, waiting = [start], 1
    # These have the cells that cost 1 more than the layer, 2 more, and so on.
    later: deque[list[int]] = deque([] for _ in range(MUD_COST))
    while waiting:
        yield layer
        waiting -= len(layer)
        for cell in layer:
            for step in ways[cell]:
                if not marks[neighbour := cell + step]:
                    marks[neighbour] = step
                    later[extra[neighbour]].append(neighbour)
                    waiting += 1
        layer = later.popleft()
        later.append([])


def costs_from(maze: Graph, start: int, progress: Progress) -> Sequence[int]:
    """Return the least cost of reaching each cell; -1 if there is no way."""
    size, done = len(maze.walls), 0
    costs = planes.filled("i", -1, size)
    for cost, layer in enumerate(layers_by_cost(
            maze.ways(), extra_costs(maze), start, new_marks(size, start))):
        for cell in layer:
            costs[cell] = cost
        done += len(layer)
        if cost % 100 == 0:
            progress(done / size)
    return costs
