"""Waking a window's sleeping loop: after a time, or when the pointer moves."""

import threading

from gfx.geometry import Point
from gfx.minilibx.window import Window

_MOTION_SECONDS = 0.02


def pointer_in(window: Window) -> tuple[Point, bool]:
    """Return the pointer's place in a window, and if a button is down."""
    return window.display.pointer(window.toplevel.id)


class Alarm:
    """A thread that causes one property event, which wakes MiniLibX's loop.

    The thread also watches the pointer, because hooking motion events would
    make the official build draw a frame for each of them.
    """

    def __init__(self, window: Window) -> None:
        """Start with no alarm set."""
        self._window = window
        self._thread: threading.Thread | None = None
        self._cancelled = threading.Event()

    def set(self, seconds: float | None, on_motion: bool) -> None:
        """Replace any earlier alarm.

        The new one goes off when the pointer moves, if ``on_motion`` is true,
        or else after some seconds, unless they are None.
        """
        self.cancel()
        if on_motion:
            start, _ = pointer_in(self._window)
            self._thread = threading.Thread(target=self._watch, args=[start],
                                            daemon=True)
        elif seconds is not None:
            self._thread = threading.Thread(target=self._wait, args=[seconds],
                                            daemon=True)
        if self._thread:
            self._thread.start()

    def cancel(self) -> None:
        """Stop the thread, if there is one."""
        if self._thread:
            self._cancelled.set()
            self._thread.join()
            self._cancelled.clear()
            self._thread = None

    def _wait(self, seconds: float) -> None:
        """Wake the loop after some seconds."""
        if not self._cancelled.wait(seconds):
            self._wake()

    def _watch(self, start: Point) -> None:
        """Wake the loop when the pointer has left a point."""
        while not self._cancelled.wait(_MOTION_SECONDS):
            if pointer_in(self._window)[0] != start:
                self._wake()
                return

    def _wake(self) -> None:
        """Change a property of the window that nothing else uses."""
        display = self._window.display
        name = display.atom("_A_MAZE_ING_WAKE")
        display.call("XChangeProperty", self._window.toplevel.id, name, name,
                     8, 0, b"", 0)
        display.call("XSync", False)
