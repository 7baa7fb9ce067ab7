"""The window's event loop: it handles events and decides when to paint.

MiniLibX runs a loop, and calls ``on_turn`` once in each pass, or "turn", of
that loop. A key or a click only changes the state. The next turn paints the
result, so many quick events need only one frame. ``on_turn`` is switched off
when there is nothing to paint, so an idle window uses no processor time.
"""

import time

from gfx import bonuses
from gfx.controller.controller import Controller
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.minilibx import open_window
from gfx.minilibx.protocol import Image
from gfx.minilibx.window import Window
from gfx.scene.board import cells_of
from gfx.system import console
from gfx.viewer.viewer import Viewer
from gfx.window import sizing
from gfx.window.canvas import Canvas
from gfx.window.painter import paint

TITLE = "A-Maze-ing"
_FRAME_SECONDS = 1 / 60
# A stream of events may delay the next frame by this many seconds.
_LONGEST_FRAME_DELAY = 0.04


def run(controller: Controller, scale: int | None) -> None:
    """Show mazes in a window until the user quits.

    ``scale`` magnifies the window and its text. If it is None, the monitor's
    size decides.

    Raises:
        WindowError: The window cannot open, or has stopped working.
    """
    def magnification(monitor: Size) -> float:
        return scale or sizing.magnification_for(monitor)

    def size_for(monitor: Size) -> Size:
        document = controller.document
        cells = (cells_of(document.board) if document.is_plain
                 else document.chart.size)
        return sizing.window_size(cells, monitor, magnification(monitor))

    with open_window(TITLE, size_for, controller.close) as window:
        window.run(_Loop(window, Viewer(controller, console.say),
                         magnification(window.monitor)))


class _Loop:
    """Receives a window's events and paints its frames."""

    def __init__(self, window: Window, viewer: Viewer,
                 magnification: float) -> None:
        """Set up the state. Nothing is painted until ``on_image``."""
        self._window, self._viewer = window, viewer
        self._magnification = magnification
        self._mouse: bonuses.mouse.Mouse | None = None
        self._event_this_turn = False
        self._updated_at = self._frame_due = 0.0

    def on_image(self, image: Image) -> None:
        """Lay the window out for an image's size, and paint it."""
        self._canvas = Canvas(image)
        self._dot = sizing.text_dot(image.size, self._magnification)
        self._viewer.resize(sizing.maze_area(image.size, self._magnification))
        self._update()

    def on_key(self, key: KeyPress) -> None:
        """Pass a key press to the viewer."""
        self._note_event()
        self._viewer.press(key)

    def on_press(self, button: int, x: int, y: int) -> None:
        """Pass a button or the wheel to the mouse, which is a bonus."""
        if bonuses.are_present():
            self._note_event()
            self._the_mouse().press(button, (x, y))

    def on_release(self, button: int, x: int, y: int) -> None:
        """Tell the mouse that a button is up again."""
        if self._mouse:
            self._note_event()
            self._mouse.release(button, (x, y))

    def on_turn(self) -> None:
        """Paint if it is time to, and go idle when nothing is left to do."""
        if self._event_this_turn and not self._viewer.controller.quitting:
            # More events may be queued. Skip painting so that they are handled
            # first, unless the last frame is too old.
            self._event_this_turn = False
            if time.monotonic() - self._updated_at < _LONGEST_FRAME_DELAY:
                return
        else:
            time.sleep(max(0, self._frame_due - time.monotonic()))
        self._update()

    def on_wake(self) -> None:
        """Repaint after the stopwatch has ticked or the pointer has moved."""
        self._update()

    def _note_event(self) -> None:
        """Request a turn, so that the event's effect gets painted."""
        self._event_this_turn = True
        self._window.take_turns(True)

    def _the_mouse(self) -> "bonuses.mouse.Mouse":
        """Return the mouse, which is loaded when it is first needed."""
        if self._mouse is None:
            self._mouse = bonuses.mouse.Mouse(self._window, self._viewer)
        return self._mouse

    def _update(self) -> None:
        """Paint what has changed, and schedule the next turn or wake-up."""
        viewer = self._viewer
        self._updated_at = time.monotonic()
        self._frame_due = self._updated_at + _FRAME_SECONDS
        hovering = viewer.controller.mode.follows_pointer
        if hovering or self._mouse:
            self._the_mouse().follow(hovering)
        change = viewer.update()
        if viewer.controller.quitting:
            return self._window.stop()
        if change:
            paint(self._canvas, viewer, self._dot, change)
            self._window.show()
        busy = viewer.busy or bool(self._mouse and self._mouse.dragging)
        self._window.take_turns(busy)
        self._window.wake_in(None if busy else viewer.next_tick,
                             on_motion=hovering and not busy)
