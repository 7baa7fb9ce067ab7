"""A time limit that does not run on while this process is suspended."""

from collections.abc import Callable
from threading import Event, Thread

_TICKS_A_SECOND = 10


class TimeLimit:
    """Calls a function when the time is up, unless it is cancelled before.

    It counts short waits and never reads the clock. So a pause of any length,
    such as after Ctrl+Z, counts as only one of those waits.

    Attributes:
        is_up: Whether the time ran out.
    """

    def __init__(self, seconds: float, when_up: Callable[[], None]) -> None:
        """Start to count."""
        self.is_up = False
        self._cancelled = Event()
        self._thread = Thread(target=self._count, args=(seconds, when_up),
                              daemon=True)
        self._thread.start()

    def cancel(self) -> None:
        """Stop counting. After this, ``is_up`` no longer changes."""
        self._cancelled.set()
        self._thread.join()

    def _count(self, seconds: float, when_up: Callable[[], None]) -> None:
        """Wait until the time is up, and then call the function."""
        for _ in range(round(seconds * _TICKS_A_SECOND)):
            if self._cancelled.wait(1 / _TICKS_A_SECOND):
                return
        self.is_up = True
        when_up()
