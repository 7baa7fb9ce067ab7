"""Measure the real window's longest pause between frames after each key."""

import sys
import tempfile
import time
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path

from benchmarks.common import heading, row, write_config
from tests.support.desktop import PROGRAM, App, Desktop

_KEYS = ("2 3 t plus minus Right f h d d g s n c e p Right space v "
         "Up 2 l p b space b 1 u r Next Prior k a m").split()
# This script runs the program. It logs the time whenever a key arrives, a
# frame is shown, or the window becomes idle.
_LOGGED = f"""
import sys, time
sys.path.insert(0, {str(PROGRAM.parent)!r})
import a_maze_ing
from gfx.minilibx.window import Window
log = open("log", "w", buffering=1)
def logged(method, word, counts):
    def call(self, *arguments):
        if counts(*arguments):
            log.write(f"{{word}} {{time.monotonic()}}\\n")
        method(self, *arguments)
    return call
Window.show = logged(Window.show, "frame", lambda: True)
Window.take_turns = logged(Window.take_turns, "idle", lambda on: not on)
Window.send = logged(Window.send, "key", lambda keys: keys)
a_maze_ing.main()
"""


def run() -> None:
    """Print the pauses for perfect mazes, on the classic MiniLibX build."""
    sizes = 20, 1000, 4096
    gaps = [longest_pauses(side, _KEYS) for side in sizes]
    heading("key", *(f"{side}x{side}" for side in sizes))
    for key in dict.fromkeys(_KEYS):
        row(key, *(f"{each[key] * 1000:.0f} ms" for each in gaps))


def longest_pauses(side: int, keys: Sequence[str],
                   *more_lines: str) -> dict[str, float]:
    """Press each key in turn, and return the longest pause after each key."""
    gaps = dict.fromkeys(keys, 0.0)
    with tempfile.TemporaryDirectory() as name, \
            closing(Desktop("1920x1080x24")) as desktop:
        log = Path(name, "log")
        app = App(desktop, log.parent, "classic",
                  write_config(log.parent, side, side, True, *more_lines),
                  program=[sys.executable, "-c", _LOGGED])
        _times_until_idle(log, 0)
        app.ready()
        for key in keys:
            time.sleep(0.2)
            start = log.stat().st_size
            app.press(key)
            times = _times_until_idle(log, start)
            gaps[key] = max(gaps[key], *(
                later - earlier for earlier, later in zip(times, times[1:])))
    return gaps


def _times_until_idle(log: Path, start: int) -> list[float]:
    """Wait until the window is idle, and return the times logged until then.

    The part of the log before the offset ``start`` is ignored.
    """
    while not (log.exists() and "idle" in (text := log.read_text()[start:])):
        time.sleep(0.2)
    return [float(line.split()[1])
            for line in text.partition("idle")[0].splitlines()]
