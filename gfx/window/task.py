"""Long work on a thread of its own, so that the window stays alive."""

import threading
from collections.abc import Callable
from typing import Generic, TypeVar

from mazegen.progress import Progress

_Result = TypeVar("_Result")


class Task(Generic[_Result]):
    """Work that only computes, and a last step that uses what it gives.

    Since the work changes nothing, quitting may simply leave it behind.
    """

    def __init__(self, label: str, started: float,
                 work: Callable[[Progress], _Result],
                 then: Callable[[_Result], None]) -> None:
        """Start the work."""
        self.label = label
        self.started = started
        self.share = 0.0
        self._then = then
        self._result: _Result
        self._error: Exception | None = None
        self._thread = threading.Thread(target=self._run, args=[work],
                                        daemon=True)
        self._thread.start()

    def wait(self, seconds: float) -> bool:
        """Wait at most so long for the work; tell whether it is done."""
        self._thread.join(seconds)
        return not self._thread.is_alive()

    def conclude(self) -> None:
        """Take the last step on this thread, or raise what the work did."""
        if self._error:
            raise self._error
        self._then(self._result)

    def _run(self, work: Callable[[Progress], _Result]) -> None:
        """Do the work, and keep its result or its error."""
        try:
            self._result = work(self._report)
        except Exception as error:
            self._error = error

    def _report(self, share: float) -> None:
        """Note how far the work is."""
        self.share = share
