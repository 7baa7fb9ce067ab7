"""Turning a solver's grades into its mark for a maze, with the reasons."""

from collections.abc import Sequence
from typing import NamedTuple

from mazegen.bonus.classroom.examiner import Examiner
from mazegen.bonus.classroom.grading import Grade
from mazegen.bonus.classroom.tasks import Task
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.mud.costs import MUD_COST
from mazegen.walls import label

RESULTS = "shortest", "longer", "cheapest", "dearer", "none", "failed"


class Mark(NamedTuple):
    """A solver's row in the table.

    Attributes:
        result: One of ``RESULTS``.
        grade: The figures of its search from the entry to the exit.
        message: Why a plug-in missed the best result; empty if it did not.
    """

    result: str
    grade: Grade
    message: str = ""


def results_for(maze: Maze) -> tuple[str, str, str, str]:
    """Return the results that a maze can give, from the best to the worst."""
    if _has_mud(maze):
        return "cheapest", "dearer", "none", "failed"
    return "shortest", "longer", "none", "failed"


def result_of(maze: Maze, grade: Grade, cheapest: int | None) -> str:
    """Return the result of one search, given the least that a way can cost."""
    best, worse, none, failed = results_for(maze)
    if grade.message:
        return failed
    if grade.cost is None:
        return none
    return best if grade.cost == cheapest else worse


def mark_plugin(path: str, tasks: Sequence[Task], examiner: Examiner) -> Mark:
    """Set a plug-in a maze's tasks, and return the worst of its results.

    To find no way where there is none is right, so it never spoils a result.
    """
    maze = tasks[0].maze
    grades = [examiner.grade(tasks[0], path)]
    # After a failure, the other tasks would mostly repeat the same mistake.
    if not grades[0].message:
        grades += [examiner.grade(task, path) for task in tasks[1:]]
    missed = [(task, grade) for task, grade in zip(tasks, grades)
              if grade.message or grade.cost != task.cheapest]
    if not missed:
        return Mark(result_of(maze, grades[0], tasks[0].cheapest), grades[0])
    worst = max((result_of(maze, grade, task.cheapest)
                 for task, grade in missed), key=RESULTS.index)
    reasons = [_named(task) + (grade.message or _detour(maze, task, grade))
               for task, grade in missed]
    return Mark(worst, grades[0], ". ".join(reasons))


def _has_mud(maze: Maze) -> bool:
    """Tell whether any cell has mud."""
    return 1 in (maze.mud_plane or b"")


def _named(task: Task) -> str:
    """Return the words before a reason, which say what the task was."""
    if not task.ends:
        return ""
    start, goal = map(label, task.ends)
    if task.is_walled_off:
        return (f"From {start} to {goal}, with walls added so that there is "
                "no way: ")
    return f"From {start} to {goal}: "


def _detour(maze: Maze, task: Task, grade: Grade) -> str:
    """Say how much worse than the best one a solver's way is."""
    assert grade.steps is not None and grade.cost is not None
    if not _has_mud(maze):
        return (f"its way has {grade.steps} steps, but the shortest has "
                f"{task.cheapest}")
    into_mud = (grade.cost - grade.steps) // (MUD_COST - 1)
    return (f"its way costs {grade.cost}, with {into_mud} of its "
            f"{grade.steps} steps into mud, but the cheapest costs "
            f"{task.cheapest}")
