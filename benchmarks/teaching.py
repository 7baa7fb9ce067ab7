"""A stroke by hand, and a maze from a plug-in."""

import re
import tempfile
from pathlib import Path

from benchmarks.common import heading, row
from benchmarks.engine import ROOT, Job, measure
from benchmarks.painter import full_hd_canvas, milliseconds, press, viewer_of
from gfx.keypress import KeyPress
from gfx.window.painter import paint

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
    manual = (ROOT / "docs" / "teach.md").read_text()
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
        paint(canvas, viewer, 2)

    def last_frame() -> None:
        press(viewer, "space")
        paint(canvas, viewer, 2)

    with tempfile.TemporaryDirectory() as name:
        editor = viewer.controller.editor
        editor.file = editor.file._replace(path=str(Path(name, "maze.txt")))
        press(viewer, "b")
        whole = milliseconds(last_frame, 7)
        first = milliseconds(first_frame, 7)
        viewer.controller.close()
    row(f"{side}x{side}", f"{first:.0f} ms", f"{whole:.0f} ms")
