"""Choose and run a front end. Each is imported only when it is used."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext

from gfx.controller.controller import Controller
from gfx.system import console
from mazegen import MazeError
from mazegen.bonus.extras import require


def stderr_for(display: str | None) -> AbstractContextManager[None]:
    """Return a context that delays messages if ``--tui`` would hide them.

    ``display`` is the display option without its dashes, such as "tui".
    """
    hidden = display == "tui" and not _why_no_tui()
    return console.notes_held_back() if hidden else nullcontext()


def run(controller: Controller, display: str | None,
        scale: int | None) -> None:
    """Run the requested front end, or the best one available.

    ``display`` is the display option without its dashes, such as "tui".
    ``scale`` magnifies the window; if it is None, the monitor's size decides.

    Raises:
        OSError: A window was requested, but none can open.
    """
    # After each call into C, the drawing thread may wait this long for a busy
    # worker thread to give back the interpreter lock.
    sys.setswitchinterval(0.001)
    if display == "tui":
        if not (reason := _why_no_tui()):
            from gfx.bonus.tui import fullscreen
            return fullscreen.run(controller)
        console.warn(f"no full screen, so using the menu: {reason}")
    elif display != "terminal" and _run_window(controller, display, scale):
        return
    from gfx.terminal import menu
    menu.run(controller, mention_tui=display != "tui")


def _run_window(controller: Controller, display: str | None,
                scale: int | None) -> bool:
    """Run the window front end; return False if it is not available."""
    if sys.platform == "linux":
        from gfx.minilibx import WindowError
        from gfx.window import loop
        try:
            loop.run(controller, scale)
            return True
        except WindowError as error:
            if display == "window":
                raise OSError(f"cannot open a window: {error}") from None
            console.warn(f"no window, so using the terminal: {error}")
    elif display == "window":
        raise OSError("the window needs Linux: use --tui or --terminal")
    return False


def _why_no_tui() -> str | None:
    """Return why the full-screen terminal cannot run, or None if it can."""
    if not console.is_interactive():
        return "stdin and stdout must both be a terminal"
    if os.environ.get("TERM") == "dumb":
        return "this terminal cannot move its cursor (TERM=dumb)"
    # By default, blessed waits 5 s for each query that a terminal ignores.
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
    try:
        require("tui", "it")
    except MazeError as error:
        return str(error)
    return None
