"""Choosing a front end. Each is imported only when it is used."""

import os
import sys
from contextlib import AbstractContextManager, nullcontext

from gfx.controller.controller import Controller
from gfx.system import console
from mazegen import MazeError
from mazegen.extras import require


def stderr_for(display: str | None) -> AbstractContextManager[None]:
    """Return the context that keeps notes from being hidden by a front end.

    Args:
        display: The option that asks for one, without its dashes.
    """
    hidden = display == "tui" and not _why_no_tui()
    return console.notes_held_back() if hidden else nullcontext()


def run(controller: Controller, display: str | None,
        scale: int | None) -> None:
    """Run the front end that was asked for, or the best there is.

    Args:
        controller: The maze and the modes.
        display: The option that asks for one, without its dashes.
        scale: The size of a window; None follows the monitor.

    Raises:
        OSError: A window was asked for, and none can open.
    """
    # A frame waits this long for a busy worker after each call into C.
    sys.setswitchinterval(0.001)
    if display == "tui":
        if not (reason := _why_no_tui()):
            from gfx.terminal import fullscreen
            return fullscreen.run(controller)
        console.warn(f"no full screen, so using the menu: {reason}")
    elif display != "terminal" and _run_window(controller, display, scale):
        return
    from gfx.terminal import menu
    menu.run(controller, mention_tui=display != "tui")


def _run_window(controller: Controller, display: str | None,
                scale: int | None) -> bool:
    """Run the window, and tell whether it could be."""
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
    """Return why the full-screen terminal cannot run, if it cannot."""
    if not console.is_interactive():
        return "stdin and stdout must both be a terminal"
    if os.environ.get("TERM") == "dumb":
        return "this terminal cannot move its cursor (TERM=dumb)"
    # A terminal that ignores blessed's questions would cost 5 s for each.
    os.environ.setdefault("BLESSED_QUERY_TIMEOUT_SECONDS", "0.3")
    try:
        require("tui", "it")
    except MazeError as error:
        return str(error)
    return None
