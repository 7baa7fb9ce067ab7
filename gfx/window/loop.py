"""Events in, frames out: the window's pace.

The loop has a turn hook only while there is something to paint, so an idle
window sleeps inside MiniLibX. Events change the state and nothing more; frames
are painted on the turns, which lets one frame answer a burst of events.
"""

import time

from gfx.controller.controller import Controller
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.minilibx import Window, open_window
from gfx.minilibx.protocol import LEFT_BUTTON, WHEEL_DOWN, WHEEL_UP, Image
from gfx.system import console
from gfx.viewer.viewer import Viewer
from gfx.window import sizing
from gfx.window.canvas import Canvas
from gfx.window.painter import paint

TITLE = "A-Maze-ing"
_FRAME_SECONDS = 1 / 60
_LONGEST_WAIT_FOR_QUIET = 0.04
_LONGEST_WAIT_FOR_RELEASE = 0.5


def run(controller: Controller, scale: int | None) -> None:
    """Show mazes in a window until the user quits.

    Args:
        controller: The maze and the modes.
        scale: The size of the window and its text; None follows the monitor.

    Raises:
        WindowError: No window can open, or go on.
    """
    def magnification(monitor: Size) -> float:
        return scale or sizing.magnification_for(monitor)

    def size_for(monitor: Size) -> Size:
        maze = controller.document.maze
        return sizing.window_size((maze.width, maze.height), monitor,
                                  magnification(monitor))

    with open_window(TITLE, size_for, controller.close) as window:
        window.run(_Loop(window, Viewer(controller, console.say),
                         magnification(window.monitor)))


class _Loop:
    """The listener of one window."""

    def __init__(self, window: Window, viewer: Viewer,
                 magnification: float) -> None:
        """Wait for the first image."""
        self._window, self._viewer = window, viewer
        self._magnification = magnification
        self._dragging = self._event_this_turn = False
        self._updated_at = self._frame_due = self._held_at = 0.0

    def on_image(self, image: Image) -> None:
        """Lay the window out for an image's size, and paint it."""
        self._canvas = Canvas(image)
        self._dot = sizing.text_dot(image.size, self._magnification)
        self._viewer.resize(sizing.maze_area(image.size, self._magnification))
        self._update()

    def on_key(self, key: KeyPress) -> None:
        """Act on a key."""
        self._note_event()
        self._viewer.press(key)

    def on_press(self, button: int, x: int, y: int) -> None:
        """Start a drag, or zoom by the wheel."""
        self._note_event()
        if button == LEFT_BUTTON:
            self._dragging, self._held_at = True, time.monotonic()
            self._viewer.pointer.grab((x, y))
        elif button in (WHEEL_UP, WHEEL_DOWN):
            self._viewer.pointer.wheel((x, y), button == WHEEL_UP)

    def on_release(self, button: int, x: int, y: int) -> None:
        """End a drag."""
        self._note_event()
        if button == LEFT_BUTTON:
            self._dragging = False
            self._viewer.pointer.drop((x, y))

    def on_turn(self) -> None:
        """Paint if it is time to, and go idle when nothing is left to do."""
        if self._event_this_turn and not self._viewer.controller.quitting:
            # More may be queued: hurry on, but do not starve the screen.
            self._event_this_turn = False
            if time.monotonic() - self._updated_at < _LONGEST_WAIT_FOR_QUIET:
                return
        else:
            time.sleep(max(0, self._frame_due - time.monotonic()))
        if self._dragging:
            # Motion events would queue up, and the release may never arrive.
            pointer = self._window.dragging_at()
            if pointer:
                self._held_at = time.monotonic()
                self._viewer.pointer.drag(pointer)
            elif time.monotonic() - self._held_at > _LONGEST_WAIT_FOR_RELEASE:
                self._dragging = False
                self._viewer.pointer.cancel()
        self._update()

    def on_wake(self) -> None:
        """Paint the clock."""
        self._update()

    def _note_event(self) -> None:
        """Ask for a turn, on which the event's effect will be painted."""
        self._event_this_turn = True
        self._window.take_turns(True)

    def _update(self) -> None:
        """Paint and show what has changed, and ask for turns if need be."""
        viewer = self._viewer
        self._updated_at = time.monotonic()
        self._frame_due = self._updated_at + _FRAME_SECONDS
        change = viewer.update()
        if viewer.controller.quitting:
            return self._window.stop()
        if change:
            paint(self._canvas, viewer, self._dot, change)
            self._window.show()
        busy = viewer.busy or self._dragging
        self._window.take_turns(busy)
        self._window.wake_in(None if busy else viewer.next_tick)
