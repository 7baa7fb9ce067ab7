"""Long work on a thread of its own, so that the front end stays alive."""

import threading
from collections.abc import Callable
from contextlib import closing
from typing import Generic, TypeVar

from mazegen.files import Staging
from mazegen.progress import Progress

Result = TypeVar("Result")


class _Cancelled(BaseException):
    """Raised inside a cancelled job when it next reports its progress."""


class Job(Generic[Result]):
    """Work for another thread, and a last step that uses its result.

    The work must not change any state. It may write files under temporary
    names. They get their real names if the job succeeds, and are removed if
    it fails or is cancelled.

    Attributes:
        label: What it is doing, such as "generating".
        cancellable: Whether a key that starts another maze may cancel it.
        started: When it started, by the controller's clock.
        share: How much of it is done, from 0 to 1.
    """

    def __init__(self, label: str, work: Callable[[Progress], Result],
                 then: Callable[[Result], None], files: Staging | None = None,
                 cancellable: bool = True) -> None:
        """Describe a job. ``files`` collects the files that it writes."""
        self.label, self.cancellable = label, cancellable
        self.started = self.share = 0.0
        self._work, self._then = work, then
        self._files = files or Staging()
        self._done = threading.Event()
        self._cancelled = False
        self._error: Exception | None = None

    def start(self, now: float) -> None:
        """Start the work on a thread that never keeps the program running."""
        self.started = now
        threading.Thread(target=self._run, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait at most some seconds, and return whether the work is done."""
        return self._done.wait(seconds)

    def finish(self) -> None:
        """Put the files in place and use the result, or raise the error."""
        with closing(self._files):
            if self._error:
                raise self._error
            self._files.commit()
        self._then(self._result)

    def cancel(self) -> None:
        """Remove the files and stop the work. Any thread may call this."""
        self._cancelled = True
        self._files.close()

    def _run(self) -> None:
        """Do the work, and keep its result or its error."""
        try:
            self._result = self._work(self._report)
        except _Cancelled:
            pass
        except Exception as error:
            self._error = error
        self._done.set()

    def _report(self, share: float) -> None:
        """Note how far the work is, or end it if it has been cancelled."""
        if self._cancelled:
            raise _Cancelled
        self.share = share
