"""The bonus's command line: options, exit statuses and messages."""

import os
import re
import signal

import pytest

from mazegen import MazeGenerator, MazeSpec
from mazegen.bonus.config.overrides import Overrides
from tests import test_command as plain
from tests.conftest import needs_unix
from tests.support.both_programs import check_an_early_signal
from tests.support.checker import EXAMPLE
from tests.test_command import cap_memory


@pytest.mark.parametrize("seed", [0, -5])
def test_seed_overrides_the_config(project, seed):
    project.run("config.txt", "--no-display", "--seed", str(seed))
    assert project.output.read_text() == (
        MazeGenerator(20, 15, seed=seed).generate().to_text())


def test_a_regenerated_random_maze_comes_back_from_its_seed(project):
    project.configure(SEED="")
    result = project.run("config.txt", "--terminal", typed=b"1\n1\n4\n")
    seeds = re.findall(r"SEED=(\d+)", result.stderr)
    last = project.output.read_text()
    project.run("config.txt", "--no-display", "--seed", seeds[-1])
    assert len(set(seeds)) == 3 and project.output.read_text() == last


def test_set_overrides_keys_and_the_last_one_wins(project):
    project.run("--no-display", "--set", "width=9", "EXIT=(8, 3)", "--set",
                "WIDTH=30", "PERFECT=yes", "config.txt")
    assert project.output.read_text() == MazeGenerator(
        30, 15, exit=(8, 3), perfect=True, seed=42).generate().to_text()
    assert "--set: WIDTH: expected a whole" in project.error(
        "config.txt", "--set", "WIDTH=wide")
    assert "--set: exit 40,0 is outside" in project.error(
        "config.txt", "--set", "EXIT=40,0")


@needs_unix
def test_the_line_on_stderr_makes_the_maze_again_in_a_shell(project):
    project.configure(SEED="")
    (project.folder / "it's #1 $HOME").write_text("##")
    line = project.run(
        "config.txt", "--terminal", "--set", "HEIGHT=15", "WIDTH=22",
        "ALGORITHM=Prims", "PATTERN=\"it's #1 $HOME\"", typed=b"1\n4\n"
    ).stderr.splitlines()[-1]
    assert re.match(r"SEED=\d+ ALGORITHM=prim PERFECT=False WIDTH=22 PATTERN=",
                    line)
    first = project.output.read_text()
    project.output.unlink()
    again = project.run(prefix=["sh", "-c", '"$@" config.txt --no-display '
                                f"--set {line}", "-"])
    assert (project.output.read_text(), again.stderr) == (first, line + "\n")


@pytest.mark.parametrize("arguments", [
    "config.txt --seed x", "config.txt --load a", "--load",
    "config.txt --json", "--check a --export b.png", "--check a --load b",
    "config.txt --set WIDTH", "--load a --set WIDTH=3", "--set WIDTH=3",
    "config.txt --scale 5", "config.txt --count 2", "config.txt --title a",
    *(f"config.txt --export a.pdf {option}" for option in (
        "--count 0", "--count 1001", "--wall 4", "--wall 51", "--paper a3")),
    "--load a --export a.pdf --count 2", "config.txt --tui --terminal"])
def test_wrong_usage(project, arguments):
    plain.test_wrong_usage(project, arguments)


@needs_unix
def test_a_named_pipe_that_nobody_writes_is_empty(project):
    os.mkfifo(project.folder / "pipe")
    assert "pipe is empty" in project.error("pipe")


@needs_unix
def test_a_config_may_come_through_a_pipe(project):
    result = project.run("/dev/stdin", "--no-display",
                         typed=(project.folder / "config.txt").read_bytes())
    assert result.returncode == 0 and project.maze().width == 20


@pytest.mark.parametrize("arguments, limit", [
    (["config.txt"], "1 MiB"),
    (["--check", "/dev/zero"], "64 MiB"), (["--load", "/dev/zero"], "64 MiB")])
@needs_unix
def test_an_endless_file_is_refused(project, arguments, limit):
    project.configure(PATTERN="/dev/zero")
    assert limit in project.error(*arguments, preexec_fn=cap_memory)


@pytest.mark.parametrize("start, unit, words", [
    (b"", b"f", "at most 4096"), (b"", b"f\n", "at most 4096"),
    (b"", b"\r\n", "empty"),
    (b"", b"\xff", "at most 4096"), (b"", b"#\n", "at most 4096"),
    (b"[", b"[0],", "at most 4096"), (b"#.\n", b"#.", "at most 4096"),
    (b"1,0\n", b"1,0,", "at most 4096"),
    ("\U0001f600\r\n".encode(), b"f", "not a hex digit|not enough memory")])
@needs_unix
def test_a_hostile_file_within_the_limit_fits_in_memory(project, start, unit,
                                                        words):
    project.output.write_bytes(start + unit * ((2**26 - 16) // len(unit)))
    assert re.search(words, project.error("--check", "maze.txt",
                                          preexec_fn=cap_memory))
    project.output.unlink()


@needs_unix
def test_an_endless_footer_fits_in_memory(project):
    project.output.write_bytes(b"d7\n\n" + b"0,0\n1,0\n" * (2**23 - 1))
    assert "extra-footer" in project.run("--check", "maze.txt",
                                         preexec_fn=cap_memory).stdout
    project.output.unlink()


def test_control_characters_are_escaped(project):
    project.configure(**{"\x1b[2J": 1, "PATTERN": "\x1b]0;x\x07\u009b"})
    stderr = project.run("config.txt").stderr + project.error("\x1b[31m\n")
    assert stderr.count("\\x1b") == 3
    assert not set(stderr) & set("\x1b\x07\x9b")


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@needs_unix
def test_interrupted_before_the_first_file(project, number):
    project.configure(2000, 2000, ALGORITHM="aldous-broder", MARKER=1)
    check_an_early_signal(project, number)


@pytest.mark.parametrize("words, entry, exit", [
    ("WIDTH=6 HEIGHT=5", (0, 0), (5, 4)), ("HEIGHT=9", (0, 0), (19, 8)),
    ("WIDTH=6 HEIGHT=5 ENTRY=5,4", (5, 4), (4, 4)),
    ("WIDTH=1 HEIGHT=2 PERFECT=True", (0, 0), (0, 1))])
def test_a_smaller_size_moves_the_configs_end(project, words, entry, exit):
    result = project.run("config.txt", "--no-display", "--set", *words.split())
    assert (project.maze().entry, project.maze().exit) == (entry, exit)
    assert "so it moves to %d,%d" % exit in result.stderr
    assert "EXIT=%d,%d" % exit in result.stderr


@pytest.mark.parametrize("value, quoted", [
    ("text:HI BOB", '"text:HI BOB"'), ("a\\b.txt", "a\\b.txt"),
    ("R&D %x%", '"R&D "^%"x"^%'), ('a "b', '"a ""b"'), ("a b\\", '"a b\\\\"')])
def test_on_windows_the_line_is_quoted_for_cmd(monkeypatch, value, quoted):
    monkeypatch.setattr("sys.platform", "win32")
    assert Overrides(given={"PATTERN": value}).line(MazeSpec(9, 9)).endswith(
        f" PATTERN={quoted}")


def test_on_windows_a_closed_pipe_is_an_invalid_argument(project):
    env = project.hook(
        "import sys, argparse, shutil, subprocess\nsys.platform = 'win32'\n"
        "def fail(text): raise OSError(22, 'Invalid argument')\n"
        "sys.stdout.write = fail")
    project.output.write_text(EXAMPLE)
    assert project.run("--check", "maze.txt", env=env).returncode == 0
