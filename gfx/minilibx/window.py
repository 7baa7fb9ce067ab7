"""A window that handles resizing and runs Python callbacks safely from C."""

import threading
import time
from collections.abc import Callable
from typing import Protocol

from gfx.geometry import Point, Size
from gfx.keypress import KeyPress
from gfx.minilibx.display import Display
from gfx.minilibx.keyboard import Keyboard
from gfx.minilibx.protocol import (
    WHEEL_DOWN, WHEEL_UP, Event, Image, MiniLibX, WindowError,
)
from gfx.minilibx.toplevel import Toplevel, WindowState
from gfx.minilibx.watchdog import Watchdog

_LONGEST_KEY_WAIT_SECONDS = 0.1
_MOTION_SECONDS = 0.02
_MOST_RETRIES = 3
_RETRY_SECONDS = 5


class Listener(Protocol):
    """The callbacks through which a window reports its events."""

    def on_image(self, image: Image) -> None:
        """Paint a new, window-sized image. The old image has been freed."""

    def on_key(self, key: KeyPress) -> None:
        """Handle a key press."""

    def on_press(self, button: int, x: int, y: int) -> None:
        """Handle a mouse press or wheel notch; ``button`` is X11's number."""

    def on_release(self, button: int, x: int, y: int) -> None:
        """Handle the release of a mouse button."""

    def on_turn(self) -> None:
        """Handle one loop iteration, while ``take_turns`` is switched on."""

    def on_wake(self) -> None:
        """Handle the wake-up set by ``wake_in``. Extra calls may happen."""


