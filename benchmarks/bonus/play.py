"""Time play mode, the first-person view and the full-screen terminal."""

import sys
import tempfile
import time
from contextlib import closing
from itertools import cycle
from pathlib import Path
from statistics import median

from benchmarks.bonus.painter import (
    full_hd_canvas, milliseconds, paint, press, viewer_of,
)
from benchmarks.common import heading, row, write_config
from gfx.bonus.explore.activity import find
from gfx.bonus.play.playing import Play
from tests.support.desktop import PROGRAM, cpu_seconds
from tests.support.pseudo_terminal import PseudoTerminal

_COUNTED = f"""
import sys
sys.path.insert(0, {str(PROGRAM.parent)!r})
import a_maze_ing
from gfx.system import console
frames, show = open("frames", "wb", buffering=0), console.show
console.show = lambda text: (frames.write(b"."), show(text))
a_maze_ing.main()
"""


def run() -> None:
    """Print the table."""
    heading("what", "cost")
    _first_person()
    _steps()
    _terminal()


def _first_person() -> None:
    """Time 1920x1080 frames while walking and turning to face each way."""
    canvas, viewer, times = full_hd_canvas(), viewer_of((1000, 1000)), []
    press(viewer, "v")
    for key in ["space", "right", "right", "right"] * 10:
        press(viewer, key)
        while viewer.controller.mode.moving:
            viewer.update()
        times.append(milliseconds(lambda: paint(canvas, viewer), 5))
    row("first-person frame, 1920x1080, with the way shown",
        f"{median(times):.1f} ms (worst {max(times):.1f})")


def _steps() -> None:
    """Time a step and its frame, at the start and after 100,000 steps."""
    canvas, viewer = full_hd_canvas(), viewer_of((1000, 1000))
    names = dict(zip("NESW", ("up", "right", "down", "left")))
    opposite = str.maketrans("NESW", "SWNE")
    there = viewer.controller.document.maze.solution[:-1]
    letters = cycle(there + there[::-1].translate(opposite))
    press(viewer, "p")
    game = find(viewer.controller, Play)
    assert game

    def step() -> None:
        press(viewer, names[next(letters)])
        game.walk.glide(1)
        viewer.update()

    def step_and_frame() -> None:
        step()
        paint(canvas, viewer)

    for name, steps in ("first", 0), ("100,000th", 100_000):
        while game.walk.steps < steps:
            step()
        row(f"the {name} step, with its frame",
            f"{milliseconds(step_and_frame, 99):.2f} ms")


def _terminal() -> None:
    """Measure ``--tui`` at 200x50 in true colour."""
    with tempfile.TemporaryDirectory() as name, closing(PseudoTerminal(
            [sys.executable, "-c", _COUNTED,
             write_config(Path(name), 20, 15, False), "--tui"], Path(name),
            (200, 50), {"TERM": "xterm-256color", "COLORTERM": "truecolor"})
    ) as terminal:
        frames = Path(name, "frames")

        def written(keys: str, seconds: float) -> int:
            terminal.send(keys)
            size, end = 0, time.monotonic() + seconds
            while (left := end - time.monotonic()) > 0:
                size += len(terminal.receive(left))
            return size

        written("", 3)
        for label, keys in (("`G`", "g"), ("the chase", "k" + "awds" * 5),
                            ("turning", ["kv", *"d" * 19])):
            before = frames.stat().st_size
            for key in keys:
                written(key, 3 / len(keys))
            row(f"`--tui`, frames a second, {label}",
                f"{(frames.stat().st_size - before) / 3:.0f}")
        written("pp", 1)
        row("`--tui`, a step from above", f"{written('d', 0.6)} bytes")
        cpu = cpu_seconds(terminal.process.pid)
        written("", 10)
        row("`--tui`, CPU at rest, the clock running",
            f"{(cpu_seconds(terminal.process.pid) - cpu) / 10:.1%}")
