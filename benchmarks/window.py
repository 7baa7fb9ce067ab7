"""Time the real window under Xvfb, by watching the X server's pixels."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median

from benchmarks.common import (
    ROOT, cached_bytecode, heading, megabytes, row, write_config,
)
from tests.support.desktop import (
    PATIENCE_SECONDS, App, Desktop, installed_builds,
)

POLL_SECONDS = 0.001


def run() -> None:
    """Print the window's table, with a column for each installed build."""
    builds = usable_builds()
    if not builds:
        print("\nThe window's benchmark needs a MiniLibX, Xvfb and xdotool.")
        return
    heading("", *builds)
    row("start to first frame, 20x15", *map(_first_frame, builds))
    row("idle CPU", *(idle_cpu(build, "2") for build in builds))
    for key in "12":
        row(f"key {key} to screen, 20x15",
            *(latency(build, 20, 15, key) for build in builds))
    row("memory after 100 and 1,100 new mazes", *map(_memory, builds))


def usable_builds() -> list[str]:
    """Return the builds of MiniLibX that can be measured on this machine."""
    if shutil.which("Xvfb") and shutil.which("xdotool"):
        return installed_builds()
    return []


@contextmanager
def opened(build: str, width: int, height: int, perfect: bool = False,
           *more_lines: str, release: Path = ROOT) -> Iterator[App]:
    """Open the program's window on a new 1920x1080 desktop."""
    with tempfile.TemporaryDirectory() as name, \
            closing(Desktop("1920x1080x24")) as desktop:
        folder = Path(name)
        config = write_config(folder, width, height, perfect, *more_lines)
        program = sys.executable, str(release / "a_maze_ing.py")
        yield App(desktop, folder, build, config, program=program).ready()


def glance(app: App) -> list[bytes]:
    """Return every fourth row of the window's pixels."""
    return [app.desktop.line(app.left, app.top + y, app.width)
            for y in range(0, app.height, 4)]


def seconds_until(happened: Callable[[], bool], started: float) -> float:
    """Poll until ``happened()`` is true, and return the elapsed seconds."""
    while not happened():
        if time.perf_counter() > started + PATIENCE_SECONDS:
            raise TimeoutError("the window did not answer")
        time.sleep(POLL_SECONDS)
    return time.perf_counter() - started


def _first_frame(build: str) -> str:
    """Time how long a new process takes to show its first frame."""
    return f"{first_frame_seconds(build, [ROOT])[0] * 1000:.0f} ms"


def first_frame_seconds(build: str, releases: list[Path]) -> list[float]:
    """Return the median time to the first frame of each release's program.

    An untimed first run supplies the maze that each later run must show.
    """
    def maze() -> list[bytes]:
        rows = glance(first)
        return rows[:len(rows) // 2]

    with opened(build, 20, 15) as first:
        env = cached_bytecode(first.folder)
        frame = maze()
        first.process.terminate()
        times: list[list[float]] = [[] for _ in releases]
        for _ in range(15):
            for release, own_times in zip(releases, times):
                seconds_until(lambda: maze() != frame, time.perf_counter())
                time.sleep(0.2)
                program = sys.executable, str(release / "a_maze_ing.py")
                started = time.perf_counter()
                app = App(first.desktop, first.folder, build, "config.txt",
                          program=program, **env)
                own_times.append(seconds_until(lambda: maze() == frame,
                                               started))
                app.process.terminate()
    return [median(each) for each in times]


def idle_cpu(build: str, *keys: str) -> str:
    """Press the keys, let the window settle, then measure CPU use for 5 s."""
    with opened(build, 20, 15) as app:
        app.press(*keys)
        time.sleep(8)
        before = app.cpu_seconds()
        time.sleep(5)
        return f"{(app.cpu_seconds() - before) / 5:.1%}"


def latency(build: str, width: int, height: int, key: str, *more_lines: str,
            release: Path = ROOT) -> str:
    """Press a key many times, and return its median and its worst time."""
    # A perfect maze has by far the longer path to draw.
    with opened(build, width, height, True, *more_lines,
                release=release) as app:
        times = [key_seconds(app, key) for _ in range(15)]
    return f"{median(times) * 1000:.0f} ms (worst {max(times) * 1000:.0f})"


def key_seconds(app: App, key: str) -> float:
    """Time a key, from the start of xdotool to a change on screen."""
    time.sleep(0.3)
    before, started = glance(app), time.perf_counter()
    with subprocess.Popen(["xdotool", "key", key], env=app.desktop.env):
        return seconds_until(lambda: glance(app) != before, started)


def _memory(build: str) -> str:
    """Compare resident memory before and after a thousand new mazes."""
    sizes = []
    with opened(build, 20, 15) as app:
        for total in 100, 1100:
            while app.stderr.count("SEED") <= total:
                app.press("--delay", 50, *"1" * 10)
            status = Path(f"/proc/{app.process.pid}/status").read_text()
            sizes.append(f"{megabytes(status, 'VmRSS'):.1f} MB")
    return ", ".join(sizes)
