"""The only code that touches C: a window on either build of MiniLibX.

``open_window`` is the way in. docs/minilibx.md gives the reasons for its care.
"""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from gfx import console
from gfx.minilibx.classic import Classic
from gfx.minilibx.display import Display
from gfx.minilibx.official import Official
from gfx.minilibx.protocol import Image, MiniLibX, NotInstalled, WindowError
from gfx.minilibx.watchdog import Watchdog
from gfx.minilibx.window import Window
from gfx.scale import Size

__all__ = ["Window", "WindowError", "open_window"]

BUILD_VARIABLE = "A_MAZE_ING_MLX"
_BUILDS: dict[str, Callable[[], MiniLibX]] = {
    "official": Official,
    "classic": Classic,
}


@contextmanager
def open_window(title: str,
                size_for: Callable[[Size], Size]) -> Iterator[Window]:
    """Open a window, sized for the screen, or raise ``WindowError``."""
    with ExitStack() as stack:
        stack.enter_context(_c_stderr_silenced())
        display = stack.enter_context(closing(Display()))
        watchdog = stack.enter_context(closing(Watchdog(display.socket)))
        display.take_over_errors(watchdog.server_lost)
        build, image = _first_to_open(title, size_for(display.size))
        stack.callback(build.close)
        yield Window(build, image, display, watchdog)


def _first_to_open(title: str, size: Size) -> tuple[MiniLibX, Image]:
    """Try the builds in order of preference."""
    wanted = os.environ.get(BUILD_VARIABLE)
    if wanted and wanted not in _BUILDS:
        raise WindowError(f"{BUILD_VARIABLE} must be {' or '.join(_BUILDS)}")
    faults = []
    for name in [wanted] if wanted else _BUILDS:
        try:
            with ExitStack() as on_failure:
                build = on_failure.enter_context(closing(_BUILDS[name]()))
                image = build.open(*size, title)
                on_failure.pop_all()
                return build, image
        except NotInstalled:
            continue
        except WindowError as fault:
            faults.append(str(fault))
    raise WindowError("; ".join(faults) or (
        f"{f'the {wanted} ' if wanted else ''}MiniLibX is not installed: use "
        "'make run', or install this project with its extra [window]"))


@contextmanager
def _c_stderr_silenced() -> Iterator[None]:
    """Keep the C libraries' chatter off stderr, but not Python's own words."""
    original = sys.stderr
    encoding = original.encoding if original else None
    with open(os.dup(2), "w", buffering=1, encoding=encoding,
              errors="backslashreplace") as copy:
        try:
            sys.stderr = copy
            console.discard(2)
            yield
        finally:
            os.dup2(copy.fileno(), 2)
            sys.stderr = original
