"""Time how long the program takes to start, and count the lines it loads.

To compare with another release, set ``OTHER_RELEASE`` to its folder. The two
then take turns, so that a busy spell on the machine slows both.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from statistics import median

from benchmarks.common import (
    cached_bytecode, releases_heading, releases_to_compare, row, write_config,
)
from benchmarks.window import first_frame_seconds, usable_builds
from tests.support.desktop import App, Desktop

_ROUNDS = 21
_FIRST_MAZE = """
from mazegen import MazeGenerator
MazeGenerator(20, 15, seed=42).generate()
"""
# This runs the program, and then counts its modules that were loaded.
_COUNTER = """
import atexit, runpy, sys

@atexit.register
def count():
    files = [vars(module).get("__file__") for name, module
             in sys.modules.items() if name.startswith(("mazegen", "gfx"))]
    files = [file for file in files if file and file.endswith(".py")]
    lines = sum(len(open(file, "rb").readlines()) for file in files)
    open("loaded", "w").write(f"{lines:,} lines in {len(files)} modules")

sys.path[0] = sys.argv.pop(1)
runpy.run_path(sys.path[0] + "/a_maze_ing.py", run_name="__main__")
"""


def run() -> None:
    """Print the times, and the lines that each front end loads."""
    releases = releases_to_compare()
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_config(folder, 20, 15, False)
        releases_heading("start")
        _in_turns("`--no-display`", releases, lambda release: _seconds(
            folder, folder, str(release / "a_maze_ing.py"), "config.txt",
            "--no-display"))
        _in_turns("`import mazegen`, in a running Python", releases,
                  lambda release: _import_seconds(folder, release))
        _in_turns("a new Python imports `MazeGenerator` and generates 20x15",
                  releases,
                  lambda release: _seconds(folder, release, "-c", _FIRST_MAZE))
        for build in usable_builds():
            times = first_frame_seconds(build, releases)
            row(f"first frame, {build}", *map(_milliseconds, times))
        for display in "--no-display", "--terminal", "--window":
            row(f"loaded by `{display}`",
                *(_loaded(folder, release, display) for release in releases))


def _in_turns(name: str, releases: list[Path],
              measure: Callable[[Path], float]) -> None:
    """Print the median time of each release."""
    rounds = [list(map(measure, releases)) for _ in range(_ROUNDS)]
    row(name, *(_milliseconds(median(times)) for times in zip(*rounds)))


def _milliseconds(seconds: float) -> str:
    """Return a time as the text of a table cell."""
    return f"{seconds * 1000:.0f} ms"


def _python(folder: Path, working_folder: Path, *arguments: str) -> str:
    """Run Python with cached bytecode, as users have it; return its output."""
    environment = {**os.environ, **cached_bytecode(folder)}
    return subprocess.run(
        [sys.executable, *arguments], cwd=working_folder, env=environment,
        input="1\n2\n3\n4\n", capture_output=True, text=True,
        check=True).stdout


def _seconds(folder: Path, working_folder: Path, *arguments: str) -> float:
    """Time a whole process."""
    started = time.perf_counter()
    _python(folder, working_folder, *arguments)
    return time.perf_counter() - started


def _import_seconds(folder: Path, release: Path) -> float:
    """Time the import of the library, without the start of Python."""
    return float(_python(folder, release, "-c", (
        "import time; started = time.perf_counter(); import mazegen; "
        "print(time.perf_counter() - started)")))


def _loaded(folder: Path, release: Path, display: str) -> str:
    """Press the keys 1 to 4, and tell how much of the program was loaded."""
    arguments = "-c", _COUNTER, str(release), "config.txt", display
    if display != "--window":
        _python(folder, folder, *arguments)
    elif builds := usable_builds():
        with closing(Desktop()) as desktop:
            app = App(desktop, folder, builds[0], *arguments,
                      program=[sys.executable]).ready()
            app.press(1, 2, 3, 4)
            app.exit_status()
    else:
        return "no MiniLibX, Xvfb or xdotool"
    return (folder / "loaded").read_text()
