"""Compare the C kernel with the Python and with Daedalus."""

import tempfile
from pathlib import Path

from benchmarks.common import heading, row, write_config
from benchmarks.jobs import Job, command, measure, ours, peer
from mazegen import engine

_PURE = "import os; os.environ['MAZEGEN_PURE'] = '1'\n"
_SEEDS = tuple(range(9))


def run() -> None:
    """Print the tables, for mazes of 1000x1000."""
    if not engine.compiled:
        print("\nThe C kernel is not in use, so it cannot be measured.")
        return
    with tempfile.TemporaryDirectory() as name:
        _against_python(Path(name))
        _against_daedalus(Path(name, "daedalus"))


def _against_python(scratch: Path) -> None:
    """Time each piece of work on both engines."""
    measure(command(write_config(scratch, 1000, 1000, True), "--no-display"),
            seeds=(0,))
    path = str(scratch / "maze.txt")
    check = command("--check", path)
    # A loaded maze works out its barriers once, whatever is searched later.
    load = ("from mazegen import Maze\n"
            f"maze = Maze.from_text(open({path!r}).read()); "
            "maze.squares.barriers")
    heading("1000x1000", "C", "Python", "Python / C")
    for name, job in {
        "backtracker, generated and solved": ours(1000),
        "a board": ours(1000, perfect=False),
        "Kruskal": ours(1000, algorithm="kruskal"),
        "`distances`": Job(load, "maze.distances(maze.entry)"),
        "a long `route`": Job(load, "maze.route(maze.entry, maze.exit)"),
        "`--check`, without its imports": check._replace(
            setup="import a_maze_ing"),
        "`--check`, with them": check,
    }.items():
        quick, pure = measure(job, job._replace(setup=_PURE + job.setup),
                              seeds=_SEEDS)
        row(name, str(quick), str(pure),
            f"{pure.seconds / quick.seconds:.1f}x")


def _against_daedalus(folder: Path) -> None:
    """Compare with the backtracker of Daedalus, which does not solve."""
    theirs, own = measure(
        peer(folder, "pydaedalus==0.1.5", "import daedalus",
             "daedalus.Maze(2001, 2001).create_recursive()",
             build_with=("cython", "setuptools", "wheel")),
        ours(1000), seeds=_SEEDS)
    heading("maze", "peer", "peer's cost", "ours", "as fast")
    row("1000x1000", "pydaedalus==0.1.5", str(theirs), str(own),
        f"{theirs.seconds / own.seconds:.1f}x")
