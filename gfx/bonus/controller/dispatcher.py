"""Running actions in order, with one background job at a time."""

from collections import deque
from collections.abc import Callable
from enum import Enum, auto
from typing import Any, NamedTuple

from gfx.bonus.controller.job import Job
from gfx.controller.session import Session
from gfx.scene.board import Board
from mazegen.config.reader import Config
from mazegen.bonus.library.maze import Maze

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


class Dispatcher(Session):
    """A session that queues its actions, and can cancel its job.

    Attributes:
        clock: Gives the time in seconds.
    """

    job: Job[Any] | None

    def __init__(self, maze: Maze, board: Board, config: Config,
                 clock: Callable[[], float]) -> None:
        """Start with nothing to do."""
        self.clock = clock
        self._queue: deque[_Request] = deque()
        super().__init__(maze, board, config)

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
        job.clock = self.clock
        job.start()
        self.job = job

    def poll(self, timeout: float) -> bool:
        """Wait up to some seconds for the job, and finish it if it is done.

        Returns:
            Whether a job was finished or a queued action had its turn.
        """
        finished = super().poll(timeout)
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

    def _run_queue(self) -> None:
        """Run the queued actions, until one has to wait for the job."""
        while self._queue and not self.quitting:
            request = self._queue[0]
            timing = request.timing()
            job = None if timing is Timing.NOW else self.job
            waited = self.clock() - request.since
            if job and not job.is_slow and waited < _LONGEST_WAIT_SECONDS:
                return
            self._queue.popleft()
            may_cancel_it = timing is Timing.INSTEAD_OF_JOB
            if job and not (may_cancel_it and job.cancellable):
                self.message = f"still {job.label}"
                continue
            if timing is not Timing.NOW:
                self.message = ""
            with self.reporting_errors():
                request.action()
