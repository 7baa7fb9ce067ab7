"""A student's own code, and the mistakes that students make."""

import pickle
import re
import signal
import subprocess
import sys

import pytest
from PIL import Image

from mazegen import MazeError, MazeGenerator, solve
from tests.conftest import ROOT, needs_unix
from tests.support.checker import MazeFile
from tests.support.pixels import colour_names

MINE = re.search("```python\n(.*?)```",
                 (ROOT / "docs/bonus/teach.md").read_text("utf-8"), re.S)[1]


def functions(source=MINE):
    exec(compile(source, "mine.py", "exec"), found := {})
    return found.get("carve"), found.get("solve")


@pytest.mark.parametrize("perfect", [True, False])
@pytest.mark.parametrize("source", [
    MINE, MINE.replace("yield stack[-1], cell", "yield [[*stack[-1]], cell]"
                       ).replace("yield cell", "yield list(cell)")],
    ids=["tuples", "lists"])
def test_the_manuals_plugin(source, perfect):
    carve, search = functions(source)
    maze, again = (MazeGenerator(21, 15, perfect=perfect, seed=3,
                                 algorithm=carve).generate() for _ in "12")
    assert MazeFile(maze.to_text()).check(perfect).closed and maze == again
    assert pickle.loads(pickle.dumps(maze)).algorithm == "carve"
    assert solve(maze, search).visited == solve(maze, "bfs").visited
    assert solve(maze, search).path == maze.path()
    heart = MazeGenerator(21, 19, perfect=True, algorithm=carve, mask="heart",
                          difficulty="easy").generate()
    assert MazeFile(heart.to_text()).check(True)


CARVE, SOLVE = "def carve(cells, neighbours, random):\n ", (
    "def solve(maze, start, goal):\n ")


@pytest.mark.parametrize("source, words", [
    (CARVE + "return []", "carve has no yield"),
    ("def carve(cells): yield", "three arguments"),
    (CARVE + "yield cells[0]", r"yielded \(0, 0\), but must yield two cells"),
    (CARVE + "yield (0, 0), (0, -1)", r"\(0, -1\), which is not one of its"),
    (CARVE + "yield (0, 0), (1, 1)", "0,0 to 1,1, but they are not neighb"),
    (CARVE + "while True: yield (0, 0), (1, 0)", "0,0 to 1,0.*closes a loop"),
    (MINE.replace("{cells[0]}", "{cells[0], cells[-1]}"), "left out cell 3,2"),
    (CARVE + "yield\\\n 1 / 0", "mine.py, line 3: ZeroDivisionError"),
    (CARVE + "yield random.choice([])", "mine.py, line 2: IndexError"),
    (CARVE + "yield from carve(cells, neighbours, random)",
     "mine.py, line 2: RecursionError.*stack"),
    (CARVE + "yield __import__('sys').exit()", "line 2: it called sys.exit"),
    (SOLVE + "return [start, goal]", "jumps from 0,0 to 3,2"),
    (SOLVE + "return []", "no path, but there is one from 0,0 to 3,2"),
    (SOLVE + "yield start\n return []", "no path, but there is one"),
    (SOLVE + "yield start", "returned None, but must return the cells"),
    (SOLVE + "yield 9, 9", r"visited \(9, 9\), which is not a cell"),
    (SOLVE + "while True: yield start", "more than 100 visits.* at 0,0"),
    (SOLVE + "yield start\n return [goal, start]",
     "must lead from 0,0 to 3,2"),
    (SOLVE + "yield start\n return [start, goal]", "jumps from 0,0 to 3,2"),
    (SOLVE + "yield start\n return [start, (1, 0), goal]",
     "through a wall from 0,0 to 1,0")], ids=lambda value: "")
def test_each_mistake_gets_one_sentence(source, words):
    carve, search = functions(source)
    with pytest.raises(MazeError, match=words):
        generator = MazeGenerator(4, 3, perfect=True, seed=42,
                                  algorithm=carve or "backtracker")
        solve(generator.generate(), search)


@pytest.mark.parametrize("source, words", [
    ("def carve(:\n", "mine.py, line 1: SyntaxError"),
    ("def carv(): pass", "defines neither carve"),
    ("import sys\nsys.exit(3)", "mine.py, line 2: it called sys.exit"),
    ("\nimport nowhere", "line 2: ModuleNotFoundError"),
    (CARVE + "yield from ()", "mine: carve left out cell")], ids=lambda _: "")
def test_a_faulty_file_leaves_the_old_maze(project, source, words):
    (project.folder / "mine.py").write_text(source)
    project.output.write_text("old")
    assert words in project.error("config.txt", "--plugin", "mine.py")
    assert project.output.read_text() == "old"


@pytest.mark.parametrize("file, name", [
    ("mine", "mine"), ("Prim", "my-Prim"), ("bfs", "my-bfs"),
    ("random", "random")])
