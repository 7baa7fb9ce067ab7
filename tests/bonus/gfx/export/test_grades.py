"""A class's plug-ins, marked in one table."""

import csv
import re
import signal
import subprocess

import pytest

from mazegen import SOLVERS
from tests.conftest import ROOT, needs_unix
from tests.support.desktop import wait_for

RIGHT = re.search(r"(?s)def solve.*?(?=```)",
                  (ROOT / "docs/bonus/teach.md").read_text("utf-8"))[0]
HEAD = "import os, sys, time\ndef solve(maze, start, goal):\n    "
CLASS = {
    "right": (RIGHT + "print('hello')", "shortest", ""),
    "=1+1": (RIGHT, "shortest", ""),
    "random": ("import random\nrandom.random()\n" + RIGHT, "shortest", ""),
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
DEEPENING = """
def solve(maze, start, goal):
    for limit in range(maze.width * maze.height):
        stack = [[start]]
        while stack:
            way = stack.pop()
            yield way[-1]
            if way[-1] == goal:
                return way
            if len(way) <= limit:
                stack += [way + [cell] for cell in maze.neighbours(way[-1])
                          if cell not in way[-2:]]
"""


def hand_in(project, files):
    for name, source in files.items():
        path = project.folder / "class" / f"{name}.py"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(source, "utf-8")
    return "config.txt", "--plugin", "class", "--export", "marks.csv"


def marks(project, files, *words, **options):
    """Mark some files, and return the rows of the plug-ins."""
    result = project.run(*hand_in(project, files), *words, **options)
    assert result.returncode == 0, result.stderr
    return plugin_rows(project)


def plugin_rows(project):
    with open(project.folder / "marks.csv", encoding="utf-8") as file:
        return [row for row in csv.DictReader(file)
                if row["solver"] not in SOLVERS]


def after(statement):
    """A correct solver that first runs a statement."""
    return (RIGHT.replace("def solve", "def search") + HEAD + statement
            + "\n    return (yield from search(maze, start, goal))")


def with_seconds(project, seconds):
    return project.hook(
        f"import sys; sys.path.insert(0, {str(ROOT)!r})\n"
        "from mazegen.bonus.classroom import examiner\n"
        f"examiner.SECONDS = {seconds}")


def is_running(pid):
    state = subprocess.run(["ps", "-o", "stat=", "-p", pid], text=True,
                           capture_output=True).stdout.strip()
    return state[:1] not in ("", "Z")


def test_each_plug_in_gets_its_marks(project):
    words = hand_in(project, {name: each[0] for name, each in CLASS.items()})
    result = project.run(*words, "--count", "2", env=with_seconds(project, 3))
    assert result.returncode == 0
    text = (project.folder / "marks.csv").read_text()
    assert text.startswith("maze,solver,result,steps,shortest,cells,visits,"
                           "message,cost,cheapest,seconds\n1,bfs,")
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) == 2 * (len(SOLVERS) + len(CLASS))
    assert rows[0]["steps"] == str(len(project.maze().path))
    assert "longer" in {row["result"] for row in rows}
    assert all(float(row["seconds"]) >= 0 for row in rows)
    for row in plugin_rows(project):
        _, verdict, words = CLASS[row["solver"].lstrip("'")]
        assert row["result"] == verdict and words in row["message"], row
    lines = result.stdout.splitlines()
    assert len(lines) == len(SOLVERS) + len(CLASS)
    assert lines[0] == "bfs: 2 shortest, 0 longer, 0 none, 0 failed"
    assert "dies: 0 shortest, 0 longer, 0 none, 2 failed" in lines


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_asking_the_maze_for_the_way_fails(project, tiling):
    questions = [
        "maze.route(start, goal)", "maze.path()", "maze.solution",
        "maze.letters", "maze.walkable_solution", "maze.distances(goal)",
        "maze.graph", "maze.effort", "maze.decoys",
        "maze.nearest(start, [goal])",
        "maze.to_text()", "maze.to_dict()", "mazegen.solve(maze)",
        "mazegen.solve(maze, 'astar', start, goal)", "mazegen.analyse(maze)",
        "copy.copy(maze).path()", "maze.chokepoints()", "maze.locks(0)"]
    if tiling == "square":
        questions.append("maze.with_wall((1, 1), 'E').path()")
    files = {"deep": "import copy\n" + after("copy.deepcopy(maze).path()")}
    for number, question in enumerate(questions):
        files[f"asks{number}"] = "import copy, mazegen\n" + after(question)
        files[f"hides{number}"] = "import copy, mazegen\n" + after(
            f"try: {question}\n    except BaseException: pass")
    rows = marks(project, files, "--set", f"TILING={tiling}")
    assert len(rows) == len(files)
    for row in rows:
        assert row["result"] == "failed", row
        assert "asked the maze for the way" in row["message"], row


