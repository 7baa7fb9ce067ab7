"""Long work on a thread of its own, so that a front end stays alive."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from mazegen import Progress

Result = TypeVar("Result")


class Task(Generic[Result]):
    """Work that changes no state, and a last step that uses its result.

    Attributes:
        label: What it is doing, such as "generating".
        started: When it started, by the controller's clock.
        share: How much of it is done, from 0 to 1.
    """

    def __init__(self, label: str, started: float,
                 work: Callable[[Progress], Result],
                 then: Callable[[Result], None]) -> None:
        """Start the work.

        Args:
            label: What it is doing.
            started: The time now.
            work: Runs on the new thread, and reports its progress.
            then: Is given the result by ``finish``.
        """
        from concurrent.futures import Future  # Not needed for a first frame.

        self.label, self.started, self.share = label, started, 0.0
        self._then = then
        self._future: Future[Result] = Future()
        # An executor's threads would keep the program from quitting.
        threading.Thread(target=self._run, args=[work], daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Return whether the work is done, after waiting at most so long.

        Args:
            seconds: The longest wait.
        """
        from concurrent.futures import wait

        return bool(wait([self._future], seconds).done)

    def finish(self) -> None:
        """Take the last step on this thread, or raise what the work raised."""
        self._then(self._future.result())

    def _run(self, work: Callable[[Progress], Result]) -> None:
        """Do the work, and keep its result or its error."""
        try:
            self._future.set_result(work(self._report))
        except Exception as error:
            self._future.set_exception(error)

    def _report(self, share: float) -> None:
        """Note how far the work is."""
        self.share = share
