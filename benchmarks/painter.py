"""One full 1920x1080 frame, beside a loop over pixels and a bare copy."""

import timeit
from collections.abc import Callable, Iterator
from statistics import median

from benchmarks.common import heading, row
from gfx.board import ViewState
from gfx.controller import Controller, MazeFile
from gfx.minilibx.protocol import Image
from gfx.palette import colours
from gfx.scale import Scale
from gfx.window import screen
from gfx.window.canvas import Canvas
from gfx.window.explorer import Explorer
from gfx.window.viewport import Viewport
from mazegen import MazeGenerator
from tests.reference_painter import paint_slowly

_WIDTH, _HEIGHT = 1920, 1080


def run() -> None:
    """Print the painter's tables."""
    buffer = memoryview(bytearray(4 * _WIDTH * _HEIGHT))
    canvas = Canvas(Image(buffer, _WIDTH, _HEIGHT, 4 * _WIDTH, "BGRA"))
    source = b"\1" * len(buffer)
    copy = _milliseconds(lambda: buffer.__setitem__(slice(None), source))
    plain = _plain_loop()
    heading("bare copy of the buffer", "plain loop over pixels")
    row(f"{copy:.1f} ms", f"{plain:.0f} ms")

    heading("maze", "shown", "fitted", "closest zoom", "slowest zoom",
            "plain loop / slowest")
    for size in (20, 15), (1000, 1000):
        for heat in False, True:
            explorer = _explorer(size)
            if heat:
                explorer.toggle_heat()
                explorer.collect(60)
            times = {scale: _milliseconds(
                lambda: screen.paint(canvas, explorer))
                for scale in _every_zoom(explorer)}
            slowest = max(times, key=times.__getitem__)
            row("%dx%d" % size, "heat map and path" if heat else "path",
                f"{next(iter(times.values())):.1f} ms",
                f"{times[explorer.viewport.scale]:.1f} ms",
                f"{times[slowest]:.1f} ms at {slowest.pitch} px a cell",
                f"{plain / times[slowest]:.0f}x")


def _explorer(size: tuple[int, int]) -> Explorer:
    """Return the window's state for a perfect maze with its path shown."""
    generator = MazeGenerator(*size, perfect=True, seed=42)
    return Explorer(
        Controller(generator.generate(), None, generator, MazeFile("", ()),
                   ViewState(show_path=True)),
        screen.maze_area((_WIDTH, _HEIGHT)))


def _every_zoom(explorer: Explorer) -> Iterator[Scale]:
    """Zoom in step by step, from the fitted view."""
    scale = None
    while scale != explorer.viewport.scale:
        yield (scale := explorer.viewport.scale)
        explorer.zoom(inward=True)


def _plain_loop() -> float:
    """Time the tests' reference painter on a frame that a maze fills."""
    size = 1000, 1000
    viewport = Viewport(size, (_WIDTH, _HEIGHT), Scale(8))
    board = _explorer(size).frame().sketch.board()
    return _milliseconds(
        lambda: paint_slowly(viewport, board, colours(ViewState())), 3)


def _milliseconds(work: Callable[[], object], runs: int = 15) -> float:
    """Return the median time of some work."""
    return 1000 * median(timeit.repeat(work, number=1, repeat=runs))
