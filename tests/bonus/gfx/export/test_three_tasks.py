"""Marks catch a wrong solver, say why, and take nothing from a right one."""

import codecs
import re
import signal
import time

import pytest

from mazegen import TILINGS, MazeGenerator, solve
from tests.bonus.gfx.export.test_grades import (
    RIGHT, after, hand_in, marks, plugin_rows, with_seconds,
)
from tests.bonus.support import students
from tests.conftest import ROOT, needs_unix
from tests.support.desktop import wait_for

BY_COST = re.search(r"(?s)import heapq.*?(?=```)",
                    (ROOT / "docs/bonus/teach.md").read_text("utf-8"))[0]
CHEAPEST = {**students.FIND_THE_CHEAPEST, "manual": BY_COST}
SHORTEST = {**CHEAPEST, **students.FIND_THE_SHORTEST}


def outcomes(rows):
    return {(row["solver"], row["result"], row["message"]) for row in rows}


def all_get(result, names):
    return {(name, result, "") for name in names}


@pytest.mark.parametrize("words", [
    "PERFECT=True", "ROOMS=3", "MASK=heart ENTRY=auto EXIT=auto",
    "ARCADE=True TUNNELS=2", "WIDTH=2 HEIGHT=1 EXIT=1,0 PERFECT=True",
    "WIDTH=2 HEIGHT=2 EXIT=1,1 PERFECT=True",
    *(f"TILING={name} ENTRY=auto EXIT=auto" for name in TILINGS)])
def test_no_right_solver_loses_a_mark(project, words):
    files = dict(SHORTEST)
    if "TILING" not in words or "square" in words:
        files.update(students.READ_THE_BITS)
    if "PERFECT" in words:
        files.update(students.FIND_A_WAY)
    rows = marks(project, files, "--count", "2", "--set", *words.split())
    assert outcomes(rows) == all_get("shortest", files)


@pytest.mark.parametrize("tiling", TILINGS)
def test_with_mud_the_cheapest_way_loses_no_mark(project, tiling):
    rows = marks(project, CHEAPEST, "--count", "3", "--set", "MUD=40",
                 f"TILING={tiling}", "ENTRY=auto", "EXIT=auto")
    assert outcomes(rows) == all_get("cheapest", CHEAPEST)


@pytest.mark.parametrize("text, result", [
    ("9153\nc6fe\n\n0,0\n3,1\n", "shortest"),
    ("93b\nc6e\n\n0,0\n2,1\n", "none"),
    ("002\n806\n\n0,0\n2,1\n", "shortest")],
    ids=["sound", "no way", "gaps in the border"])
def test_a_loaded_maze_takes_no_mark_from_a_right_one(project, text, result):
    (project.folder / "old.txt").write_text(text)
    files = {**SHORTEST, **students.READ_THE_BITS}
    _, *words = hand_in(project, files)
    assert project.run("--load", "old.txt", *words).returncode == 0
    assert outcomes(plugin_rows(project)) == all_get(result, files)


def test_a_maze_with_no_way_still_catches_one_that_never_looks(project):
    (project.folder / "old.txt").write_text("93b\nc6e\n\n0,0\n2,1\n")
    _, *words = hand_in(project, {"idle": "def solve(m, s, g): return []"})
    project.run("--load", "old.txt", *words)
    row, = plugin_rows(project)
    assert row["result"] == "failed" and "but there is one" in row["message"]


def test_each_nearly_right_solver_fails_with_its_reason(project):
    rows = marks(project, {name: source for name, (source, _)
                           in students.NEARLY_RIGHT.items()})
    assert len(rows) == len(students.NEARLY_RIGHT)
    for row in rows:
        _, words = students.NEARLY_RIGHT[row["solver"]]
        assert row["result"] == "failed", row
        assert words in row["message"].replace("\\", "/"), row


def test_a_row_has_each_reason_and_the_figures_of_the_first_task(project):
    row, = marks(project, {"fixed": students.FIXED_ENDS})
    assert (row["result"], row["steps"]) == ("failed", row["shortest"])
    assert re.fullmatch(
        r"From (\d+,\d+ to \d+,\d+): fixed: solve returned a path from 0,0 to "
        r"19,14, but it must lead from \1\. From 0,0 to 19,14, with walls "
        r"added so that there is no way: class.fixed.py, line 7: IndexError.*",
        row["message"])


def test_a_detour_in_the_second_task_alone_is_longer(project):
    row, = marks(project, {"detour": students.changed(
        students.QUEUE, "queue.popleft()",
        "queue.popleft() if start == (0, 0) else queue.pop()")})
    assert (row["result"], row["steps"]) == ("longer", row["shortest"])
    x, y, goal_x, goal_y, steps, shortest = map(int, re.fullmatch(
        r"From (\d+),(\d+) to (\d+),(\d+): its way has (\d+) steps, but the "
        r"shortest has (\d+)", row["message"]).groups())
    maze = MazeGenerator(20, 15, perfect=False, seed=42).generate()
    assert steps > shortest == len(maze.route((x, y), (goal_x, goal_y))) - 1


def test_a_dearer_way_is_told_in_costs(project):
    project.configure(MUD=30)
    result = project.run(*hand_in(project, {"amy": RIGHT}))
    assert "amy: 0 cheapest, 1 dearer, 0 none, 0 failed\n" in result.stdout
    maze = MazeGenerator(20, 15, perfect=False, seed=42, mud=30).generate()
    way = solve(maze)
    assert plugin_rows(project)[0]["message"].startswith(
        f"From 0,0 to 19,14: its way costs {way.cost}, with "
        f"{len(maze.mud.intersection(way.path))} of its {len(way.letters)} "
        "steps into mud, but the cheapest costs "
        f"{solve(maze, 'dijkstra').cost}")


def test_a_run_with_and_without_mud_counts_both_kinds(project):
    (project.folder / "each.txt").write_text("MUD=30\nMUD=0")
    result = project.run(*hand_in(project, {"amy": BY_COST}),
                         "--each", "each.txt")
    assert result.stdout.endswith("amy: 1 shortest, 0 longer, 1 cheapest, "
                                  "0 dearer, 0 none, 0 failed\n")


def test_one_that_hangs_only_where_there_is_no_way_fails(project):
    source = students.changed(students.QUEUE, "return []", "while 1: pass")
    row, = marks(project, {"hangs": source}, env=with_seconds(project, 3))
    assert row["result"] == "failed"
    assert row["message"].endswith("no way: it ran for over 3 seconds")


@needs_unix
def test_time_suspended_fails_nobody(project):
    words = hand_in(project, {"amy": after(
        "open('started', 'w')\n"
        "    while not os.path.exists('resumed'): time.sleep(0.01)")})
    with project.start(*words, env=with_seconds(project, 3)) as process:
        wait_for((project.folder / "started").exists, "a start")
        process.send_signal(signal.SIGSTOP)
        time.sleep(3.5)
        process.send_signal(signal.SIGCONT)
        (project.folder / "resumed").touch()
        process.communicate()
    assert outcomes(plugin_rows(project)) == all_get("shortest", ["amy"])


@pytest.mark.parametrize("name, mark", [("zoe", b""),
                                        ("zo\u00eb", codecs.BOM_UTF8)])
def test_only_a_file_beyond_ascii_has_a_byte_order_mark(project, name, mark):
    project.run(*hand_in(project, {name: RIGHT}))
    data = (project.folder / "marks.csv").read_bytes()
    assert data.startswith(mark + b"maze,") and name.encode() in data
