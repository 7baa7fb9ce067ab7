"""An open window, with the traps of calling Python from C taken out."""

from collections.abc import Callable
from typing import Protocol

from gfx.minilibx.display import Display
from gfx.minilibx.protocol import Event, Image, MiniLibX
from gfx.minilibx.watchdog import Watchdog


class Listener(Protocol):
    """What a window tells of."""

    def on_key(self, keysym: int) -> None:
        """Take a key that went down."""

    def on_press(self, button: int, x: int, y: int) -> None:
        """Take a mouse button that went down, or a turn of the wheel."""

    def on_release(self, button: int, x: int, y: int) -> None:
        """Take a mouse button that came up."""

    def on_turn(self) -> None:
        """Take a turn of the loop, while turns are asked for."""


class Window:
    """A window and its image, with the keyboard and pointer around it."""

    def __init__(self, build: MiniLibX, image: Image, display: Display,
                 watchdog: Watchdog) -> None:
        """Wrap a build whose window is open."""
        self.image = image
        self.show = build.put
        self.dragging_at = display.dragging_at
        self._display = display
        self._first_digit_row = display.digit_row()
        self._build = build
        self._watchdog = watchdog
        self._on_turn: Callable[[], None] | None = None
        self._taking_turns = False
        self._stopped = False
        self._failure: BaseException | None = None

    def run(self, listener: Listener) -> None:
        """Tell a listener of events until the window is stopped or closed."""
        callbacks: dict[Event, Callable[..., None]] = {
            Event.KEY_PRESS: listener.on_key,
            Event.BUTTON_PRESS: listener.on_press,
            Event.BUTTON_RELEASE: listener.on_release,
            Event.EXPOSE: self.show,
            Event.DESTROYED: self.stop,
            Event.CLOSE_BUTTON: self.stop,
        }
        for event, callback in callbacks.items():
            self._build.hook(event, self._guarded(callback))
        self._on_turn = self._guarded(listener.on_turn)
        self._build.loop()
        if self._failure:
            raise self._failure

    def digit_row(self) -> list[int]:
        """Return the keysyms that this build gives for the keys 1 to 4."""
        return (self._display.digit_row() if self._build.follows_layout
                else self._first_digit_row)

    def take_turns(self, wanted: bool) -> None:
        """Ask for ``on_turn`` calls, or let the loop sleep until an event."""
        if wanted != self._taking_turns:
            self._taking_turns = wanted
            self._build.loop_hook(self._on_turn if wanted else None)

    def stop(self) -> None:
        """Make ``run`` return."""
        self._stopped = True
        self._build.end_loop()

    def _guarded(self, callback: Callable[..., None]) -> Callable[..., None]:
        """Carry a callback's exception out of C, which would swallow it."""
        def guarded(*integers: int) -> None:
            try:
                with self._watchdog.callback():
                    if not self._stopped:
                        callback(*integers)
            except BaseException as failure:
                self._failure = failure
                self.stop()

        return guarded
