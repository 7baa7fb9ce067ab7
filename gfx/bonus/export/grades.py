"""A table that compares the solvers and some students' plug-ins, as CSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Sequence
from contextlib import closing

from gfx.bonus.export.page import ExportOptions, Page
from gfx.system.console import printable
from mazegen import SOLVERS, Maze
from mazegen.bonus.classroom.examiner import Examiner
from mazegen.bonus.classroom.grading import grade_built_in
from mazegen.bonus.classroom.marking import (
    RESULTS, Mark, mark_plugin, result_of, results_for,
)
from mazegen.bonus.classroom.plugin_files import unused_name
from mazegen.bonus.classroom.tasks import tasks_of
from mazegen.progress import Progress

_HEADER = ("maze", "solver", "result", "steps", "shortest", "cells", "visits",
           "message", "cost", "cheapest", "seconds")
# A spreadsheet may start a new field after any comma or semicolon, and may
# skip the spaces and quotes there. One of = + - @ would then start a formula.
_FORMULA = re.compile(r'(^|[,;])(?=[ "]*[=+\-@])')


def table(pages: Sequence[Page], options: ExportOptions,
          progress: Progress) -> bytes:
    """Return a row for each maze and each solver, and report the totals."""
    students = _by_name(options.students)
    totals = {name: Counter[str]() for name in (*SOLVERS, *students)}
    possible: set[str] = set()
    file = io.StringIO()
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(_HEADER)
    with closing(Examiner()) as examiner:
        for number, page in enumerate(pages, 1):
            progress((number - 1) / len(pages))
            marks = _marks(page.maze, students, examiner)
            shortest = marks["bfs"].grade.steps
            cheapest = marks["dijkstra"].grade.cost
            possible.update(results_for(page.maze))
            for name, (result, grade, message) in marks.items():
                totals[name][result] += 1
                writer.writerow(map(_as_text, (
                    number, name, result, grade.steps, shortest, grade.cells,
                    grade.visits, message, grade.cost, cheapest,
                    f"{grade.seconds:.4f}")))
    for name, counts in totals.items():
        words = ", ".join(f"{counts[result]} {result}" for result in RESULTS
                          if result in possible)
        options.report(f"{printable(name)}: {words}")
    text = file.getvalue()
    # Excel takes a file for UTF-8 only if it starts with a byte order mark.
    return text.encode("ascii" if text.isascii() else "utf-8-sig")


def _by_name(paths: Sequence[str]) -> dict[str, str]:
    """Return the path of each plug-in, under the name that its rows get."""
    names = {path: unused_name(path, []) for path in paths}
    uses = Counter(names.values())
    # If two students' files have one name, their folders tell them apart.
    return {name if uses[name] == 1 else path: path
            for path, name in names.items()}


def _marks(maze: Maze, students: dict[str, str],
           examiner: Examiner) -> dict[str, Mark]:
    """Return the mark of every solver on one maze."""
    grades = {name: grade_built_in(maze, name) for name in SOLVERS}
    cheapest = grades["dijkstra"].cost
    marks = {name: Mark(result_of(maze, grade, cheapest), grade)
             for name, grade in grades.items()}
    if students:
        tasks = tasks_of(maze, cheapest)
        for name, path in students.items():
            marks[name] = mark_plugin(path, tasks, examiner)
    return marks


def _as_text(value: object) -> str:
    """Return a field in which no spreadsheet finds a formula.

    Tabs and line breaks are escaped. An apostrophe goes wherever else a
    formula could start.
    """
    text = printable("" if value is None else str(value))
    return _FORMULA.sub(r"\1'", text)
