"""A stroke by hand, and a maze from a plug-in."""

import re
import tempfile
from pathlib import Path

from benchmarks.bonus.painter import (
    full_hd_canvas, milliseconds, paint, press, viewer_of,
)
from benchmarks.common import ROOT, heading, row, write_config
from benchmarks.jobs import Job, command, measure
from gfx.keypress import KeyPress

_ALONE = """\
cells = [(x, y) for y in range(300) for x in range(300)]
usable = set(cells)
def neighbours(cell):
    x, y = cell
    return [each for each in ((x, y - 1), (x + 1, y), (x, y + 1), (x - 1, y))
            if each in usable]
list(carve(cells, neighbours, random.Random(seed)))"""


def run() -> None:
    """Print the tables."""
    heading("a stroke in", "until the wall is painted",
            "until the path is painted and the file written")
    for side in 100, 1000:
        _stroke(side)
    manual = (ROOT / "docs/bonus/teach.md").read_text()
    setup = "import mazegen, random\n" + re.findall(
        "```python\n(.*?)```", manual, re.DOTALL)[0]
    alone, checked = measure(Job(setup, _ALONE), Job(
        setup, "mazegen.MazeGenerator(300, 300, perfect=True, seed=seed, "
        "algorithm=carve).generate()"))
    heading("300x300", "the plug-in alone", "its maze", "ratio")
    row("the manual's `carve`", f"{alone.seconds:.2f} s",
        f"{checked.seconds:.2f} s", f"{checked.seconds / alone.seconds:.1f}x")


def _stroke(side: int) -> None:
    """Time a press of Space while building, with its frames."""
    canvas, viewer = full_hd_canvas(), viewer_of((side, side))

    def first_frame() -> None:
        viewer.controller.press(KeyPress("space"))
        paint(canvas, viewer)

    def last_frame() -> None:
        press(viewer, "space")
        paint(canvas, viewer)

    with tempfile.TemporaryDirectory() as name:
        editor = viewer.controller.editor
        editor.file = editor.file._replace(path=str(Path(name, "maze.txt")))
        press(viewer, "b")
        whole = milliseconds(last_frame, 7)
        first = milliseconds(first_frame, 7)
        viewer.controller.close()
    row(f"{side}x{side}", f"{first:.0f} ms", f"{whole:.0f} ms")


def run_levels() -> None:
    """Time loops and rooms on the Python engine, and a class's marks."""
    heading("Python engine", "300x300", "/ the plain maze", "950x950 / that")
    for more in "loops=100", "rooms=100", "rooms=100, perfect=True":
        plain, small, large = measure(*(Job(
            "from mazegen import MazeGenerator, engine\n"
            "engine.compiled = False",
            f"MazeGenerator({side}, {side}, seed=seed, {words}).generate()")
            for side, words in ((300, f"perfect={'perfect' in more}"),
                                (300, more), (950, more))))
        row(more, f"{small.seconds:.2f} s",
            f"{small.seconds / plain.seconds:.1f}x",
            f"{large.seconds / small.seconds:.1f}x")
    with tempfile.TemporaryDirectory() as name:
        manual = (ROOT / "docs/bonus/teach.md").read_text("utf-8")
        for number in range(30):
            Path(name, f"student{number}.py").write_text(
                "def solve" + manual.split("def solve")[1].split("```")[0])
        cost, = measure(command(
            write_config(Path(name), 20, 15, False), "--plugin", name,
            "--count", "20", "--export", f"{name}/marks.csv"), seeds=(1, 2, 3))
        heading("marks", "time")
        row("30 plug-ins on 20 mazes of 20x15", f"{cost.seconds:.1f} s")
