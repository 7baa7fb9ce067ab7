"""Time the other tilings in the real window, on the classic MiniLibX."""

import time
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.bonus.keys import longest_pauses
from benchmarks.bonus.painter import milliseconds, press, viewer_of
from benchmarks.bonus.window import frames_during
from benchmarks.common import heading, row
from benchmarks.window import latency, opened, usable_builds

# These sides give each tiling about 250,000 cells.
_LARGEST = {"hex": 500, "triangle": 500, "round": 548, "weave": 500}
_WHOLE_KEYS = "2 3 t h d d g s n c e 1 u r Next".split()
_CLOSE_KEYS = "Right Tab space 2 d d g s".split()
_DRAG = ["mousedown", "1", *(
    word for sign in ("", "-") * 3 for _ in range(60)
    for word in f"mousemove_relative -- {sign}6 {sign}3 sleep 0.01".split())]


def run() -> None:
    """Print the figures for the default size, and for a full screen."""
    if "classic" not in usable_builds():
        print("\nThis benchmark needs the classic MiniLibX, Xvfb and xdotool.")
        return
    heading("tiling", "key 1", "key 2", "`G`", "play", "drag",
            "drag, 60x30", "chase, 60x30", "a stroke", "idle CPU")
    for tiling in _LARGEST:
        row(tiling, *(latency("classic", 20, 15, key, f"TILING={tiling}")
                      for key in "12"),
            _frame_rate(tiling, 20, 15, "f", "key", "g"),
            _frame_rate(tiling, 20, 15, "p plus plus plus", "key", "--delay",
                        "60", *["space"] * 60),
            _frame_rate(tiling, 20, 15, "2 plus plus plus plus", *_DRAG),
            _frame_rate(tiling, 60, 30, "2 plus plus plus", *_DRAG),
            _frame_rate(tiling, 60, 30, "k", "key", "--delay", "60",
                        *"Left q Up e Right c Down z".split() * 7),
            _stroke(tiling), _idle_cpu(tiling))


def run_largest() -> None:
    """Print the longest pause between frames after any key."""
    heading("250,000 cells", "whole maze", "zooming in", "zoomed in")
    for tiling, side in _LARGEST.items():
        line = f"TILING={tiling}"
        row(tiling, *(_worst(longest_pauses(side, keys, line)) for keys in (
            _WHOLE_KEYS, ["2", "d", *["plus", "Left"] * 12],
            ["p", *_CLOSE_KEYS])))


def _worst(pauses: dict[str, float]) -> str:
    """Return the longest pause, and its key."""
    key = max(pauses, key=pauses.__getitem__)
    return f"{pauses[key] * 1000:.0f} ms (`{key}`)"


def _frame_rate(tiling: str, width: int, height: int, first_keys: str,
                *command: str) -> str:
    """Press some keys, and then count the frames during an xdotool command."""
    with opened("classic", width, height, False, f"TILING={tiling}") as app:
        app.point(app.width // 3, app.height // 3)
        app.press(*first_keys.split())
        time.sleep(0.5)
        return frames_during(app, *command)


def _stroke(tiling: str) -> str:
    """Time a stroke until its maze and its path are painted, and saved."""
    with TemporaryDirectory() as name:
        viewer = viewer_of((20, 15), tiling)
        viewer.resize((860, 660))
        editor = viewer.controller.editor
        editor.file = editor.file._replace(path=str(Path(name, "maze.txt")))
        # No bridge can be beside the border, so the cursor goes there.
        for key in "b", *["up"] * 30, "right":
            press(viewer, key)

        def stroke() -> None:
            press(viewer, "space")
            viewer.picture()

        return f"{milliseconds(stroke, 15):.0f} ms"


def _idle_cpu(tiling: str) -> str:
    """Measure the CPU use of a window that shows its path, for 2 seconds."""
    with opened("classic", 20, 15, False, f"TILING={tiling}") as app:
        app.press("2")
        time.sleep(1)
        before = app.cpu_seconds()
        time.sleep(2)
        return f"{(app.cpu_seconds() - before) / 2:.1%}"