@pytest.mark.parametrize("words", ["", "TILING=hex", "ARCADE=True TUNNELS=1"])
def test_the_maze_answers_every_other_question(project, words):
    questions = [
        "assert isinstance(maze, mazegen.Maze) and start in maze",
        "print(maze, repr(maze), dir(maze), {maze: 1}, maze == maze)",
        "maze.cells(), maze.edges(), maze.walls, maze.pattern",
        "maze.centre(goal), maze.corners(goal)",
        "assert maze.entry in maze and maze.exit in maze",
        "assert (maze.seed, maze.tunnels) == (1, ())",
        "maze = copy.deepcopy(maze)"]
    if "hex" not in words:
        questions.append("maze.grid, maze.tiles(), maze.step(start, 'E'), "
                         "maze.with_wall((1, 1), 'E').neighbours(start)")
    source = "import copy, mazegen\n" + after("\n    ".join(questions))
    row, = marks(project, {"honest": source}, "--set", "SEED=1",
                 *words.split())
    assert (row["result"], row["message"]) == ("shortest", "")


def test_visits_have_no_limit(project):
    project.configure(30, 30, PERFECT=True, SEED=1)
    row, = marks(project, {"deepening": DEEPENING})
    assert row["result"] == "shortest" and int(row["visits"]) > 100 * 30 * 30


def test_visits_take_no_memory(project):
    source = after(
        "import tracemalloc; tracemalloc.start()\n"
        "    for _ in range(100_000): yield goal\n"
        "    assert tracemalloc.get_traced_memory()[1] < 100_000")
    row, = marks(project, {"many": source})
    assert (row["result"], row["message"]) == ("shortest", "")


def test_one_that_yields_nothing_has_no_cells_and_no_visits(project):
    rows = marks(project, {
        "returns": RIGHT.replace("yield cell", "pass"), "yields": RIGHT,
        "silent": RIGHT.replace("yield cell", "yield from ()")})
    assert [(row["result"], bool(row["cells"]), bool(row["visits"]))
            for row in rows] == [("shortest", False, False)] * 2 + [
                ("shortest", True, True)]


def test_each_task_gets_the_plug_in_freshly_loaded(project):
    once = "assert not {0}; {0}.add(start)"
    rows = marks(project, {
        "top": "seen = set()\n" + after(once.format("seen")),
        "_tools": "seen = set()",
        "helper": "import _tools\n" + after(once.format("_tools.seen")),
        "elsewhere": after(once.format("vars(sys).setdefault('s', set())")),
        "moves": after("os.chdir('..')"),
        "closes": after("print('bye'); sys.stdout.close()")}, "--count", "3")
    assert [row["result"] for row in rows] == ["shortest"] * 15


def test_a_random_solver_gets_the_same_mark_each_time(project):
    source = "import random\n" + after(
        "yield from [start] * (random.randrange(999) + hash('a') % 999)")
    first, second = (marks(project, {"dice": source}) for _ in range(2))
    assert first[0]["visits"] == second[0]["visits"] != ""


