"""The window's loop, with the modes, the mouse and a stopwatch."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.viewer import Change, Viewer
from gfx.bonus.window.alarm import Alarm
from gfx.bonus.window.mouse import LEFT_BUTTON, WHEEL_DOWN, WHEEL_UP, Mouse
from gfx.bonus.window.painter import WindowPainter
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.minilibx.protocol import Event
from gfx.system import console
from gfx.system.failures import explain
from gfx.window import sizing
from gfx.window.loop import Loop

_LONGEST_KEY_WAIT_SECONDS = 0.1


class ModeLoop(Loop):
    """The loop of a window that shows a controller."""

    session: Controller
    painter: WindowPainter

    def __init__(self, controller: Controller, scale: int | None) -> None:
        """Set up the state. A ``scale`` overrules the monitor's size."""
        super().__init__(controller)
        self.painter = WindowPainter(controller)
        self._viewer = Viewer(controller)
        self._scale = scale
        # These are for keys that wait behind the mouse wheel; see _on_press.
        self._keys: list[KeyPress] = []
        self._keys_since = 0.0
        self._wheel_overtaken = False

    @contextmanager
    def attached(self) -> Iterator[None]:
        """Receive the mouse's events, and the alarm's, inside the block."""
        window = self.window
        self._mouse = Mouse(window, self._viewer.pointer)
        self._alarm = Alarm(window)
        self._on_change = window.callbacks[Event.PROPERTY]
        window.callbacks[Event.KEY_PRESS] = self._on_keys
        window.callbacks[Event.BUTTON_PRESS] = self._on_press
        window.callbacks[Event.BUTTON_RELEASE] = self._on_release
        window.callbacks[Event.PROPERTY] = self._on_property
        window.watchdog.end_process = self._end_process
        try:
            yield
        finally:
            self._alarm.cancel()

    def on_key(self, key: KeyPress) -> None:
        """Pass a key press to the viewer."""
        self._note_event()
        self._viewer.press(key)

    def _listen(self) -> None:
        """Let the window send its events here, until it is stopped."""
        with self.attached():
            super()._listen()

    def _size_for(self, monitor: Size) -> Size:
        """Return the size at which the window opens, for any tiling."""
        return sizing.window_size(self.session.document.chart.size, monitor,
                                  self._magnification(monitor))

    def _magnification(self, monitor: Size) -> float:
        """Return the user's scale, or else that of the monitor."""
        return self._scale or super()._magnification(monitor)

    def _on_keys(self) -> None:
        """Handle the keys that have waited, and any new ones."""
        keys = self._keys + list(self.window.keyboard.presses())
        self._keys, self._wheel_overtaken = [], False
        self.window.send(keys)

    def _on_press(self, button: int, x: int, y: int) -> None:
        """Pass a press to the mouse, without delaying keys for long.

        The official build draws a frame for each event, so wheel events queue
        up. A key that has waited too long behind them is handled first. The
        wheel events that it skipped are then dropped, because they would
        otherwise take effect out of order.
        """
        if not self._keys:
            self._keys_since = time.monotonic()
        self._keys += self.window.keyboard.presses()
        waited = time.monotonic() - self._keys_since
        if self._keys and waited > _LONGEST_KEY_WAIT_SECONDS:
            self._on_keys()
            self._wheel_overtaken = True
        key = self.painter.key_at(self.canvas, (x, y))
        if key and button == LEFT_BUTTON:
            self.on_key(key)
        elif not (self._wheel_overtaken and button in (WHEEL_UP, WHEEL_DOWN)):
            self._note_event()
            self._mouse.press(button, (x, y))

    def _on_release(self, button: int, x: int, y: int) -> None:
        """Tell the mouse that a button is up again."""
        self._note_event()
        self._mouse.release(button, (x, y))

    def _on_property(self) -> None:
        """Handle a change of the window's state, or the alarm."""
        self._on_change()
        if not self.window.is_leaving:
            self._update()

    def _update(self) -> None:
        """Paint what has changed, and schedule the next turn or the alarm."""
        viewer = self._viewer
        if self._changed:  # The window has a new image.
            viewer.resize(self.painter.area)
            self._changed = False
        hovering = self.session.mode.follows_pointer
        self._mouse.follow(hovering)
        change = viewer.update()
        if self.session.quitting:
            self.window.stop()
            return
        if change:
            self.painter.paint(self.canvas, with_maze=change is Change.ALL)
            self.window.show()
        busy = viewer.busy or self._mouse.dragging
        self.window.take_turns(busy)
        self._alarm.set(None if busy else viewer.next_tick,
                        on_motion=hovering and not busy)

    def _end_process(self, status: int) -> NoReturn:
        """Save what is left, when the watchdog has to end the process."""
        try:
            self.session.close()
        except Exception as error:
            console.complain(explain(error))
            status = 1
        os._exit(status)
