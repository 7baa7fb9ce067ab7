"""The table of solvers.

A solver is a generator of visits (see ``mazegen.solvers.puzzle``). To add one,
write its file and give it a row here.
"""

from collections.abc import Callable
from typing import Literal, NamedTuple

from mazegen.solvers import (
    astar, bfs, bidirectional, dead_end_filling, dfs, greedy, tremaux,
    wall_follower,
)
from mazegen.solvers.puzzle import Puzzle, Visits

Manner = Literal["frontier", "walker", "filling"]
"""Whether it jumps about a frontier, walks step by step, or fills cells."""


class Solver(NamedTuple):
    """A way to search, and how it moves."""

    search: Callable[[Puzzle], Visits]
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
}
SOLVERS = tuple(TABLE)
