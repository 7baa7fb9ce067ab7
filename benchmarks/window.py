"""Time the real window under Xvfb, by watching the X server's pixels."""

import shutil
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks.common import (
    heading, megabytes, row, write_config,
)
from benchmarks.engine import ROOT, releases_to_compare
from tests.support.desktop import (
    PATIENCE_SECONDS, App, Desktop, installed_builds,
)

_POLL_SECONDS = 0.001
_MOVING_MODES = {
    "`G`": ["g"], "`S`": ["s"],
    "the first person": ["v", *["Right"] * 30],
    "the chase": ["k", *["Left", "Up", "Right", "Down"] * 5],
}


def run() -> None:
    """Print the window's table, with a column for each installed build."""
    builds = installed_builds()
    if not (builds and shutil.which("Xvfb") and shutil.which("xdotool")):
        print("\nThe window's benchmark needs a MiniLibX, Xvfb and xdotool.")
        return
    measures: dict[str, Callable[[str], str]] = {
        "start to first frame, 20x15": _first_frame,
        "idle CPU": lambda build: _idle_cpu(build, "s"),
        "key 2 to screen, 20x15": lambda build: latency(build, 20, 15, "2"),
        "frames a second, `G` at 100x100":
            lambda build: _frame_rate(build, (100, 100), "g"),
        "frames a second, turning in the first person":
            lambda build: _frame_rate(build, (20, 15), "v", *["Right"] * 30),
        "CPU at rest in the first person, the clock running":
            lambda build: _idle_cpu(build, "v", "space"),
        "frames a second in the chase": lambda build: _frame_rate(
            build, (20, 15), "k", *["Left", "Up", "Right", "Down"] * 5),
        "CPU while the chase is paused":
            lambda build: _idle_cpu(build, "k", "Left", "space"),
        "memory after 100 and 1,100 new mazes": _memory,
    }
    heading("", *builds)
    for name, measure in measures.items():
        row(name, *map(measure, builds))


def run_board() -> None:
    """Print what the painting of the board costs, on the classic build."""
    releases = releases_to_compare()
    heading("", *["this release", "the other"][:len(releases)])
    for size, key in product([(20, 15), (1000, 1000)], "12"):
        row(f"key {key} to screen, {size[0]}x{size[1]}",
            *(latency("classic", *size, key, release=each)
              for each in releases))
    for name, keys in _MOVING_MODES.items():
        row(f"frames a second at 100x100, {name}",
            *(_frame_rate("classic", (100, 100), *keys, release=each)
              for each in releases))
    for side in 100, 1000, 4096:
        row(f"fewest frames a second in a drag at any zoom, {side}x{side}",
            *(_slowest_drag(side, each) for each in releases))
    row("peak memory at 4096x4096, after keys 2 and 1",
        *map(_largest_memory, releases))


@contextmanager
def opened(build: str, width: int, height: int,
           perfect: bool = False, tiling: str = "square",
           release: Path = ROOT) -> Iterator[App]:
    """Open the program's window on a new 1920x1080 desktop."""
    with tempfile.TemporaryDirectory() as name, \
            closing(Desktop("1920x1080x24")) as desktop:
        folder = Path(name)
        config = write_config(folder, width, height, perfect, tiling)
        program = sys.executable, str(release / "a_maze_ing.py")
        yield App(desktop, folder, build, config, program=program).ready()


def _glance(app: App) -> list[bytes]:
    """Return every fourth row of the window's pixels."""
    return [app.desktop.line(app.left, app.top + y, app.width)
            for y in range(0, app.height, 4)]


def _seconds_until(happened: Callable[[], bool], started: float) -> float:
    """Poll until ``happened()`` is true, and return the elapsed seconds."""
    while not happened():
        if time.perf_counter() > started + PATIENCE_SECONDS:
            raise TimeoutError("the window did not answer")
        time.sleep(_POLL_SECONDS)
    return time.perf_counter() - started


def _first_frame(build: str) -> str:
    """Time how long a new process takes to show its first frame."""
    return f"{first_frame_seconds(build, [ROOT])[0] * 1000:.0f} ms"


