"""The lookup table of solvers.

A solver is a generator that yields the cells it visits (see ``Visits``). To
add a solver, write its module and add a row to ``TABLE``.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mazegen.bonus.graphs.graph import Graph
from mazegen.bonus.graphs.graph_search import Visits
from mazegen.bonus.solvers import (
    astar, bfs, bidirectional, dead_end_filling, dfs, dijkstra, greedy,
    tremaux, wall_follower,
)

Manner = Literal["frontier", "walker", "filling"]
"""How a solver moves: between frontier cells, on foot, or by filling cells."""


class Solver(NamedTuple):
    """A solver's search function, and how the solver moves."""

    search: Callable[[Graph, int, int], Visits]
    manner: Manner


TABLE = {
    "bfs": Solver(bfs.search, "frontier"),
    "astar": Solver(astar.search, "frontier"),
    "bidirectional": Solver(bidirectional.search, "frontier"),
    "dfs": Solver(dfs.search, "walker"),
    "greedy": Solver(greedy.search, "frontier"),
    "tremaux": Solver(tremaux.search, "walker"),
    "dead-end-filling": Solver(dead_end_filling.search, "filling"),
    "wall-follower": Solver(wall_follower.search, "walker"),
    "dijkstra": Solver(dijkstra.search, "frontier"),
}
SOLVERS = tuple(TABLE)
