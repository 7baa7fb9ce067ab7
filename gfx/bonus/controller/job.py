"""A job that can be cancelled, and that writes its files on its own thread."""

import time
from collections.abc import Callable
from contextlib import closing, suppress

from gfx.controller import job as plain
from gfx.controller.job import Result
from mazegen.bonus.files import Staging
from mazegen.progress import Progress


class _Cancelled(BaseException):
    """Raised inside a cancelled job when it next reports its progress."""


class Job(plain.Job[Result]):
    """A job whose work may write files under temporary names.

    They get their real names if the job succeeds, and are removed if it fails
    or is cancelled.

    Attributes:
        cancellable: Whether a key that starts another maze may cancel it.
        clock: Gives the time in seconds.
    """

    def __init__(self, label: str, work: Callable[[Progress], Result],
                 then: Callable[[Result], None], files: Staging | None = None,
                 cancellable: bool = True) -> None:
        """Describe a job. ``files`` collects the files that it writes."""
        super().__init__(label, work, then)
        self.cancellable = cancellable
        self.clock: Callable[[], float] = time.monotonic
        self._files = files or Staging()
        self._cancelled = False

    @property
    def seconds(self) -> float:
        """How long the job has been running, by its own clock."""
        return self.clock() - self._started

    def start(self) -> None:
        """Start the work."""
        super().start()
        self._started = self.clock()

    def finish(self) -> None:
        """Put the files in place and use the result, or raise the error."""
        with closing(self._files):
            if not self._error:
                self._files.commit()
        super().finish()

    def cancel(self) -> None:
        """Remove the files and stop the work. Any thread may call this."""
        self._cancelled = True
        self._files.close()

    def _run(self) -> None:
        """Do the work, until it is done or cancelled."""
        with suppress(_Cancelled):
            super()._run()

    def _report(self, share: float) -> None:
        """Note how far the work is, or end it if it has been cancelled."""
        if self._cancelled:
            raise _Cancelled
        super()._report(share)
