"""Open a window with either build of MiniLibX, a C graphics library.

Start with ``open_window``. docs/minilibx.md lists the library's traps and how
this package avoids them.
"""

import os
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager

from gfx.geometry import Size
from gfx.minilibx import cstreams
from gfx.minilibx.classic import Classic
from gfx.minilibx.display import Display
from gfx.minilibx.official import Official
from gfx.minilibx.protocol import MiniLibX, NotInstalled, WindowError
from gfx.minilibx.watchdog import Watchdog
from gfx.minilibx.window import Window

__all__ = ["Window", "WindowError", "open_window"]

BUILD_VARIABLE = "A_MAZE_ING_MLX"
_BUILDS: dict[str, Callable[[], MiniLibX]] = {
    "official": Official,
    "classic": Classic,
}


@contextmanager
def open_window(title: str,
                size_for: Callable[[Size], Size]) -> Iterator[Window]:
    """Open a window with the first build that works; close it afterwards.

    ``size_for`` computes the window's size from the monitor's size.

    Raises:
        WindowError: No build works. The message says why and how to fix it.
    """
    wanted = os.environ.get(BUILD_VARIABLE)
    if wanted and wanted not in _BUILDS:
        raise WindowError(f"{BUILD_VARIABLE} must be {' or '.join(_BUILDS)}")
    faults = []
    with cstreams.stderr_silenced(), closing(Display()) as display, \
            closing(Watchdog(display.socket)) as watchdog:
        display.take_over_errors(watchdog.server_lost)
        for name in [wanted] if wanted else _BUILDS:
            with ExitStack() as stack:
                try:
                    build = stack.enter_context(closing(_BUILDS[name]()))
                    window = Window(build, display, watchdog, title, size_for)
                except NotInstalled:
                    continue
                except WindowError as fault:
                    faults.append(str(fault))
                    continue
                yield window
                return
    if faults:
        raise WindowError("; ".join(faults))
    missing = f"the {wanted} MiniLibX" if wanted else "MiniLibX"
    raise WindowError(
        f"{missing} is not installed for this Python: 'make install' puts it "
        "in the .venv that 'make run' uses, and so does the extra [window] "
        "elsewhere")
