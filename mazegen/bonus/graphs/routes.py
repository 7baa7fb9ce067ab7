"""A game's ways: to the nearest of many goals, and round closed passages.

Nothing here looks at a cell that the search does not visit. So a short way is
found as quickly in a large maze as in a small one.
"""

from collections.abc import Container, Iterable, Sequence, Set
from typing import cast

from mazegen.bonus import arguments
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Steps
from mazegen.errors import MazeError
from mazegen.walls import Cell

Passage = tuple[Cell, Cell]

_MOST_GOALS_CHECKED = 1000


class _OpenWays:
    """The ways of each cell of a maze, without some closed passages."""

    def __init__(self, graph: Graph, closed: Iterable[Passage]) -> None:
        """Check the passages, and close each one from both sides."""
        self._graph = graph
        self._changed: dict[int, Steps] = {}
        if not isinstance(closed, Iterable):
            raise arguments.wrong("closed", "a collection of passages", closed)
        for passage in closed:
            if hasattr(passage, "door"):  # This is a whole Lock.
                raise MazeError("closed takes passages, so give it each "
                                "lock's door and not the lock", "closed")
            cell, other = map(graph.index_of, graph.passage("closed", passage))
            for here, there in (cell, other), (other, cell):
                self._changed[here] = graph_search.without(self[here],
                                                           there - here)

    def __len__(self) -> int:
        """Return the number of cells."""
        return len(self._graph.walls)

    def __getitem__(self, index: int) -> Steps:
        """Return the steps that lead out of a cell."""
        if index in self._changed:
            return self._changed[index]
        return self._graph.ways_at(index)


class _IndexesIn:
    """The indexes of the cells in a set that is too large to go through."""

    def __init__(self, graph: Graph, cells: Set[Cell]) -> None:
        """Keep the set itself, and no copy of it."""
        self._graph, self._cells = graph, cells

    def __contains__(self, index: object) -> bool:
        """Tell whether the cell at an index is in the set."""
        return self._graph.cell_at(cast(int, index)) in self._cells


def route(graph: Graph, start: Cell, goal: Cell, avoid: Iterable[Cell],
          closed: Iterable[Passage]) -> list[Cell]:
    """Check the arguments of ``Maze.route``, and return its result."""
    return nearest(graph, start, [graph.checked("goal", goal)], avoid, closed)


def nearest(graph: Graph, start: Cell, goals: Iterable[Cell],
            avoid: Iterable[Cell], closed: Iterable[Passage]) -> list[Cell]:
    """Check the arguments of ``Maze.nearest``, and return its result."""
    first = graph.index_of(graph.checked("start", start))
    wanted = _goal_indexes(graph, goals)
    avoided = _indexes(graph, "avoid", avoid)
    ways = cast(Sequence[Steps], _OpenWays(graph, closed))
    if not wanted:
        return []
    return graph.cells_at(
        graph_search.path_to_nearest(ways, first, wanted, avoided))


def _goal_indexes(graph: Graph, goals: Iterable[Cell]) -> Container[int]:
    """Check the goals, and return their indexes."""
    if isinstance(goals, Set) and len(goals) > _MOST_GOALS_CHECKED:
        # Checking them all would take far longer than finding a near one.
        # One goal is enough to show that the set holds cells.
        _indexes(graph, "goals", [next(iter(goals))])
        return _IndexesIn(graph, goals)
    return _indexes(graph, "goals", goals)


def _indexes(graph: Graph, name: str, cells: Iterable[Cell]) -> set[int]:
    """Check an argument that has some cells, and return their indexes."""
    return {graph.index_of(graph.checked(name, cell))
            for cell in arguments.collection(name, cells)}
