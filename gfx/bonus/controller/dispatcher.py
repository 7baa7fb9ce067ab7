"""Running actions in order, with one background job at a time."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from enum import Enum, auto
from typing import Any, NamedTuple

from gfx.controller.job import Job
from gfx.system import PROGRESS_DELAY_SECONDS
from gfx.system.failures import explain

_LONGEST_WAIT_SECONDS = 1


class Timing(Enum):
    """What an action does if a background job is running."""

    NOW = auto()
    """It runs at once, and must deal with the running job itself."""
    AFTER_JOB = auto()
    """It waits for a quick job, and is refused during a slow one."""
    INSTEAD_OF_JOB = auto()
    """It waits for a quick job, and cancels a slow one."""


class _Request(NamedTuple):
    """An action in the queue, and the time at which it was asked for."""

    action: Callable[[], None]
    timing: Callable[[], Timing]
    since: float


class Dispatcher:
    """The part of the controller that queues actions and runs the jobs.

    Attributes:
        clock: Gives the time in seconds.
        message: The latest message for the panel under the maze.
        quitting: Whether the front end should end. No action runs after that.
        job: The background job, if one is running.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        """Start with nothing to do."""
        self.clock = clock
        self.message = ""
        self.quitting = False
        self.job: Job[Any] | None = None
        self._queue: deque[_Request] = deque()
        self._notes: list[str] = []

    @property
    def job_is_slow(self) -> bool:
        """Whether a job has run for long enough to show its progress."""
        return self.job is not None and (
            self.clock() - self.job.started >= PROGRESS_DELAY_SECONDS)

    def submit(self, action: Callable[[], None],
               timing: Callable[[], Timing]) -> None:
        """Run an action now, or queue it if a job may be about to finish.

        ``timing`` is called only when the action's turn comes, because the
        actions before it may change what a key means.
        """
        self._queue.append(_Request(action, timing, self.clock()))
        self._run_queue()

    def start(self, job: Job[Any]) -> None:
        """Start a background job, and cancel the one that was running."""
        self.cancel_job()
        job.start(self.clock())
        self.job = job

    def poll(self, timeout: float) -> bool:
        """Wait up to some seconds for the job, and finish it if it is done.

        Returns:
            Whether a job was finished or a queued action had its turn.
        """
        finished = self.job is not None and self.job.wait(timeout)
        if self.job and finished:
            job, self.job = self.job, None
            with self._reporting_errors():
                job.finish()
        if not self.job and (urgent := self.urgent_job()):
            self.start(urgent)
        queued = len(self._queue)
        self._run_queue()
        return finished or len(self._queue) < queued

    def cancel_job(self) -> None:
        """Cancel the job and remove its files. Any thread may call this."""
        job, self.job = self.job, None
        if job:
            job.cancel()

    def urgent_job(self) -> Job[Any] | None:
        """Return a job that must start before any queued action runs."""
        return None

    def note(self, line: str) -> None:
        """Leave a line that the front end will print on stderr."""
        self._notes.append(line)

    def take_notes(self) -> list[str]:
        """Return the lines that have been left since the last call."""
        notes, self._notes = self._notes, []
        return notes

    def _run_queue(self) -> None:
        """Run the queued actions, until one has to wait for the job."""
        while self._queue and not self.quitting:
            request = self._queue[0]
            timing = request.timing()
            job = None if timing is Timing.NOW else self.job
            waited = self.clock() - request.since
            if job and not self.job_is_slow and waited < _LONGEST_WAIT_SECONDS:
                return
            self._queue.popleft()
            may_cancel_it = timing is Timing.INSTEAD_OF_JOB
            if job and not (may_cancel_it and job.cancellable):
                self.message = f"still {job.label}"
                continue
            if timing is not Timing.NOW:
                self.message = ""
            with self._reporting_errors():
                request.action()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Turn an exception into a message, and carry on."""
        try:
            yield
        except Exception as error:
            self.message = explain(error)
            self.note(f"Error: {self.message}")
