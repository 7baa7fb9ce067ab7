"""A table that compares the solvers and some students' plug-ins, as CSV."""

import csv
import io
import json
import os
import pickle
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Timer

from gfx.export.page import ExportOptions, Page
from gfx.system.console import printable
from mazegen import SOLVERS, Maze
from mazegen.base.progress import Progress
from mazegen.classroom.grading import Grade, grade
from mazegen.classroom.plugin_files import unused_name

SECONDS = 10
_MOST_TIMEOUTS = 2
# The child must find its modules where this process does.
_CHILD = ("import sys; sys.path[:] = sys.argv[2:]; "
          "from mazegen.classroom.grading import serve; serve(sys.argv[1])")


def table(pages: Sequence[Page], options: ExportOptions,
          progress: Progress) -> bytes:
    """Return a row for each maze and each solver."""
    mazes = [page.maze for page in pages]
    grades = {name: [grade(maze, name) for maze in mazes] for name in SOLVERS}
    names = [unused_name(path, []) for path in options.students]
    for done, (name, path) in enumerate(zip(names, options.students)):
        progress(done / len(names))
        # If two students' files have one name, their folders tell them apart.
        grades[path if names.count(name) > 1 else name] = list(
            _grades_of(path, mazes))
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(["maze", "solver", *Grade._fields])
    writer.writerows(map(_as_text, (number + 1, name, *results[number]))
                     for number in range(len(mazes))
                     for name, results in grades.items())
    return file.getvalue().encode()


def _grades_of(path: str, mazes: Sequence[Maze]) -> Iterator[Grade]:
    """Grade one plug-in, and start it again whenever it hangs or crashes."""
    remaining, timeouts = list(mazes), 0
    while remaining and timeouts < _MOST_TIMEOUTS:
        with _running(path) as child:
            while remaining:
                maze = remaining.pop(0)
                started = time.monotonic()
                if answer := _ask(child, maze):
                    yield answer
                    continue
                if time.monotonic() - started < SECONDS:
                    fault = "it ended its process, but only has to return"
                else:
                    fault = f"it ran for over {SECONDS} seconds"
                    timeouts += 1
                yield Grade.failure(maze, fault)
                break
    for maze in remaining:
        yield Grade.failure(maze, "it was not tried, because it ran for over "
                            f"{SECONDS} seconds on {timeouts} other mazes")


def _ask(child: "subprocess.Popen[bytes]", maze: Maze) -> Grade | None:
    """Return a maze's grade; None if the child ended or had to be stopped."""
    assert child.stdin and child.stdout
    timer = Timer(SECONDS, _stop, [child])
    timer.start()
    try:
        pickle.dump(maze, child.stdin)
        child.stdin.flush()
        return Grade(*json.loads(child.stdout.readline()))
    except (OSError, ValueError):
        return None
    finally:
        timer.cancel()


@contextmanager
def _running(path: str) -> Iterator["subprocess.Popen[bytes]"]:
    """Run a plug-in in a process that is gone when the block ends."""
    with suppress(BrokenPipeError), subprocess.Popen(
            [sys.executable, "-B", "-c", _CHILD, path, *sys.path],
            stdin=subprocess.PIPE, stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL, start_new_session=True) as child:
        try:
            yield child
        finally:
            _stop(child)


def _stop(child: "subprocess.Popen[bytes]") -> None:
    """End a process, and on Unix also any that it has started."""
    with suppress(OSError):
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)


def _as_text(value: object) -> str:
    """Return a field that no spreadsheet takes for a formula."""
    text = printable("" if value is None else str(value))
    return "'" + text if text.lstrip().startswith(tuple("=+-@")) else text