def test_running_out_of_time_does_not_change_the_next_mark(project):
    (project.folder / "sizes.txt").write_text("WIDTH=21\nWIDTH=21\nWIDTH=20")
    rows = marks(project, {"slow": after("while maze.width > 20: yield goal")},
                 "--each", "sizes.txt", env=with_seconds(project, 3))
    assert [row["result"] for row in rows] == ["failed", "failed", "shortest"]


@pytest.mark.parametrize("encoding", ["cp1252", "ascii"])
def test_what_it_prints_does_not_change_its_mark(project, encoding):
    source = after("print('\u2192 \\udc80' * 9999); "
                   "print('\u2192', file=sys.stderr)")
    row, = marks(project, {"arrow": source},
                 env={"PYTHONIOENCODING": encoding})
    assert row["result"] == "shortest"


def test_subfolders_are_marked_and_other_files_are_named(project):
    words = hand_in(project, dict.fromkeys(
        ["amy", "vic/solver", "vic/_tools", ".git/hook", "__pycache__/a"],
        RIGHT))
    (project.folder / "class" / "zed.py.txt").write_text(RIGHT)
    warning, _ = project.run(*words).stderr.replace("\\", "/").splitlines()
    assert warning == ("Warning: these are not loaded as plug-ins: "
                       "class/.git, class/vic/_tools.py, class/zed.py.txt")
    assert [row["solver"] for row in plugin_rows(project)] == ["amy", "solver"]


@pytest.mark.parametrize("path", ["handed-inn/", "amy.py", "class/*.py"])
def test_a_path_that_does_not_exist_leaves_the_old_marks(project, path):
    words = hand_in(project, {"amy": RIGHT})
    (project.folder / "marks.csv").write_text("old")
    assert path in project.error(*words, "--plugin", path)
    assert (project.folder / "marks.csv").read_text() == "old"
    assert not project.output.exists()


def test_no_field_starts_a_formula_however_it_is_split(project):
    texts = [f"bad{separator}{gap}{sign}6*7{separator}x"
             for separator in ",;\t\n\r" for gap in ("", " ", '"')
             for sign in "=+-@"]
    rows = marks(project, {
        "a;=1+1;b": RIGHT, "-c,+d": RIGHT, "e;f": RIGHT,
        "raises": HEAD + f"raise ValueError({' '.join(texts)!r})"})
    assert [row["solver"] for row in rows] == [
        "'-c,'+d", "a;'=1+1;b", "e;f", "raises"]
    assert rows[-1]["message"].count("6*7") == len(texts)
    text = (project.folder / "marks.csv").read_text()
    assert not [field for field in re.split("[,;\t\n]", text)
                if field.lstrip(' "').startswith(tuple("=+-@"))]


@needs_unix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_no_process_is_left_behind(project, name):
    words = hand_in(project, {"endless": HEAD + (
        "open(f'ids {os.getpid()} {os.getppid()}', 'w')\n    while 1: 0")})
    with project.start(*words) as process:
        note = wait_for(lambda: list(project.folder.glob("ids *")), "a start")
        ids = note[0].name.split()[1:]
        assert all(map(is_running, ids))
        process.send_signal(getattr(signal, name))
    assert process.returncode == (-9 if name == "SIGKILL" else 130)
    wait_for(lambda: not any(map(is_running, ids)), "the processes' end")
    assert "marks.csv" not in project.files()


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


@needs_unix
def test_on_macos_the_worker_does_not_fork(project):
    env = project.hook("import os, sys\n"
                       "if '-c' in sys.orig_argv:\n"
                       "    sys.platform = 'darwin'\n"
                       "    del os.fork\n"
                       f"sys.path.insert(0, {str(ROOT)!r})\n"
                       "from mazegen.bonus.classroom import worker\n"
                       "worker.CAN_FORK = False\n")
    (project.folder / "right.py").write_text(RIGHT)
    result = project.run("config.txt", "--plugin", "right.py", "--export",
                         "marks.csv", env=env)
    assert "right: 1 shortest" in result.stdout
