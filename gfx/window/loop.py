"""Events in, frames out: the window's pace.

The loop has a turn hook only while there is something to paint, so an idle
window sleeps inside MiniLibX. Events change the state and nothing more; frames
are painted on the turns, which lets one frame answer a burst of events.
"""

import time

from gfx.controller import Controller
from gfx.geometry import Point, Size
from gfx.minilibx import Window, open_window
from gfx.minilibx.protocol import (
    LEFT_BUTTON, WHEEL_DOWN, WHEEL_UP, Image, KeyPress,
)
from gfx.window import keys, screen
from gfx.window.canvas import Canvas
from gfx.window.explorer import Explorer

TITLE = "A-Maze-ing"
_FRAME_SECONDS = 1 / 60
# Frames take the interpreter away from the work whose progress they show.
_WORKING_FRAME_SECONDS = 1 / 10
_LONGEST_WAIT_FOR_QUIET = 0.05
_LONGEST_BACKLOG_SECONDS = 0.5


def run(controller: Controller, scale: int | None) -> None:
    """Show mazes until the user quits; ``WindowError`` if none can open."""
    def magnification(monitor: Size) -> float:
        return scale or screen.magnification_for(monitor)

    cells = controller.maze.width, controller.maze.height
    with open_window(TITLE, lambda monitor: screen.window_size(
            cells, monitor, magnification(monitor))) as window:
        window.run(_Loop(window, controller, magnification(window.monitor)))


class _Loop:
    """The listener of one window."""

    def __init__(self, window: Window, controller: Controller,
                 magnification: float) -> None:
        """Wait for the first image."""
        self._window = window
        self._magnification = magnification
        self._explorer = Explorer(controller, (1, 1))
        self._last_key = ""
        # Where a drag has got to, and whether its button is still down.
        self._drag: Point | None = None
        self._drag_held = False
        self._event_this_turn = False
        self._stale = False
        self._painted_at = self._rested_at = 0.0
        # Time spent on keys since the last turn on which none was waiting.
        self._backlog_seconds = 0.0

    def on_image(self, image: Image) -> None:
        """Lay the window out for an image's size, and paint it."""
        self._canvas = Canvas(image)
        self._explorer.viewport = self._explorer.viewport.resized(
            screen.maze_area(image.size, self._magnification))
        self._paint()

    def on_key(self, key: KeyPress) -> None:
        """Act on a key, unless it is held down and its repeats pile up."""
        self._note_event()
        if (key.name == self._last_key
                and self._backlog_seconds > _LONGEST_BACKLOG_SECONDS):
            return
        started = time.monotonic()
        keys.press(self._explorer, key)
        self._backlog_seconds += time.monotonic() - started
        self._last_key = key.name
        if self._explorer.quitting:
            self._window.stop()

    def on_press(self, button: int, x: int, y: int) -> None:
        """Start a drag, or zoom by the wheel."""
        self._note_event()
        if button == LEFT_BUTTON:
            self._drag, self._drag_held = (x, y), True
        elif button in (WHEEL_UP, WHEEL_DOWN):
            self._explorer.zoom(button == WHEEL_UP, (x, y))

    def on_release(self, button: int, x: int, y: int) -> None:
        """End a drag."""
        self._note_event()
        if button == LEFT_BUTTON:
            self._drag_to((x, y))
            self._drag, self._drag_held = None, False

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
        if self._drag_held:
            # Motion events would queue up, and the release may never arrive.
            pointer = self._window.dragging_at()
            self._drag_held = pointer is not None
            if pointer:
                self._drag_to(pointer)
        if explorer.task:
            explorer.collect(_FRAME_SECONDS)
            self._stale |= (explorer.task is None
                            or since_paint > _WORKING_FRAME_SECONDS)
        if self._stale or explorer.animating:
            self._paint()
        if not (explorer.task or explorer.animating or self._drag_held):
            self._window.take_turns(False)

    def _drag_to(self, point: Point) -> None:
        """Move the maze with the pointer."""
        if self._drag and self._drag != point:
            self._explorer.pan(point[0] - self._drag[0],
                               point[1] - self._drag[1])
            self._drag, self._stale = point, True

    def _note_event(self) -> None:
        """Ask for a turn, on which the event's effect will be painted."""
        self._stale = self._event_this_turn = True
        self._window.take_turns(True)

    def _paint(self) -> None:
        """Paint a frame and show it."""
        self._stale = False
        self._painted_at = time.monotonic()
        screen.paint(self._canvas, self._explorer, self._magnification)
        self._window.show()
