"""Taking the plain window over, when the first further key or click comes."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from gfx.bonus.explore.starting import controller_after
from gfx.bonus.window.loop import ModeLoop
from gfx.minilibx.protocol import WindowError
from gfx.window.loop import Loop


@contextmanager
def taken_over(plain: Loop) -> Iterator[None]:
    """Send a plain loop's events to the bonus, until the block ends."""
    with closing(controller_after(plain.session)) as controller:
        loop = ModeLoop(controller, scale=None)
        loop.window, loop.canvas = plain.window, plain.canvas
        loop.painter.area = plain.painter.area
        loop.painter.dot = plain.painter.dot
        controller.explorer.resize(plain.painter.area)
        plain.window.listener = loop
        try:
            with loop.attached():
                yield
        except WindowError as error:
            # The plain menu cannot go on, as it knows only the earlier mazes.
            raise OSError(f"the window has stopped working: {error}") from None
