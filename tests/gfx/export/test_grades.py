"""A class's plug-ins, marked in one table."""

import csv
import re
import signal
import subprocess
import time

import pytest

from mazegen import SOLVERS
from tests.conftest import ROOT, needs_unix

RIGHT = re.search(r"(?s)def solve.*?(?=```)",
                  (ROOT / "docs" / "teach.md").read_text("utf-8"))[0]
HEAD = "import os, sys, time\ndef solve(maze, start, goal):\n    "
CLASS = {
    "right": (RIGHT + "print('hello')", "shortest", ""),
    "=1+1": (RIGHT, "shortest", ""),
    "random": (HEAD + "time.sleep(0.3); return maze.path()", "shortest", ""),
    "wall": (HEAD + "return [(x, 0) for x in range(20)] + "
             "[(19, y) for y in range(1, 15)]", "failed", "through a wall"),
    "syntax": ("def solve(:", "failed", "syntax.py, line 1: SyntaxError"),
    "endless": (HEAD + "while True: pass", "failed", "over 3 seconds"),
    "sleeper": ("import time; time.sleep(999)", "failed", "over 3 seconds"),
    "exits": (HEAD + "sys.exit(3)", "failed", "sys.exit"),
    "dies": (HEAD + "os._exit(3)", "failed", "ended its process"),
    "asks": (HEAD + "input()", "failed", "EOFError"),
    "empty": ("x = 1", "failed", "defines neither"),
}


def hand_in(project, files):
    (folder := project.folder / "class").mkdir()
    for name, source in files.items():
        (folder / f"{name}.py").write_text(source)
    return "config.txt", "--plugin", "class", "--export", "marks.csv"


def children(project):
    listed = subprocess.check_output(["ps", "-eo", "pid,args"], text=True)
    return [line for line in listed.splitlines()
            if "grading import serve" in line and str(project.folder) in line]


def test_each_plug_in_gets_its_marks(project):
    words = hand_in(project, {name: each[0] for name, each in CLASS.items()})
    hook = project.hook(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from gfx.export import grades; grades.SECONDS = 3")
    result = project.run(*words, "--count", "3", env=hook)
    assert (result.returncode, result.stdout) == (0, "")
    text = (project.folder / "marks.csv").read_text()
    assert text.startswith(
        "maze,solver,result,steps,shortest,cells,visits,message\n1,bfs,")
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == 3 * (len(SOLVERS) + len(CLASS))
    assert rows[0]["steps"] == str(len(project.maze().path))
    assert "longer" in {row["result"] for row in rows}
    for row in rows:
        assert not any(field.startswith(tuple("=+-@"))
                       for field in row.values())
        if row["solver"] not in SOLVERS:
            _, verdict, words = CLASS[row["solver"].lstrip("'")]
            assert row["result"] == verdict and words in row["message"], row


@needs_unix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_is_left_behind(project, name):
    hand_in(project, {"endless": HEAD + "open('began', 'w')\n    while 1: 0"})
    with project.start("config.txt", "--export", "marks.csv", "--plugin",
                       project.folder / "class") as process:
        while "began" not in project.files():
            assert process.poll() is None
            time.sleep(0.05)
        assert children(project)
        process.send_signal(getattr(signal, name))
    for _ in range(100):
        if children(project):
            time.sleep(0.05)
    assert not children(project) and "marks.csv" not in project.files()


def test_a_folder_is_loaded_for_the_other_front_ends_too(project):
    hand_in(project, {"ann": RIGHT, "ben": RIGHT})
    assert "ann, ben" in project.error("config.txt", "--plugin", "class",
                                       "--solver", "cleo")
    (project.folder / "nobody").mkdir()
    assert "no .py file" in project.error("config.txt", "--plugin", "nobody")


def test_files_of_one_name_keep_their_folders(project):
    for name in "ann", "ben":
        (project.folder / name).mkdir()
        (project.folder / name / "solver.py").write_text(RIGHT)
        (project.folder / name / "__init__.py").touch()
    project.run("config.txt", "--plugin=ann", "--plugin=ben", "--export=m.csv")
    assert [row.split(",")[1][:3] for row in (project.folder / "m.csv")
            .read_text().splitlines()[1 + len(SOLVERS):]] == ["ann", "ben"]
