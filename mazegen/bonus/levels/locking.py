"""Chokepoints, and the doors and keys that a game can put along them.

A chokepoint is a passage that every way must take. The chokepoints cut a maze
into *regions*: region 0 lies before the first, region 1 before the second, and
so on. Any change to the choices made here changes the levels of users.
"""

from bisect import bisect_left
from collections.abc import Sequence
from typing import NamedTuple

from mazegen.bonus import arguments
from mazegen.bonus.errors import counted
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.errors import MazeError
from mazegen.progress import ignore
from mazegen.walls import MAX_SIDE, Cell, label

_UNSEEN, _ON_THE_WAY = -1, -2


class Lock(NamedTuple):
    """A door that cannot be walked round, and the place of its key.

    Attributes:
        door: The cell before the door, and the cell behind it.
        key: A cell that can be reached once the earlier doors are open.
    """

    door: tuple[Cell, Cell]
    key: Cell


def chokepoints(maze: FloorPlan, start: Cell | None,
                goal: Cell | None) -> list[tuple[Cell, Cell]]:
    """Return the passages that every way from a start to a goal must take."""
    way = _shortest_way(maze, start, goal)
    steps, _ = _cut_into_regions(maze.graph.all_ways(), way)
    cells = maze.graph.cells_at(way)
    return [(cells[step], cells[step + 1]) for step in steps]


def locks(maze: FloorPlan, count: int) -> list[Lock]:
    """Return some doors that are spread along the way, with their keys."""
    count = arguments.count("count", count, MAX_SIDE ** 2)
    way = _shortest_way(maze, None, None)
    steps, hiding_places = _places_for_locks(maze, way)
    usable = sorted(hiding_places)
    if count > len(usable):
        raise MazeError(
            f"this maze has room for {counted(len(usable), 'lock')}, not "
            f"{count}: each needs a chokepoint, and a cell off the shortest "
            "path before it", "count")
    result: list[Lock] = []
    first = 0  # This is the first usable region that lies behind every door.
    for number in range(1, count + 1):
        # A usable region must lie before this door, and one for each later
        # door behind it.
        to_come = count - number
        latest = usable[-to_come] - 1 if to_come else len(steps) - 1
        door = _nearest(steps, number * (len(way) - 1) // (count + 1),
                        usable[first], latest)
        after = bisect_left(usable, door + 1)
        _, key = max(hiding_places[region] for region in usable[first:after])
        before, behind = maze.graph.cells_at(way[steps[door]:steps[door] + 2])
        result.append(Lock((before, behind), maze.cell_at(key)))
        first = after
    return result


def room_for_locks(maze: FloorPlan) -> int:
    """Return the largest number of locks that fit into a maze."""
    _, hiding_places = _places_for_locks(maze, _shortest_way(maze, None, None))
    return len(hiding_places)


def _places_for_locks(maze: FloorPlan, way: list[int]
                      ) -> tuple[list[int], dict[int, tuple[int, int]]]:
    """Return the steps that may have a door, and the places for keys.

    Each region that can hide a key has one place, as in ``_farthest_cells``.
    """
    ways = maze.graph.all_ways()
    steps, region_of = _cut_into_regions(ways, way)
    if not steps:
        return [], {}
    hiding_places = _farthest_cells(ways, way, region_of)
    # The last region lies behind every door, so no key can be there.
    hiding_places.pop(len(steps), None)
    return steps, hiding_places


def _shortest_way(maze: FloorPlan, start: Cell | None,
                  goal: Cell | None) -> list[int]:
    """Return the indexes of a shortest path, or raise ``MazeError``.

    Like the maze's own path, it takes a tunnel only if it has to.
    """
    graph = maze.graph
    start = graph.checked("start", maze.entry if start is None else start)
    goal = graph.checked("goal", maze.exit if goal is None else goal)
    if letters := graph.solve(start, goal, ignore):
        return list(graph.indexes_along(start, letters))
    if cells := maze.route(start, goal):
        return list(map(graph.index_of, cells))
    raise MazeError(f"there is no way from {label(start)} to {label(goal)}")


def _cut_into_regions(ways: Sequence[Steps],
                      way: list[int]) -> tuple[list[int], list[int]]:
    """Return which steps of a way are chokepoints, and each cell's region.

    Walk along the way, and explore all that branches off it. The next step is
    a chokepoint if no branch so far has come back to the way any farther on.
    """
    region_of = [_UNSEEN] * len(ways)
    position_of = {}
    for position, cell in enumerate(way):
        region_of[cell], position_of[cell] = _ON_THE_WAY, position
    steps: list[int] = []
    farthest = 0
    for position, following in enumerate(way[1:]):
        first, region = way[position], len(steps)
        region_of[first] = region
        cells = [first]
        for cell in cells:  # The list grows while the branches are explored.
            for step in ways[cell]:
                other = cell + step
                if region_of[other] == _UNSEEN:
                    region_of[other] = region
                    cells.append(other)
                elif region_of[other] == _ON_THE_WAY and (
                        cell != first or other != following):
                    farthest = max(farthest, position_of[other])
        if farthest <= position:
            steps.append(position)
    return steps, region_of


def _farthest_cells(ways: Sequence[Steps], way: list[int],
                    region_of: list[int]) -> dict[int, tuple[int, int]]:
    """Return each region's cell that is farthest from the way, if it has any.

    Each is given as its distance and its index.
    """
    farthest = {}
    marks = graph_search.new_marks(len(ways), *way)
    for distance, layer in enumerate(graph_search.layers(ways, way, marks)):
        if distance > 0:
            for cell in layer:
                farthest[region_of[cell]] = distance, cell
    farthest.pop(_UNSEEN, None)  # Those cells lie beyond the goal.
    return farthest


def _nearest(steps: list[int], wanted: int, first: int, last: int) -> int:
    """Return the index, from first to last, of the step nearest to a wish."""
    after = bisect_left(steps, wanted, first, last)
    before = max(first, after - 1)
    return min(before, after, key=lambda index: abs(steps[index] - wanted))
