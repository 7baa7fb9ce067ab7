"""Choose and run a front end. Each is imported only when it is used."""

import sys
from collections.abc import Callable
from functools import partial

from gfx.controller.session import Session
from gfx.scene.board import board_of
from gfx.system import console
from mazegen import HAS_BONUS
from mazegen.config.reader import Config
from mazegen.generated_maze import GeneratedMaze

# After each call into C, the drawing thread may wait this many seconds for a
# busy job to let it go on.
SWITCH_SECONDS = 0.001


def show(maze: GeneratedMaze, config: Config, display: str | None) -> None:
    """Show a config's first maze, and later ones, until the user quits.

    ``display`` is the option that chose a front end, such as "--window".
    """
    sys.setswitchinterval(SWITCH_SECONDS)
    session = Session(maze, board_of(maze), config)
    if not try_window(partial(_run_window, session, display), display):
        from gfx.terminal.menu import Menu
        Menu(session).run()


def try_window(run: Callable[[], None], display: str | None) -> bool:
    """Run a window to its end. Return False if the menu must run instead.

    Raises:
        OSError: The user insisted on a window, but none can open.
    """
    if display == "--terminal":
        return False
    if sys.platform == "linux":
        from gfx.minilibx import WindowError
        try:
            run()
            return True
        except WindowError as error:
            if display == "--window":
                raise OSError(f"cannot open a window: {error}") from None
            console.warn(f"no window, so using the terminal: {error}")
    elif display == "--window":
        raise OSError("the window needs Linux: use --terminal")
    return False


def _run_window(session: Session, display: str | None) -> None:
    """Show a session in the window."""
    if HAS_BONUS:
        from gfx.window.door import LoopWithDoor
        LoopWithDoor(session, display).run()
    else:
        from gfx.window.loop import Loop
        Loop(session).run()
