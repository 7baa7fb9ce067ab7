"""Time the painting of one full 1920x1080 frame.

The baselines are a simple loop over the pixels and a copy of the buffer.
"""

import timeit
from collections.abc import Callable, Iterator
from statistics import median

from benchmarks.common import heading, row
from gfx.bonus.command.exporting import NoConfig
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.controller.viewer import Viewer
from gfx.bonus.explore.starting import controller_for
from gfx.bonus.scene.palette import Colours, palette
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Scene, render
from gfx.bonus.scene.viewport import Viewport
from gfx.bonus.window.painter import WindowPainter
from gfx.geometry import Rect
from gfx.keypress import KeyPress
from gfx.minilibx.protocol import Image
from gfx.window.canvas import Canvas
from gfx.window.sizing import maze_area
from mazegen import MazeGenerator
from tests.bonus.support.reference_painter import paint_slowly

_WIDTH, _HEIGHT = 1920, 1080


def run() -> None:
    """Print the painter's tables."""
    canvas, buffer = full_hd_canvas(), bytearray(4 * _WIDTH * _HEIGHT)
    source = bytearray(b"\1") * len(buffer)
    copy = milliseconds(lambda: buffer.__setitem__(slice(None), source))
    plain = _plain_loop()
    heading("bare copy of the buffer", "plain loop over pixels")
    row(f"{copy:.1f} ms", f"{plain:.0f} ms")

    heading("maze", "shown", "fitted", "closest zoom", "slowest zoom",
            "plain loop / slowest")
    for size in (20, 15), (1000, 1000):
        for heat in False, True:
            viewer = viewer_of(size)
            if heat:
                press(viewer, "d")
            times = {scale: milliseconds(
                lambda: paint(canvas, viewer))
                for scale in _every_zoom(viewer)}
            slowest = max(times, key=times.__getitem__)
            row("%dx%d" % size, "heat map and path" if heat else "path",
                f"{next(iter(times.values())):.1f} ms",
                f"{times[viewer.controller.camera.viewport.scale]:.1f} ms",
                f"{times[slowest]:.1f} ms at {slowest.pitch} px a cell",
                f"{plain / times[slowest]:.0f}x")


def full_hd_canvas() -> Canvas:
    """Return an off-screen 1920x1080 canvas."""
    buffer = memoryview(bytearray(4 * _WIDTH * _HEIGHT))
    return Canvas(Image(buffer, _WIDTH, _HEIGHT, 4 * _WIDTH, "BGRA"))


def viewer_of(size: tuple[int, int], tiling: str = "square") -> Viewer:
    """Return the window's state for a perfect maze with its path shown."""
    generator = MazeGenerator(*size, perfect=True, seed=42, tiling=tiling)
    controller = controller_for(Document.of(generator.generate(), generator),
                                MazeFile(""), NoConfig())
    controller.show_path = True
    viewer = Viewer(controller)
    viewer.resize(maze_area((_WIDTH, _HEIGHT)))
    return viewer


def paint(canvas: Canvas, viewer: Viewer) -> None:
    """Paint a whole frame, as the window does."""
    painter = WindowPainter(viewer.controller)
    painter.area, painter.dot = viewer.controller.camera.viewport.area, 2
    painter.paint(canvas, with_maze=True)


def press(viewer: Viewer, key: str) -> None:
    """Press a key, and wait for the work that it starts."""
    viewer.press(KeyPress(key))
    while viewer.controller.job:
        viewer.controller.poll(1)


def _every_zoom(viewer: Viewer) -> Iterator[Scale]:
    """Zoom in step by step from the fitted view, and yield each scale."""
    scale = None
    while scale != viewer.controller.camera.viewport.scale:
        yield (scale := viewer.controller.camera.viewport.scale)
        press(viewer, "+")


def _plain_loop() -> float:
    """Time the tests' reference painter on a frame that a maze fills."""
    size = 1000, 1000
    viewport = Viewport(size, (_WIDTH, _HEIGHT), Scale(8))
    scene = viewer_of(size).controller.mode.scene()
    floor, with_path = (
        render(each, Scale(2), Rect(0, 0, 2001, 2001))
        for each in (Scene(scene.chart, [], []), scene._replace(marks=[])))
    return milliseconds(
        lambda: paint_slowly(viewport, floor, with_path, palette(Colours())),
        3)


def milliseconds(work: Callable[[], object], runs: int = 15) -> float:
    """Call ``work`` several times; return the median time in milliseconds."""
    return 1000 * median(timeit.repeat(work, number=1, repeat=runs))