def test_the_command(project, file, name):
    (project.folder / f"{file}.py").write_text(
        "import random\nprint('hello', random.randrange(1))\n" + MINE)
    words = "config.txt", "--plugin", f"{file}.py"
    result = project.run(*words, "--terminal", "--export", "m.gif")
    line = f"SEED=42 ALGORITHM={name} PERFECT=False"
    assert result.stderr == f"hello 0\n{line}\n"
    assert "hello" not in result.stdout
    mine = MazeGenerator(20, 15, seed=42, algorithm=functions()[0]).generate()
    assert project.output.read_text() == mine.to_text()
    assert project.run(*words, "--no-display", "--set", *line.split()
                       ).stderr == result.stderr
    assert "ALGORITHM=prim" in project.run(*words, "--no-display", "--set",
                                           "ALGORITHM=prim").stderr
    assert "unknown algorithm" in project.error("config.txt", "--set",
                                                f"ALGORITHM={name}")


@needs_unix
def test_a_plugin_beside_the_program_hides_no_standard_module(project):
    for name in "mazegen", "gfx":
        (project.folder / name).symlink_to(ROOT / name)
    (project.folder / "run.py").write_bytes(
        (ROOT / "a_maze_ing.py").read_bytes())
    (project.folder / "random.py").write_text(MINE)
    subprocess.run([sys.executable, "run.py", "config.txt", "--no-display",
                    "--plugin", "random.py"], cwd=project.folder, check=True)
    assert project.maze().check(perfect=False)


@needs_unix
def test_code_that_hangs_can_be_quit(project):
    (project.folder / "mine.py").write_text(
        CARVE + "print('in')\n while True: pass\n yield")
    with project.start("config.txt", "--plugin", "mine.py") as process:
        assert process.stderr.readline() == b"in\n"
        process.send_signal(signal.SIGINT)
        assert process.wait(30) == 130


def test_a_gif_of_a_chosen_solver(project):
    project.run("config.txt", "--no-display", "--solver", "AStar", "--export",
                "m.gif")
    with Image.open(project.folder / "m.gif") as gif:
        assert "white" in colour_names(gif.convert("RGB")), "no generation"
        assert gif.width > 1000, "too small for a slide"
        gif.seek(30)
        assert {"lime", "amber"} <= colour_names(gif.convert("RGB"))
    assert "choose from bfs" in project.error("config.txt", "--solver", "x")


def test_no_path_is_right_only_if_there_is_none():
    maze, search = MazeGenerator(9, 9, seed=1).generate(), functions()[1]
    walled_in = maze.with_wall((0, 0), "E").with_wall((0, 0), "S")
    assert solve(walled_in, search).letters is None
    with pytest.raises(MazeError, match="there is one from 0,0 to 0,0"):
        solve(maze, lambda *_: [], goal=(0, 0))


def test_a_solver_need_not_yield():
    maze = MazeGenerator(9, 9, seed=1).generate()
    search = solve(maze, lambda *_: maze.path())
    assert (search.path, search.visited) == (maze.path(), [])


def test_every_plugin_loads_and_the_last_is_chosen(project):
    for name, source in (("a", MINE), ("b", MINE), ("c", SOLVE + "return []"),
                         ("broken", "1 / 0")):
        (project.folder / f"{name}.py").write_text(source)
    words = ("config.txt", "--no-display", "--export", "m.gif", "--plugin",
             "a.py", "--plugin", "b.py", "--plugin", "c.py")
    assert "c: solve returned no path" in project.error(*words)
    assert "ALGORITHM=b " in project.run(*words, "--solver", "a").stderr
    result = project.run(*words, "--solver", "b", "--set", "ALGORITHM=a")
    assert result.returncode == 0 and "ALGORITHM=a " in result.stderr
    assert "broken.py, line 1" in project.error(
        "config.txt", "--plugin", "broken.py", "--plugin", "a.py")


@pytest.mark.parametrize("second", ["mine", "Mines"])
def test_two_files_of_one_name_stay_apart(project, second):
    words = ["config.txt", "--no-display"]
    for folder, name in ("a", "mine"), ("b", second):
        (project.folder / folder).mkdir()
        (project.folder / folder / "tools.py").write_text(f"NAME = '{folder}'")
        (project.folder / folder / f"{name}.py").write_text(
            MINE + "import tools\nreal = carve\n"
            + CARVE + "print(tools.NAME)\n yield from real(cells, neighbours, "
            "random)")
        words += "--plugin", f"{folder}/{name}.py"
    assert project.run(*words).stderr.startswith(
        f"b\nSEED=42 ALGORITHM={second}-2 ")
    assert project.run(*words, "--set", "ALGORITHM=mine").stderr.startswith(
        "a\nSEED=42 ALGORITHM=mine ")
