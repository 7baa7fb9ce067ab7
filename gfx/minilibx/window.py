"""A window that handles resizing and runs Python callbacks safely from C."""

import time
from collections.abc import Callable
from functools import partial
from typing import Protocol

from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.minilibx.display import Display
from gfx.minilibx.keyboard import Keyboard
from gfx.minilibx.protocol import Event, Image, MiniLibX, WindowError
from gfx.minilibx.toplevel import Toplevel, WindowState
from gfx.minilibx.watchdog import Watchdog

_MOST_RETRIES = 3
_RETRY_SECONDS = 5


class Listener(Protocol):
    """The callbacks through which a window reports its events."""

    def on_image(self, image: Image) -> None:
        """Paint a new, window-sized image. The old image has been freed."""

    def on_key(self, key: KeyPress) -> None:
        """Handle a key press."""

    def on_turn(self) -> None:
        """Handle one loop iteration, while ``take_turns`` is switched on."""


class Window:
    """A window, its image, and its events.

    Attributes:
        callbacks: What is called for each X event. ``run`` hooks them all.
        is_leaving: Whether MiniLibX's loop has been asked to end.
    """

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
        self._build, self.display = build, display
        self.watchdog, self._title = watchdog, title
        self.keyboard = Keyboard(display)
        self._taking_turns = self.is_leaving = self._stopped = False
        self._failure: BaseException | None = None
        # These are the times at which the official build lost a frame.
        self._retries: list[float] = []
        self.callbacks: dict[Event, Callable[..., None]] = {
            Event.KEY_PRESS: lambda: self.send(list(self.keyboard.presses())),
            Event.EXPOSE: self.show,
            Event.CONFIGURE: self._on_change,
            Event.PROPERTY: self._on_change,
            Event.RESIZE_HELD_BACK: lambda: self.toplevel.remap(),
            Event.FRAME_LOST: self._leave,
            Event.DESTROYED: self.stop,
            Event.CLOSE_BUTTON: self.stop,
        }

        monitor = display.active_monitor()
        self.monitor = monitor.size
        centred = monitor.centred(*size_for(monitor.size))
        self._open(centred.size)
        # The window's last state that was neither full-screen nor maximised.
        self._normal = self.toplevel.state() or WindowState(centred)
        if not monitor.covers(self._normal.rect):
            self.toplevel.move(centred)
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
        self.listener = listener
        while not self._stopped:
            self.is_leaving = False
            self._hook()
            begin = self._guarded(self._begin)
            begin()
            if not self.is_leaving:
                self._build.loop()
            if self._failure:
                raise self._failure
            if not self._stopped:
                self._replace_window()

    def show(self) -> None:
        """Put the image on the screen."""
        self._build.put()

    def take_turns(self, wanted: bool) -> None:
        """Switch the ``on_turn`` call at each loop iteration on or off.

        While it is off, the loop sleeps until an event arrives.
        """
        if wanted != self._taking_turns:
            self._taking_turns = wanted
            self._build.loop_hook(
                self._guarded(self._on_turn) if wanted else None)

    def send(self, keys: list[KeyPress]) -> None:
        """Send some key presses to the listener."""
        for key, following in zip(keys, [*keys[1:], None]):
            # If auto-repeats of a key have piled up, send only the last.
            is_piled_up = key.repeat and key == following
            if not self._stopped and not is_piled_up:
                self.listener.on_key(key)

    def stop(self) -> None:
        """Make ``run`` return."""
        self._stopped = True
        self._leave()

    def _open(self, size: Size) -> None:
        """Make the MiniLibX window."""
        self.toplevel = Toplevel(
            self.display, self._title,
            lambda title: self._build.open_window(size, title))
        self.keyboard.listen(self.toplevel.id)
        self.toplevel.allow_resizing()

    def _hook(self) -> None:
        """Set every hook of the current MiniLibX window."""
        for event in self.callbacks:
            self._build.hook(event, self._guarded(partial(self._on, event)))

    def _on(self, event: Event, *integers: int) -> None:
        """Call the callback of an event."""
        self.callbacks[event](*integers)

    def _on_turn(self) -> None:
        """Tell the listener about a pass of the loop."""
        self.listener.on_turn()

    def _begin(self) -> None:
        """Paint, then handle keys and resizes from before the hooks."""
        self.listener.on_image(self._image)
        self._on(Event.KEY_PRESS)
        self._on_change()

    def _leave(self) -> None:
        """End the loop, and ignore its events until it has ended."""
        self.is_leaving = True
        self.take_turns(True)  # With no hook, the loop could block again.
        self._build.end_loop()

    def _on_change(self) -> None:
        """Adapt to the window's new size, if the desktop has changed it."""
        now = self.toplevel.state()
        if now is None:  # The window has been destroyed.
            return self.stop()
        is_back_to_normal = self._states and not now.states
        if now.rect.size == self._image.size and not is_back_to_normal:
            if not now.states:  # It may have been moved.
                self._normal = now._replace(tiled=self._normal.tiled)
        elif self._build.survives_resize:
            self._image = self._build.new_image(now.rect.size)
            self.listener.on_image(self._image)
        else:
            self._leave()

    def _replace_window(self) -> None:
        """Put a new window in the old one's place, with a new image."""
        wanted = self.toplevel.settled()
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
            wanted = wanted._replace(tiled=self.toplevel.is_tiled(wanted))
        self._build.close_window()
        self._open(wanted.rect.size)
        now = self.toplevel.restore(wanted)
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
                with self.watchdog.callback():
                    if not self.is_leaving:
                        callback(*integers)
            except BaseException as failure:
                self._failure = failure
                self.stop()

        return guarded