def first_frame_seconds(build: str, releases: list[Path]) -> list[float]:
    """Return the median time to the first frame of each release's program.

    An untimed first run supplies the maze that each later run must show.
    """
    def maze() -> list[bytes]:
        rows = _glance(first)
        return rows[:len(rows) // 2]

    with opened(build, 20, 15) as first:
        # Users normally have cached bytecode from their last run. Turn the
        # cache on, even if this shell's environment turns it off.
        env = {"PYTHONDONTWRITEBYTECODE": "",
               "PYTHONPYCACHEPREFIX": str(first.folder / "bytecode")}
        frame = maze()
        first.process.terminate()
        times: list[list[float]] = [[] for _ in releases]
        for _ in range(15):
            for release, own_times in zip(releases, times):
                _seconds_until(lambda: maze() != frame, time.perf_counter())
                time.sleep(0.2)
                program = sys.executable, str(release / "a_maze_ing.py")
                started = time.perf_counter()
                app = App(first.desktop, first.folder, build, "config.txt",
                          program=program, **env)
                own_times.append(_seconds_until(lambda: maze() == frame,
                                                started))
                app.process.terminate()
    return [median(each) for each in times]


def _idle_cpu(build: str, *keys: str) -> str:
    """Press the keys, let the window settle, then measure CPU use for 5 s."""
    with opened(build, 20, 15) as app:
        app.press(*keys)
        time.sleep(8)
        before = app.cpu_seconds()
        time.sleep(5)
        return f"{(app.cpu_seconds() - before) / 5:.1%}"


def latency(build: str, width: int, height: int, key: str,
            tiling: str = "square", release: Path = ROOT) -> str:
    """Time a key, from the start of xdotool to a change on screen."""
    # A perfect maze has by far the longer path to draw.
    with opened(build, width, height, True, tiling, release) as app:
        times = []
        for _ in range(15):
            time.sleep(0.3)
            before, started = _glance(app), time.perf_counter()
            with subprocess.Popen(["xdotool", "key", key],
                                  env=app.desktop.env):
                times.append(_seconds_until(lambda: _glance(app) != before,
                                            started))
    return f"{median(times) * 1000:.0f} ms (worst {max(times) * 1000:.0f})"


def _frame_rate(build: str, size: tuple[int, int], *keys: str,
                release: Path = ROOT) -> str:
    """Measure frames a second for three seconds while keys are pressed."""
    with opened(build, *size, release=release) as app:
        return frames_during(app, "key", "--delay", "150", *keys)


def frames_during(app: App, *command: str) -> str:
    """Count the frames a second, for three seconds of an xdotool command."""
    app.desktop.start(["xdotool", *command], app.folder, "keys")
    time.sleep(0.3)
    frames, shown, end = 0, _glance(app), time.perf_counter() + 3
    previous = shown
    while time.perf_counter() < end:
        time.sleep(2 * _POLL_SECONDS)
        # Count a picture only when two samples in a row match, so that a
        # half-copied picture does not count as a frame.
        if (now := _glance(app)) == previous != shown:
            frames, shown = frames + 1, now
        previous = now
    return f"{frames / 3:.0f}"


def _slowest_drag(side: int, release: Path) -> str:
    """Drag a maze with its path shown at ever closer zooms."""
    rates = []
    with opened("classic", side, side, True, release=release) as app:
        x, y = app.left + app.width // 2, app.top + app.height // 2
        command = ["mousemove", str(x), str(y), "mousedown", "1"]
        for step in range(700):
            command += ["mousemove", str(x + step % 100), str(y + step % 100),
                        "sleep", "0.005"]
        app.press("2")
        for _ in range(6):
            app.press("plus", "plus")
            rates.append(int(frames_during(app, *command, "mouseup", "1")))
            time.sleep(1)
    return str(min(rates))


def _largest_memory(release: Path) -> str:
    """Return the peak memory of a window on the largest maze."""
    with opened("classic", 4096, 4096, True, release=release) as app:
        app.press("2", "1")
        _seconds_until(lambda: app.stderr.count("SEED") == 2,
                       time.perf_counter())
        time.sleep(1)
        status = Path(f"/proc/{app.process.pid}/status").read_text()
    return f"{megabytes(status, 'VmHWM'):.0f} MB"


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
