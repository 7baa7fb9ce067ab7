"""Sending plug-ins to the worker process, and stopping those that hang."""

import json
import os
import pickle
import subprocess
import sys
import time
from contextlib import suppress
from functools import partial

from mazegen.bonus.classroom import worker
from mazegen.bonus.classroom.grading import Grade
from mazegen.bonus.classroom.tasks import Task
from mazegen.bonus.classroom.time_limit import TimeLimit

SECONDS = 10
# The worker must find its modules where this process does.
_WORKER = ("import sys; sys.path[:] = sys.argv[1:]; "
           "from mazegen.bonus.classroom.worker import serve; serve()")
# A plug-in may print any text, and its sets always have the same order.
_ENVIRONMENT = {"PYTHONIOENCODING": "utf-8:backslashreplace",
                "PYTHONHASHSEED": "0"}
_Process = subprocess.Popen[bytes]


class Examiner:
    """Grades plug-ins in another process, which ``close`` ends."""

    def __init__(self) -> None:
        """Start with no worker. One is started when it is needed."""
        self._process: _Process | None = None

    def grade(self, task: Task, path: str) -> Grade:
        """Return a plug-in's grade on a task, even if it hangs or crashes."""
        if self._process is None:
            self._process = subprocess.Popen(
                [sys.executable, "-B", "-c", _WORKER, *sys.path],
                stdin=subprocess.PIPE, stdout=subprocess.PIPE,
                stderr=subprocess.DEVNULL, env={**os.environ, **_ENVIRONMENT},
                start_new_session=True)
        started = time.monotonic()
        limit = TimeLimit(SECONDS, partial(_stop, self._process))
        try:
            grade = _ask(self._process, task, path)
        finally:
            limit.cancel()
        seconds = time.monotonic() - started
        if limit.is_up:
            message = f"it ran for over {SECONDS} seconds"
        elif grade is None:
            message = "it ended its process, but only has to return"
        else:
            if not worker.CAN_FORK:
                self.close()
            return grade
        self.close()
        return Grade(message=message, seconds=seconds)

    def close(self) -> None:
        """End the worker, if there is one, and wait until it is gone."""
        if self._process:
            with suppress(OSError), self._process:
                _stop(self._process)
            self._process = None


def _ask(process: _Process, task: Task, path: str) -> Grade | None:
    """Return the worker's answer; None if it has none or had to be stopped."""
    assert process.stdin and process.stdout
    try:
        pickle.dump((task, path), process.stdin)
        process.stdin.flush()
        return Grade(**json.loads(process.stdout.readline()))
    except (OSError, ValueError):
        return None


def _stop(process: _Process) -> None:
    """End a worker, unless it has ended already."""
    with suppress(OSError):
        worker.stop(process.pid)
