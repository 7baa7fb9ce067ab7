"""Events in, frames out: the window's pace.

The loop has a turn hook only while there is something to paint, so an idle
window sleeps inside MiniLibX. Events change the state and nothing more; frames
are painted on the turns, which lets one frame answer a burst of events.
"""

import time

from gfx.controller import Controller
from gfx.minilibx import Window, open_window
from gfx.window import keys, screen
from gfx.window.canvas import Canvas
from gfx.window.drag import Drag
from gfx.window.explorer import Explorer

TITLE = "A-Maze-ing"
_LEFT_BUTTON, _WHEEL_UP, _WHEEL_DOWN = 1, 4, 5
_FRAME_SECONDS = 1 / 60
# Frames take the interpreter away from the work whose progress they show.
_WORKING_FRAME_SECONDS = 1 / 10
_LONGEST_WAIT_FOR_QUIET = 0.05
_LONGEST_BACKLOG_SECONDS = 0.5


def run(controller: Controller) -> None:
    """Show mazes until the user quits; ``WindowError`` if none can open."""
    cells = controller.maze.width, controller.maze.height
    with open_window(TITLE, lambda size: screen.window_size(cells, size)
                     ) as window:
        window.run(_Loop(window, controller))


class _Loop:
    """The listener of one window."""

    def __init__(self, window: Window, controller: Controller) -> None:
        """Paint the first frame."""
        image = window.image
        self._window = window
        self._canvas = Canvas(image)
        self._explorer = Explorer(
            controller, screen.maze_area((image.width, image.height)))
        self._last_key = 0
        self._drag: Drag | None = None
        self._event_this_turn = False
        self._stale = False
        self._painted_at = self._rested_at = 0.0
        # Time spent on keys since the last turn on which none was waiting.
        self._backlog_seconds = 0.0
        self._paint()

    def on_key(self, keysym: int) -> None:
        """Act on a key, unless it is held down and its repeats pile up."""
        self._note_event()
        if (keysym == self._last_key
                and self._backlog_seconds > _LONGEST_BACKLOG_SECONDS):
            return
        started = time.monotonic()
        aliases = keys.digit_aliases(self._window.digit_row())
        keys.press(self._explorer, aliases.get(keysym, keysym))
        self._backlog_seconds += time.monotonic() - started
        self._last_key = keysym
        if self._explorer.quitting:
            self._window.stop()

    def on_press(self, button: int, x: int, y: int) -> None:
        """Start a drag, or zoom by the wheel."""
        self._note_event()
        if button == _LEFT_BUTTON:
            self._drag = Drag((x, y), self._window.dragging_at)
        elif button in (_WHEEL_UP, _WHEEL_DOWN):
            self._explorer.zoom(button == _WHEEL_UP, (x, y))

    def on_release(self, button: int, x: int, y: int) -> None:
        """End a drag."""
        self._note_event()
        if button == _LEFT_BUTTON and self._drag:
            self._explorer.pan(*self._drag.move_to((x, y)))
            self._drag = None

    def on_turn(self) -> None:
        """Paint if it is time to, and go idle when nothing is left to do."""
        explorer = self._explorer
        since_paint = time.monotonic() - self._painted_at
        if self._event_this_turn:
            # More may be queued: hurry on, but do not starve the screen.
            self._event_this_turn = False
            if since_paint > _LONGEST_WAIT_FOR_QUIET:
                self._paint()
            return
        self._backlog_seconds = 0
        if not self._stale:
            time.sleep(max(0, self._rested_at + _FRAME_SECONDS
                           - time.monotonic()))
        self._rested_at = time.monotonic()
        if self._drag and any(moved := self._drag.poll()):
            explorer.pan(*moved)
            self._stale = True
        if explorer.task:
            explorer.collect(_FRAME_SECONDS)
            self._stale |= (explorer.task is None
                            or since_paint > _WORKING_FRAME_SECONDS)
        if self._stale or explorer.animating:
            self._paint()
        if not (explorer.task or explorer.animating
                or self._drag and self._drag.held):
            self._window.take_turns(False)

    def _note_event(self) -> None:
        """Ask for a turn, on which the event's effect will be painted."""
        self._stale = self._event_this_turn = True
        self._window.take_turns(True)

    def _paint(self) -> None:
        """Paint a frame and show it."""
        self._stale = False
        self._painted_at = time.monotonic()
        screen.paint(self._canvas, self._explorer)
        self._window.show()
