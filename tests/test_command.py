"""The command line: options, exit statuses and messages."""

import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from mazegen.maze_generator import MazeGenerator
from tests.conftest import ROOT, needs_unix
from tests.support.menu import Terminal
from tests.support.both_programs import check_an_early_signal


def test_no_display_writes_the_file_and_shows_the_seed(project):
    result = project.run("config.txt", "--no-display")
    assert (result.returncode, result.stdout) == (0, "")
    assert result.stderr == "SEED=42 ALGORITHM=backtracker PERFECT=False\n"
    assert project.output.read_bytes().decode() == (
        MazeGenerator(20, 15, seed=42).generate().to_text())


def test_a_regenerated_random_maze_comes_back_from_its_seed(project):
    project.configure(SEED="")
    result = project.run("config.txt", "--terminal", typed=b"1\n1\n4\n")
    seeds = re.findall(r"SEED=(\d+)", result.stderr)
    last = project.output.read_text()
    project.output.unlink()
    project.configure(SEED=seeds[-1])
    project.run("config.txt", "--no-display")
    assert len(set(seeds)) == 3 and project.output.read_text() == last


def test_a_small_maze_says_that_it_has_no_42(project):
    project.configure(8, 7, SEED=1)
    result = project.run("config.txt", "--no-display")
    assert result.returncode == 0 and "42" in result.stderr
    assert not project.maze().check(perfect=False).closed


@pytest.mark.parametrize("arguments", [
    "", "a b", "config.txt --bogus", "--terminal",
    "config.txt --terminal --window"])
def test_wrong_usage(project, arguments):
    result = project.run(*arguments.split())
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.count("\n") == 1 and "usage" in result.stderr


@pytest.mark.parametrize("option, words", [
    ("--help", "--no-display"), ("--version", "A-Maze-ing 1.5.0")])
def test_help_and_version(project, option, words):
    result = project.run(option)
    assert result.returncode == 0 and words in result.stdout


@pytest.mark.parametrize("name, words", [
    ("absent.txt", "No such file"), (".", "folder"), ("", "No such file"),
    (os.devnull, "empty"),
    pytest.param("x" * 5000, "too long", marks=needs_unix)],
    ids=lambda v: v[:12])
def test_unreadable_config(project, name, words):
    assert words in project.error(name)


@pytest.mark.parametrize("keys, words", [
    ({"WIDTH": 0}, "line 1: width must be a whole number from 1 to 4096"),
    ({"EXIT": "20,14"}, "line 4: exit 20,14 is outside the maze"),
    ({"PERFECT": "maybe"}, "line 6: PERFECT: expected True or False"),
    ({"HEIGHT": 1, "EXIT": "5,0"}, "line 6: a 20x1 maze is too small")])
def test_a_wrong_setting_is_one_line_and_writes_nothing(project, keys, words):
    project.configure(**keys)
    assert project.error("config.txt").startswith(
        f"Error: config.txt, {words}")
    assert project.files() == {"config.txt"}


def cap_memory():
    import resource
    resource.setrlimit(resource.RLIMIT_AS, (512 * 2**20, 512 * 2**20))


@needs_unix
def test_an_endless_config_is_refused(project):
    assert "1 MiB" in project.error("/dev/zero", preexec_fn=cap_memory)


def test_control_characters_are_escaped(project):
    project.configure(**{"\x1b[2J": 1, "seed": "\x1b]0;x\x07\u009b"})
    stderr = project.run("config.txt").stderr + project.error("\x1b[31m\n")
    assert stderr.count("\\x1b") == 3
    assert not set(stderr) & set("\x1b\x07\x9b")


@needs_unix
def test_with_no_display_it_falls_back_to_the_terminal(project):
    result = project.run("config.txt", typed=b"4\n")
    _, reason = result.stderr.splitlines()
    assert "DISPLAY" in reason and "terminal" in reason
    assert result.returncode == 0 and "=== A-Maze-ing ===" in result.stdout
    assert "DISPLAY" in project.error("config.txt", "--window")


