"""The process that runs the plug-ins for their marks.

It never runs a plug-in twice in the same process, so nothing that a plug-in
does in one task can change a mark on another. On Linux it forks a copy of
itself for each run, which is quick. Windows cannot fork, and on macOS it is
not safe once a thread has started, so a worker there serves only one run.
"""

import json
import os
import pickle
import random
import signal
import sys
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO

from mazegen.bonus.classroom.grading import grade_plugin, prepare
from mazegen.bonus.classroom.tasks import Task

CAN_FORK = sys.platform == "linux"


def serve() -> None:
    """Answer each pickled task and path on stdin with a line on stdout.

    The line is a ``Grade`` as JSON. It is empty if the plug-in ended its
    process.
    """
    questions, answers = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    # Whatever a plug-in reads or prints must not mix with those.
    for stream in 0, 1:
        os.dup2(os.open(os.devnull, os.O_RDWR), stream)
    runs = SimpleQueue[tuple[Task, str]]()
    Thread(target=_listen, args=(questions, runs), daemon=True).start()
    while True:
        task, path = runs.get()
        # This loads the code of the maze's graph once, for all the copies.
        task.maze.cells()
        prepare(path)
        if sys.platform != "linux":
            _answer_and_exit(task, path, answers)
        else:
            reader, writer = os.pipe()
            copy = os.fork()
            if copy == 0:
                _answer_and_exit(task, path, open(writer, "wb"))
            os.close(writer)
            with open(reader, "rb") as answer:
                _send(answer.readline().strip(), answers)
            os.waitpid(copy, 0)


def stop(worker: int) -> None:
    """End the worker with some process id, and on Unix all that it started."""
    if sys.platform == "win32":
        os.kill(worker, signal.SIGTERM)
    else:
        os.killpg(worker, signal.SIGKILL)


def _answer_and_exit(task: Task, path: str, answers: BinaryIO) -> None:
    """Grade a plug-in on a task, write the answer, and end this process."""
    try:
        # A solver that makes random choices gets the same mark each time.
        random.seed(0)
        grade = grade_plugin(task, path)
        _send(json.dumps(vars(grade)).encode(), answers)
    finally:
        os._exit(0)


def _send(line: bytes, answers: BinaryIO) -> None:
    """Write a line, so that the other process can read it at once."""
    answers.write(line + b"\n")
    answers.flush()


def _listen(questions: BinaryIO,
            runs: "SimpleQueue[tuple[Task, str]]") -> None:
    """Pass the questions on, and end the worker as soon as its parent goes."""
    try:
        while True:
            runs.put(pickle.load(questions))
    finally:
        stop(os.getpid())
