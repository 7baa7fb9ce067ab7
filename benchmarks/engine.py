"""Time the maze engine, and compare it with two peer packages from PyPI.

Each measurement runs in a new process.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import heading, megabytes, row, write_config
from mazegen import ALGORITHMS

ROOT = Path(__file__).parent.parent
_SEEDS = 42, 1, 2, 3, 4
_HARNESS = """\
import time
seed, items = {seed}, 1
{setup}
started = time.perf_counter()
{work}
print("\\0", time.perf_counter() - started, items)
print(open("/proc/self/status").read())
"""


class Job(NamedTuple):
    """Code to time, and the interpreter and folder to run it in."""

    setup: str
    work: str
    python: str = sys.executable
    folder: Path = ROOT


class Cost(NamedTuple):
    """The median time, the highest peak memory, and the median ``items``.

    A job's code can set the variable ``items`` to count the work that it did.
    """

    seconds: float
    megabytes: float
    items: float

    def __str__(self) -> str:
        """Return the cost as the text of a table cell."""
        return f"{self.seconds:.3g} s, {self.megabytes:.0f} MB"


def measure(*jobs: Job, seeds: tuple[int, ...] = _SEEDS) -> list[Cost]:
    """Run each job once for each seed, and return the cost of each job.

    The jobs take turns, so a busy spell on the machine slows them all equally.
    """
    rounds = [[_run_once(job, seed) for job in jobs] for seed in seeds]
    return [Cost(median(cost.seconds for cost in costs),
                 max(cost.megabytes for cost in costs),
                 median(cost.items for cost in costs))
            for costs in zip(*rounds)]


def _run_once(job: Job, seed: int) -> Cost:
    """Run a job once."""
    code = _HARNESS.format(setup=job.setup, work=job.work, seed=seed)
    output = subprocess.run([job.python, "-"], input=code,
                            cwd=job.folder, capture_output=True, text=True,
                            check=True).stdout.partition("\0")[2]
    seconds, items = map(float, output.split()[:2])
    return Cost(seconds, megabytes(output, "VmHWM"), items)


def ours(side: int, algorithm: str = "backtracker", perfect: bool = True,
         seed: str = "seed") -> Job:
    """Return the job that generates and solves a square maze."""
    return Job("from mazegen import MazeGenerator",
               f"MazeGenerator({side}, {side}, perfect={perfect}, seed={seed},"
               f" algorithm={algorithm!r}).generate()")


def command(*arguments: str) -> Job:
    """Return a job that runs the program. The time includes its imports."""
    return Job("", f"import a_maze_ing as a; assert not a.main({arguments})")


def peer(folder: Path, requirement: str, setup: str, work: str,
         build_with: tuple[str, ...] = ()) -> Job:
    """Install a peer package in a new virtual environment; return its job.

    ``build_with`` names the packages that its build needs but does not list.
    """
    venv.create(folder, with_pip=True)
    python = str(folder / "bin" / "python")
    for words in ([build_with, ("--no-build-isolation", requirement)]
                  if build_with else [(requirement,)]):
        subprocess.run([python, "-m", "pip", "install", "--quiet", *words],
                       check=True, capture_output=True)
    return Job(setup, work, python, folder)


def run() -> None:
    """Print the engine's tables."""
    with tempfile.TemporaryDirectory() as scratch:
        _against_peers(Path(scratch))
        _command_line(Path(scratch), 1000, _SEEDS)
    _each_algorithm()


def run_largest() -> None:
    """Print the time and memory for the largest maze, from a single run."""
    with tempfile.TemporaryDirectory() as scratch:
        _command_line(Path(scratch), 4096, _SEEDS[:1])


def _against_peers(scratch: Path) -> None:
    """Compare our backtracker with the backtrackers of the peer packages."""
    heading("maze", "peer", "peer's cost", "ours", "as fast")
    for side, name, setup, work in (
        (1000, "mazegen42==0.0.4", "from mazegen import MazeGenerator",
         "MazeGenerator((1000, 1000), (0, 0), (999, 999), True, 42, 'IB')"),
        (300, "mazelib==0.9.16",
         "from mazelib import Maze\nfrom mazelib.generate."
         "BacktrackingGenerator import BacktrackingGenerator",
         "maze = Maze(42); maze.generator = BacktrackingGenerator(300, 300); "
         "maze.generate()"),
    ):
        theirs, own = measure(peer(scratch / name, name, setup, work),
                              ours(side, seed="42"))
        row(f"{side}x{side}", name, str(theirs), str(own),
            f"{theirs.seconds / own.seconds:.1f}x")


def _command_line(scratch: Path, side: int, seeds: tuple[int, ...]) -> None:
    """Compare generating a maze file with running ``--check`` on it."""
    heading("maze", "generate and write", "`--check`", "check / generate")
    for perfect in True, False:
        made, checked = measure(
            command(write_config(scratch, side, side, perfect),
                    "--no-display"),
            command("--check", str(scratch / "maze.txt")), seeds=seeds)
        row(f"{side}x{side}, {'perfect' if perfect else 'board'}",
            str(made), str(checked),
            f"{checked.seconds / made.seconds:.1f}x")


def _each_algorithm() -> None:
    """Compare each algorithm with the backtracker, at 1000x1000."""
    heading("algorithm", "perfect", "/ backtracker", "board / perfect",
            "/ a tenth of the cells", "peak memory")
    for name in ALGORITHMS:
        first, perfect, board, tenth = measure(
            ours(1000), ours(1000, name), ours(1000, name, perfect=False),
            ours(316, name),
            seeds=_SEEDS[:1] if name == "aldous-broder" else _SEEDS)
        row(name, f"{perfect.seconds:.2f} s",
            f"{perfect.seconds / first.seconds:.1f}x",
            f"{board.seconds / perfect.seconds:.1f}x",
            f"{perfect.seconds / tenth.seconds:.1f}x",
            f"{max(perfect.megabytes, board.megabytes):.0f} MB")


def releases_to_compare() -> list[Path]:
    """Return this release's folder, and the one in ``OTHER_RELEASE``."""
    if other := os.environ.get("OTHER_RELEASE"):
        return [ROOT, Path(other).absolute()]
    return [ROOT]
