"""Time the further keys and the modes in the real window."""

import sys
import tempfile
import time
from contextlib import closing
from itertools import product
from pathlib import Path
from statistics import median

from benchmarks import window as plain
from benchmarks.common import (
    ROOT, cached_bytecode, megabytes, releases_heading, releases_to_compare,
    row, write_config,
)
from benchmarks.window import (
    POLL_SECONDS, glance, idle_cpu, key_seconds, latency, opened,
    seconds_until, usable_builds,
)
from tests.support.desktop import App, Desktop

_ROUNDS = 11
_TURNING = ["v", *["Right"] * 30]
_CHASING = ["k", *["Left", "Up", "Right", "Down"] * 5]
_MOVING_MODES = {"`G`": ["g"], "`S`": ["s"], "the first person": _TURNING,
                 "the chase": _CHASING}


def run() -> None:
    """Print the plain window's table, with further rows for the modes."""
    plain.run()
    builds = usable_builds()
    if not builds:
        return
    for name, size, keys in (
        ("frames a second, `G` at 100x100", (100, 100), ["g"]),
        ("frames a second, turning in the first person", (20, 15), _TURNING),
        ("frames a second in the chase", (20, 15), _CHASING),
    ):
        row(name, *(_frame_rate(build, size, *keys) for build in builds))
    for name, keys in (
        ("idle CPU after `S`", ["s"]),
        ("CPU at rest in the first person, the clock running", ["v", "space"]),
        ("CPU while the chase is paused", ["k", "Left", "space"]),
    ):
        row(name, *(idle_cpu(build, *keys) for build in builds))


def run_first_key() -> None:
    """Time the first further key, which has to wait for the bonus to load.

    The releases take turns. The first round only fills the bytecode cache.
    """
    builds, releases = usable_builds(), releases_to_compare()
    if not builds:
        print("\nThis benchmark needs a MiniLibX, Xvfb and xdotool.")
        return
    releases_heading("first further key to screen, 20x15")
    with tempfile.TemporaryDirectory() as name, \
            closing(Desktop("1920x1080x24")) as desktop:
        for build, key in product(builds, "tp"):
            rounds = [[_first_key_seconds(desktop, Path(name), build, key,
                                          release) for release in releases]
                      for _ in range(1 + _ROUNDS)]
            row(f"`{key.upper()}`, {build}", *(
                f"{median(times) * 1000:.0f} ms"
                for times in zip(*rounds[1:])))


def _first_key_seconds(desktop: Desktop, folder: Path, build: str, key: str,
                       release: Path) -> float:
    """Open the default window in a new process, and time one key in it."""
    program = sys.executable, str(release / "a_maze_ing.py")
    app = App(desktop, folder, build, write_config(folder, 20, 15, False),
              program=program, **cached_bytecode(folder)).ready()
    seconds = key_seconds(app, key)
    desktop.clear()
    return seconds


def run_board() -> None:
    """Print what the painting of the board costs, on the classic build."""
    releases = releases_to_compare()
    releases_heading("")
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


def _frame_rate(build: str, size: tuple[int, int], *keys: str,
                release: Path = ROOT) -> str:
    """Measure frames a second for three seconds while keys are pressed."""
    with opened(build, *size, release=release) as app:
        return frames_during(app, "key", "--delay", "150", *keys)


def frames_during(app: App, *command: str) -> str:
    """Count the frames a second, for three seconds of an xdotool command."""
    app.desktop.start(["xdotool", *command], app.folder, "keys")
    time.sleep(0.3)
    frames, shown, end = 0, glance(app), time.perf_counter() + 3
    previous = shown
    while time.perf_counter() < end:
        time.sleep(2 * POLL_SECONDS)
        # Count a picture only when two samples in a row match, so that a
        # half-copied picture does not count as a frame.
        if (now := glance(app)) == previous != shown:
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
        seconds_until(lambda: app.stderr.count("SEED") == 2,
                      time.perf_counter())
        time.sleep(1)
        status = Path(f"/proc/{app.process.pid}/status").read_text()
    return f"{megabytes(status, 'VmHWM'):.0f} MB"
