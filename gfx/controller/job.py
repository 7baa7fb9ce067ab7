"""Long work on a thread of its own, so that the user can still quit."""

import threading
import time
from collections.abc import Callable
from typing import Generic, TypeVar

from gfx.system import PROGRESS_DELAY_SECONDS
from mazegen.progress import Progress

Result = TypeVar("Result")

INSTANT_SECONDS = 0.02
"""A key waits this long for its job, so the very next frame may show it."""


class Job(Generic[Result]):
    """Work for another thread, and a last step that uses its result.

    Only the last step may change what is on screen or on disk. It runs on the
    first thread, so the two threads never get in each other's way.

    Attributes:
        label: What it is doing, such as "generating".
        share: How much of it is done, from 0 to 1.
    """

    def __init__(self, label: str, work: Callable[[Progress], Result],
                 then: Callable[[Result], None]) -> None:
        """Describe a job. It does nothing until ``start`` is called."""
        self.label = label
        self.share = 0.0
        self._work, self._then = work, then
        self._done = threading.Event()
        self._error: Exception | None = None

    @property
    def seconds(self) -> float:
        """How long the job has been running."""
        return time.monotonic() - self._started

    @property
    def is_slow(self) -> bool:
        """Whether it has run for long enough to show its progress."""
        return self.seconds >= PROGRESS_DELAY_SECONDS

    def start(self) -> None:
        """Start the work on a thread that never keeps the program running."""
        self._started = time.monotonic()
        threading.Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait at most some seconds, and return whether the work is done."""
        return self._done.wait(seconds)

    def finish(self) -> None:
        """Use the result of the work, or raise its error."""
        if self._error:
            raise self._error
        self._then(self._result)

    def _run(self) -> None:
        """Do the work, and keep its result or its error."""
        try:
            self._result = self._work(self._report)
        except Exception as error:
            self._error = error
        finally:
            self._done.set()

    def _report(self, share: float) -> None:
        """Note how far the work is."""
        self.share = share
