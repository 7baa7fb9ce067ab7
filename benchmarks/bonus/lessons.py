"""Time the mud, Dijkstra's algorithm and the locks, beside a plain search."""

from benchmarks.common import heading, row
from benchmarks.jobs import Job, measure
from mazegen import TILINGS, MazeGenerator, solve

_SETUP = """\
from mazegen import MazeGenerator, solve
from mazegen.bonus.levels import locking
from mazegen.bonus.mud import laying
dry = MazeGenerator({side}, {side}, perfect={perfect}, seed=seed).generate()
maze = laying.with_mud(dry, 30, lambda share: None)
"""
_NETWORKX = """\
import networkx
graph = networkx.DiGraph()
for cell, other in maze.edges():
    graph.add_edge(cell, other, weight=5 if other in maze.mud else 1)
    graph.add_edge(other, cell, weight=5 if cell in maze.mud else 1)
"""
_WORK = {
    "`bfs`": "solve(maze, 'bfs')",
    "`dijkstra`": "solve(maze, 'dijkstra')",
    "laying the mud": "laying.with_mud(dry, 30, lambda share: None)",
    "`chokepoints`": "maze.chokepoints()",
    "`locks(5)`": "maze.locks(5)",
}
_BOARDS = 200


def run() -> None:
    """Print the times, and how often the lesson shows."""
    heading("1000x1000", "work", "time", "/ `bfs`", "/ a tenth of the cells")
    for perfect in True, False:
        large, small = (_SETUP.format(side=side, perfect=perfect)
                        for side in (1000, 316))
        # A board has hardly any chokepoints, and so no room for locks.
        names = list(_WORK) if perfect else list(_WORK)[:-1]
        costs = measure(*(Job(setup, _WORK[name]) for name in names
                          for setup in (large, small)), seeds=(1, 2, 3))
        for name, cost, tenth in zip(names, costs[0::2], costs[1::2]):
            row("perfect" if perfect else "board", name,
                f"{cost.seconds:.2f} s",
                f"{cost.seconds / costs[0].seconds:.1f}x",
                f"{cost.seconds / tenth.seconds:.1f}x")
    peer, = measure(Job(large + _NETWORKX, "networkx.dijkstra_path("
                        "graph, maze.entry, maze.exit)"), seeds=(1,))
    row("board", "networkx's `dijkstra_path`", f"{peer.seconds:.2f} s",
        f"{peer.seconds / costs[0].seconds:.1f}x", "")

    heading(f"{_BOARDS} boards of 20x15, `MUD=30`", "Dijkstra is cheaper")
    for tiling in TILINGS:
        generator = MazeGenerator(20, 15, seed=1, tiling=tiling, mud=30)
        mazes = [generator.generate() for _ in range(_BOARDS)]
        row(tiling, str(sum(solve(maze, "dijkstra").cost != solve(maze).cost
                            for maze in mazes)))
