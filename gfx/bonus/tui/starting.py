"""Starting the full-screen terminal, if this terminal can show it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from gfx.bonus.command.streams import stderr_held_back
from gfx.bonus.controller.controller import Controller
from gfx.system import console
from mazegen import MazeError
from mazegen.bonus.extras import require


@contextmanager
def notes_held_back() -> Iterator[None]:
    """Delay the messages for stderr, if the full screen would hide them."""
    if _why_no_tui():
        yield
        return
    with stderr_held_back():
        yield


def run(controller: Controller) -> bool:
    """Run the full-screen terminal; return False if it is not available."""
    if reason := _why_no_tui():
        console.warn(f"no full screen, so using the menu: {reason}")
        return False
    from gfx.bonus.tui import fullscreen  # It needs blessed.
    fullscreen.run(controller)
    return True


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
