"""Compare each solver with the time that it takes to generate the maze.

A second table times ``route`` between two cells that are ten steps apart.
"""

import timeit

from benchmarks.common import heading, row
from benchmarks.jobs import Job, measure, ours
from mazegen import SOLVERS, MazeGenerator


def run() -> None:
    """Print the solvers' tables."""
    heading("solver", "maze", "1000x1000", "/ generating it",
            "/ a tenth of the cells", "the same, for one visit",
            "peak memory")
    for name in SOLVERS:
        for perfect in True, False:
            made, whole, tenth = measure(
                ours(1000, perfect=perfect), _job(1000, name, perfect),
                _job(316, name, perfect))
            per_visit = (whole.seconds / whole.items
                         / (tenth.seconds / tenth.items))
            row(name, "perfect" if perfect else "board",
                f"{whole.seconds:.2f} s",
                f"{whole.seconds / made.seconds:.1f}x",
                f"{whole.seconds / tenth.seconds:.1f}x", f"{per_visit:.1f}x",
                f"{whole.megabytes:.0f} MB")
    heading("`route` of ten steps in", "time")
    for side in 20, 1000:
        maze = MazeGenerator(side, side, seed=42).generate()
        ends = maze.path()[0], maze.path()[10]
        seconds = timeit.timeit(lambda: maze.route(*ends), number=1000) / 1000
        row(f"{side}x{side}", f"{seconds * 1e6:.0f} \u00b5s")


def _job(side: int, solver: str, perfect: bool) -> Job:
    """Return the job that solves a square maze and lists the path's cells."""
    return Job(
        "from mazegen import MazeGenerator, solve\n"
        f"maze = MazeGenerator({side}, {side}, perfect={perfect}, seed=seed)"
        ".generate()",
        f"search = solve(maze, {solver!r}); search.path\n"
        "items = len(search.visited)")