def test_other_hosts_get_the_terminal(project):
    env = project.hook("import sys; sys.platform = 'darwin'")
    result = project.run("config.txt", typed=b"4\n", env=env)
    assert "=== A-Maze-ing ===" in result.stdout
    assert "Warning" not in result.stderr
    assert "Linux" in project.error("config.txt", "--window", env=env)


@needs_unix
def test_the_terminal_needs_no_minilibx_and_nothing_unix_only(project):
    env = project.hook(
        "import sys\n"
        "for name in 'ctypes mlx pymlx PIL termios tty fcntl pwd'.split():\n"
        "    sys.modules[name] = None\n")
    result = project.run("config.txt", "--terminal", typed=b"1\n2\n3\n4\n",
                         env=env)
    assert result.returncode == 0 and result.stdout.count("4. Quit") == 4


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@needs_unix
def test_interrupted_before_the_first_file(project, number):
    project.configure(4096, 4096, MARKER=1)
    check_an_early_signal(project, number)


@pytest.mark.parametrize("fault, words", [
    ("hashlib.shake_128 = fail(ValueError('no reason'))", "not enough memory"),
    ("os.fsync = fail(ImportError('failed to map'))", "failed to map")])
def test_a_shortage_is_one_line(project, fault, words):
    env = project.hook(
        "import hashlib, os\n"
        "def fail(error):\n"
        "    def failing(*_): raise error\n"
        "    return failing\n" + fault)
    assert words in project.error("config.txt", env=env)


def test_quitting_the_debugger_is_no_error(project):
    said = subprocess.run(
        [sys.executable, "-m", "pdb", "-c", "import gfx.cli.main", "-c",
         "break gfx.cli.main.generate_and_show", "-c", "continue", "-c",
         "quit", ROOT / "a_maze_ing.py", "config.txt", "--no-display"],
        cwd=project.folder, input="", capture_output=True, text=True)
    assert "Breakpoint 1" in said.stdout and "maze.txt" not in project.files()
    assert (said.returncode, said.stderr) == (0, "")


@pytest.mark.parametrize("name, old, new, kind", [
    ("mazegen/backtracker.py", "next(grid.cells())",
     "next(grid.cells()) + ''", "TypeError"),
    ("mazegen/backtracker.py", "next(grid.cells())",
     "__import__('random').choice([])", "IndexError"),
    ("mazegen/backtracker.py", "next(grid.cells())",
     "next(grid.cells()) +", "SyntaxError"),
    ("mazegen/backtracker.py", "def carve", " def carve",
     "IndentationError"),
    ("mazegen/walls.py", "Cell =", "Cell = tupel; _ =", "NameError"),
    ("gfx/cli/main.py", "import explain", "import explai",
     "ImportError")])
def test_a_mistake_is_one_line_with_its_place(copy, name, old, new, kind):
    line = copy.edit(name, old, new)
    result = copy.python("a_maze_ing.py", "config.txt", "--no-display")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert result.stderr.startswith(
        f"Error: {Path(name)}, line {line}: unexpected {kind}: ")


@needs_unix
def test_only_a_person_gets_the_packages_of_make_install(project, copy):
    def says(environment):
        with closing(Terminal([sys.executable, "a_maze_ing.py"], copy.folder,
                              (80, 24), environment)) as user:
            return user.read(until=None)

    python = "python%d.%d" % sys.version_info[:2]
    for folder, name in ((f".venv/lib/{python}/site-packages", "installed"),
                         (".venv/lib/python3.9/site-packages", "older"),
                         ("own", "the user's own")):
        (copy.folder / folder).mkdir(parents=True)
        (copy.folder / folder / "probe.py").write_text(f"exit({name!r})")
    copy.edit("gfx/cli/main.py", "from gfx", "import probe\nfrom gfx")
    assert says({}) == "installed\n"
    assert says({"PYTHONPATH": "own"}) == "the user's own\n"
    assert "No module named 'probe'" in copy.python("a_maze_ing.py").stderr
