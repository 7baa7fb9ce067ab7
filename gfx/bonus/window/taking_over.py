"""Taking the plain window over, when the first further key or click comes."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial

from gfx.bonus.controller.controller import Controller
from gfx.bonus.explore.starting import controller_after
from gfx.bonus.window.loop import ModeLoop
from gfx.minilibx.protocol import WindowError
from gfx.system import console
from gfx.window.loop import Loop


@contextmanager
def taken_over(plain: Loop) -> Iterator[Callable[[WindowError], None]]:
    """Send a plain loop's events to the bonus, until the block ends.

    The block is given a function that goes on in the menu, should the window
    fail. The plain menu cannot, as it knows only the earlier mazes.
    """
    with closing(controller_after(plain.session)) as controller:
        loop = ModeLoop(controller, scale=None)
        loop.window, loop.canvas = plain.window, plain.canvas
        loop.painter.area = plain.painter.area
        loop.painter.dot = plain.painter.dot
        controller.explorer.resize(plain.painter.area)
        plain.window.listener = loop
        with loop.attached():
            yield partial(_run_menu, controller)


def _run_menu(controller: Controller, error: WindowError) -> None:
    """Say why the window has gone, and show its maze in the menu."""
    from gfx.bonus.controller.menu import AnyMenu

    console.warn(f"no window, so using the terminal: {error}")
    with closing(controller):
        AnyMenu(controller, mention_tui=True).run()
