"""The window's event loop: it handles events and decides when to paint.

MiniLibX runs a loop, and calls ``on_turn`` once in each pass, or "turn", of
that loop. A key only changes the session. The next turn paints the result, so
many quick keys need only one frame. ``on_turn`` is switched off when there is
nothing to paint, so an idle window uses no processor time.
"""

import time

from gfx.controller.job import INSTANT_SECONDS
from gfx.controller.keymap import press
from gfx.controller.session import Session
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.minilibx import open_window
from gfx.minilibx.protocol import Image
from gfx.scene.board import cells_of
from gfx.window import sizing
from gfx.window.canvas import Canvas
from gfx.window.painter import Painter

TITLE = "A-Maze-ing"
_FRAME_SECONDS = 1 / 60
# A stream of events may delay the next frame by this many seconds.
_LONGEST_FRAME_DELAY = 0.04


class Loop:
    """Receives a window's events, and paints its frames."""

    def __init__(self, session: Session) -> None:
        """Set up the state. There is no window until ``run``."""
        self.session = session
        self.painter = Painter(session)
        self._changed = True
        self._event_this_turn = False
        self._updated_at = 0.0

    def run(self) -> None:
        """Show mazes in a window until the user quits.

        Raises:
            WindowError: The window cannot open, or has stopped working.
        """
        with open_window(TITLE, self._size_for) as self.window:
            self._listen()

    def on_image(self, image: Image) -> None:
        """Lay the window out for an image's size, and paint it."""
        magnification = self._magnification(self.window.monitor)
        self.canvas = Canvas(image)
        self.painter.area = sizing.maze_area(image.size, magnification)
        self.painter.dot = sizing.text_dot(image.size, magnification)
        self._changed = True
        self._update()

    def on_key(self, key: KeyPress) -> None:
        """Run a key's action."""
        self._note_event()
        was_idle = self.session.job is None
        press(self.session, key)
        self.session.poll(INSTANT_SECONDS if was_idle else 0)
        self._changed = True

    def on_turn(self) -> None:
        """Paint if it is time to, and go idle when nothing is left to do."""
        waited = time.monotonic() - self._updated_at
        if self._event_this_turn and not self.session.quitting:
            # More events may be queued. Skip painting so that they are handled
            # first, unless the last frame is too old.
            self._event_this_turn = False
            if waited < _LONGEST_FRAME_DELAY:
                return
        else:
            time.sleep(max(0, _FRAME_SECONDS - waited))
        self._updated_at = time.monotonic()
        self._update()

    def _listen(self) -> None:
        """Let the window send its events here, until it is stopped."""
        self.window.run(self)

    def _size_for(self, monitor: Size) -> Size:
        """Return the size at which the window opens on a monitor."""
        return sizing.window_size(cells_of(self.session.board), monitor,
                                  self._magnification(monitor))

    def _magnification(self, monitor: Size) -> float:
        """Return how much larger the window is than on a 1080p monitor."""
        return sizing.magnification_for(monitor)

    def _note_event(self) -> None:
        """Ask for a turn, so that an event's effect gets painted."""
        self._event_this_turn = True
        self.window.take_turns(True)

    def _update(self) -> None:
        """Paint what has changed, and keep the turns going during a job."""
        session = self.session
        self._changed |= session.poll(0)
        if session.quitting:
            self.window.stop()
            return
        if self._changed or session.job:
            self.painter.paint(self.canvas, with_maze=self._changed)
            self.window.show()
        self._changed = False
        self.window.take_turns(session.job is not None)
