"""Commands in order, long work one piece at a time, and messages out."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, NamedTuple

from gfx.controller.messages import Message, Note
from gfx.controller.task import Result, Task
from gfx.system import PROGRESS_DELAY_SECONDS
from gfx.system.failures import explain
from mazegen import Progress

_LONGEST_WAIT_SECONDS = 1


class _Request(NamedTuple):
    """An action, whether it has to wait, and when it was asked for."""

    action: Callable[[], None]
    waits: Callable[[], bool]
    since: float


class Dispatcher:
    """What keeps a controller responsive, whatever its commands do.

    Attributes:
        clock: Gives the time in seconds.
        message: The last thing to say in the status line.
        quitting: Whether the front end should end. No action runs after that.
        task: The long work under way, if there is any.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        """Start with nothing to do.

        Args:
            clock: Gives the time in seconds.
        """
        self.clock = clock
        self.message = ""
        self.quitting = False
        self.task: Task[Any] | None = None
        self._queue: deque[_Request] = deque()
        self._outbox: list[Message] = []

    @property
    def task_is_slow(self) -> bool:
        """Whether work has gone on for long enough to show its progress."""
        return self.task is not None and (
            self.clock() - self.task.started >= PROGRESS_DELAY_SECONDS)

    def submit(self, action: Callable[[], None],
               waits: Callable[[], bool]) -> None:
        """Act now or, behind work that may soon be done, in turn.

        Args:
            action: What to do.
            waits: Tells whether it has to wait for the work under way. This is
                asked in its turn, since earlier actions may change the mode.
        """
        self._queue.append(_Request(action, waits, self.clock()))
        self._run_queue()

    def start(self, label: str, work: Callable[[Progress], Result],
              then: Callable[[Result], None]) -> None:
        """Start long work.

        Args:
            label: What it is doing, such as "generating".
            work: Runs on another thread, and must change no state.
            then: Is given the result, on this thread.
        """
        assert self.task is None, "only an action that waits may start work"
        self.task = Task(label, self.clock(), work, then)

    def poll(self, timeout: float) -> bool:
        """Wait a little for the work under way, and use it if it is done.

        Args:
            timeout: The most seconds to wait.

        Returns:
            Whether any work was finished, or any action had its turn.
        """
        finished = self.task is not None and self.task.wait(timeout)
        if self.task and finished:
            task, self.task = self.task, None
            with self._reporting_errors():
                task.finish()
        queued = len(self._queue)
        self._run_queue()
        return finished or len(self._queue) < queued

    def send(self, message: Message) -> None:
        """Leave a message for the front end.

        Args:
            message: A line for stderr, or a move of the view.
        """
        self._outbox.append(message)

    def take_messages(self) -> list[Message]:
        """Return the messages that have been left, once each."""
        messages, self._outbox = self._outbox, []
        return messages

    def _run_queue(self) -> None:
        """Run the actions that can run; refuse those behind slow work."""
        while self._queue and not self.quitting:
            action, waits, since = self._queue[0]
            blocking = self.task if waits() else None
            if blocking and not self.task_is_slow and (
                    self.clock() - since < _LONGEST_WAIT_SECONDS):
                return
            self._queue.popleft()
            if blocking:
                self.message = f"still {blocking.label}"
                continue
            if waits():
                self.message = ""
            with self._reporting_errors():
                action()

    @contextmanager
    def _reporting_errors(self) -> Iterator[None]:
        """Turn a failure into a message, and carry on."""
        try:
            yield
        except Exception as error:
            self.message = explain(error)
            self.send(Note(f"Error: {self.message}"))