class Window:
    """A window, its image, and its keyboard and mouse input."""

    def __init__(self, build: MiniLibX, display: Display, watchdog: Watchdog,
                 title: str, size_for: Callable[[Size], Size]) -> None:
        """Open a window that lies entirely on the monitor in use.

        ``size_for`` computes the window's size from the monitor's size.

        Raises:
            WindowError: This build cannot open the window.
        """
        if display.depth < build.least_depth:
            raise WindowError(f"the screen has {display.depth}-bit colour, "
                              f"and this MiniLibX needs {build.least_depth}")
        self._build, self._display = build, display
        self._watchdog, self._title = watchdog, title
        self._keyboard = Keyboard(display)
        self._taking_turns = self._leaving = self._stopped = False
        self._failure: BaseException | None = None
        # These are for keys that wait behind the mouse wheel; see _on_press.
        self._keys: list[KeyPress] = []
        self._keys_since = 0.0
        self._wheel_overtaken = False
        # These are the times at which the official build lost a frame.
        self._retries: list[float] = []
        # This is the thread of wake_in, and the event that cancels it.
        self._alarm: tuple[threading.Thread, threading.Event] | None = None

        monitor = display.active_monitor()
        self.monitor = monitor.size
        centred = monitor.centred(*size_for(monitor.size))
        self._open(centred.size)
        # The window's last state that was neither full-screen nor maximised.
        self._normal = self._toplevel.state() or WindowState(centred)
        if not monitor.covers(self._normal.rect):
            self._toplevel.move(centred)
        # This says whether the window is full-screen or maximised.
        self._states: tuple[int, ...] = ()
        self._image = build.new_image(centred.size)

    def run(self, listener: Listener) -> None:
        """Send events to a listener until the window is stopped or closed.

        The official build cannot draw in a window that has been resized. So
        its loop is left, the window is replaced, and the loop starts again.

        Raises:
            WindowError: The window can no longer show its frames.
        """
        self._listener = listener
        while not self._stopped:
            self._leaving = False
            self._hook()
            begin = self._guarded(self._begin)
            begin()
            if not self._leaving:
                self._build.loop()
            self.wake_in(None)
            if self._failure:
                raise self._failure
            if not self._stopped:
                self._replace_window()

    def show(self) -> None:
        """Put the image on the screen."""
        self._build.put()

    def dragging_at(self) -> Point | None:
        """Return the pointer's position, or None if no button is down."""
        point, held = self._display.pointer(self._toplevel.id)
        return point if held else None

    def take_turns(self, wanted: bool) -> None:
        """Switch the ``on_turn`` call at each loop iteration on or off.

        While it is off, the loop sleeps until an event arrives.
        """
        if wanted != self._taking_turns:
            self._taking_turns = wanted
            self._build.loop_hook(
                self._guarded(self._listener.on_turn) if wanted else None)

    def wake_in(self, seconds: float | None, on_motion: bool = False) -> None:
        """Ask for one ``on_wake`` call, and let the loop sleep until then.

        The call comes when the pointer moves, if ``on_motion`` is true, or
        else after some seconds, unless they are None. This replaces any
        earlier request.

        A thread watches the pointer, because hooking motion events would make
        the official build draw a frame for each of them.
        """
        if self._alarm:
            thread, cancelled = self._alarm
            cancelled.set()
            thread.join()
            self._alarm = None
        if seconds is None and not on_motion:
            return
        cancelled, toplevel = threading.Event(), self._toplevel
        start = on_motion and self.pointer()

        def wait() -> None:
            pause = _MOTION_SECONDS if on_motion else seconds
            while not cancelled.wait(pause):
                if not on_motion or self.pointer() != start:
                    return toplevel.wake()

        thread = threading.Thread(target=wait, daemon=True)
        thread.start()
        self._alarm = thread, cancelled

    def pointer(self) -> Point:
        """Return the pointer's position in the window."""
        return self._display.pointer(self._toplevel.id)[0]

    def stop(self) -> None:
        """Make ``run`` return."""
        self._stopped = True
        self._leave()

    def _open(self, size: Size) -> None:
        """Make the MiniLibX window."""
        self._toplevel = Toplevel(
            self._display, self._title,
            lambda title: self._build.open_window(size, title))
        self._keyboard.listen(self._toplevel.id)
        self._toplevel.allow_resizing()

    def _hook(self) -> None:
        """Set every hook of the current MiniLibX window."""
        callbacks: dict[Event, Callable[..., None]] = {
            Event.KEY_PRESS: self._on_key,
            Event.BUTTON_PRESS: self._on_press,
            Event.BUTTON_RELEASE: self._listener.on_release,
            Event.EXPOSE: self.show,
            Event.CONFIGURE: self._on_change,
            Event.PROPERTY: self._on_property,
            Event.RESIZE_HELD_BACK: self._toplevel.remap,
            Event.FRAME_LOST: self._leave,
            Event.DESTROYED: self.stop,
            Event.CLOSE_BUTTON: self.stop,
        }
        for event, callback in callbacks.items():
            self._build.hook(event, self._guarded(callback))

    def _begin(self) -> None:
        """Paint, then handle keys and resizes from before the hooks."""
        self._listener.on_image(self._image)
        self._on_key()
        self._on_change()

    def _leave(self) -> None:
        """End the loop, and ignore its events until it has ended."""
        self._leaving = True
        self.take_turns(True)  # With no hook, the loop could block again.
        self._build.end_loop()

    def _on_key(self) -> None:
        """Send the pending key presses to the listener."""
        keys = self._keys + list(self._keyboard.presses())
        self._keys = []
        self._wheel_overtaken = False
        for key, following in zip(keys, [*keys[1:], None]):
            # If auto-repeats of a key have piled up, send only the last.
            is_piled_up = key.repeat and key == following
            if not self._stopped and not is_piled_up:
                self._listener.on_key(key)

    def _on_press(self, button: int, x: int, y: int) -> None:
        """Send a mouse press to the listener, without delaying keys for long.

        The official build draws a frame for each event, so wheel events queue
        up. A key that has waited too long behind them is handled first. The
        wheel events that it skipped are then dropped, because they would
        otherwise take effect out of order.
        """
        if not self._keys:
            self._keys_since = time.monotonic()
        self._keys += self._keyboard.presses()
        if self._keys and (time.monotonic() - self._keys_since
                           > _LONGEST_KEY_WAIT_SECONDS):
            self._on_key()
            self._wheel_overtaken = True
        if not (self._wheel_overtaken and button in (WHEEL_UP, WHEEL_DOWN)):
            self._listener.on_press(button, x, y)

    def _on_property(self) -> None:
        """Handle a timer's wake-up, or a change of the window's state."""
        self._on_change()
        if not self._leaving:
            self._listener.on_wake()

    def _on_change(self) -> None:
        """Adapt to the window's new size, if the desktop has changed it."""
        now = self._toplevel.state()
        if now is None:  # The window has been destroyed.
            return self.stop()
        is_back_to_normal = self._states and not now.states
        if now.rect.size == self._image.size and not is_back_to_normal:
            if not now.states:  # It may have been moved.
                self._normal = now._replace(tiled=self._normal.tiled)
        elif self._build.survives_resize:
            self._image = self._build.new_image(now.rect.size)
            self._listener.on_image(self._image)
        else:
            self._leave()

    def _replace_window(self) -> None:
        """Put a new window in the old one's place, with a new image."""
        wanted = self._toplevel.settled()
        if wanted is None:
            return self.stop()
        if self._states and not wanted.states:
            # The window has left full-screen or maximised mode. The desktop
            # only knows the size that this replacement was created with, so
            # use the normal size that we remembered.
            wanted = self._normal
        elif wanted.rect.size == self._image.size:
            self._count_retry()
            if len(self._retries) > 1:  # Restoring may cause the lost frames.
                wanted = WindowState(wanted.rect)
        if not (wanted.states or wanted is self._normal
                or len(self._retries) > 1):
            wanted = wanted._replace(tiled=self._toplevel.is_tiled(wanted))
        self._build.close_window()
        self._open(wanted.rect.size)
        now = self._toplevel.restore(wanted)
        if now is None:
            return self.stop()
        if not now.states:
            self._normal = now._replace(tiled=wanted.tiled)
        self._states = now.states
        self._image = self._build.new_image(now.rect.size)

    def _count_retry(self) -> None:
        """Count a frame lost for no known reason; raise after too many."""
        now = time.monotonic()
        self._retries = [*(earlier for earlier in self._retries
                           if now - earlier < _RETRY_SECONDS), now]
        if len(self._retries) > _MOST_RETRIES:
            raise WindowError("the official MiniLibX cannot show its frames "
                              "on this desktop: try A_MAZE_ING_MLX=classic")

    def _guarded(self, callback: Callable[..., None]) -> Callable[..., None]:
        """Wrap a callback so that ``run`` raises any exception from it.

        Otherwise the exception would be lost when the callback returns to C.
        """
        def guarded(*integers: int) -> None:
            try:
                with self._watchdog.callback():
                    if not self._leaving:
                        callback(*integers)
            except BaseException as failure:
                self._failure = failure
                self.stop()

        return guarded
