"""Time some code in a new process, and measure its peak memory."""

import subprocess
import sys
import venv
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.common import ROOT, megabytes

SEEDS = 42, 1, 2, 3, 4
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


def measure(*jobs: Job, seeds: tuple[int, ...] = SEEDS) -> list[Cost]:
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


def ours(side: int, perfect: bool = True, seed: str = "seed",
         **more: str) -> Job:
    """Return the job that generates and solves a square maze."""
    return Job("from mazegen import MazeGenerator",
               f"MazeGenerator({side}, {side}, perfect={perfect}, seed={seed},"
               f" **{more}).generate()")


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
