"""The terminal front end, through pipes and a real pseudo-terminal."""

import os
import re
import time

import pytest

from mazegen import HAS_BONUS
from mazegen.dice import next_seed
from tests.conftest import needs_unix
from tests.support.hooks import STALLS
from tests.support.menu import (
    MENU, PROMPT, board, drawing, rows_in_half_blocks,
)


def test_a_whole_visit(project, terminal):
    user = terminal(82)
    assert user.read() == drawing(board(project)) + MENU
    assert user.type("2\n") == drawing(board(project, True)) + MENU
    for walls in 43, 42, 44, 47, 43:
        assert user.type("3\n") == (
            drawing(board(project, True), walls) + MENU)
    before = project.output.read_text()
    assert user.type(" 1 \n") == drawing(board(project, True), 43) + MENU
    assert project.output.read_text() != before
    for wrong in "\n", "5\n", "12\n", "\u00e9\n":
        assert user.type(wrong) == "Invalid choice\n" + PROMPT
    assert user.type("4\n", until=None) == ""
    assert user.process.wait(30) == 0


@pytest.mark.parametrize("key, echo", [("\x03", "^C"), ("\x04", "")])
def test_control_keys_print_a_newline_and_succeed(terminal, key, echo):
    user = terminal(100)
    user.read()
    assert user.type(key, until=None).replace(echo, "") == "\n"
    assert user.process.wait(30) == 0


@pytest.mark.parametrize("columns", [41, 80, 81])
def test_half_blocks_when_narrow(project, terminal, columns):
    user = terminal(columns)
    user.read()
    text = user.type("2\n").removesuffix(MENU)
    assert rows_in_half_blocks(text) == [*board(project, True), " " * 41]


def test_the_part_that_fits_when_narrower_still(project, terminal):
    text, note = terminal(30).read().removesuffix(MENU).split("Warning")
    assert rows_in_half_blocks(text)[:-1] == [
        row[:30] for row in board(project)]
    assert "too narrow" in note and ("--tui" in note) == HAS_BONUS


@pytest.mark.parametrize("lines, warned", [(36, False), (22, False),
                                           (21, True)])
def test_half_blocks_when_low(project, terminal, lines, warned):
    project.configure(15, 15)
    text, _, note = terminal(80, lines=lines).read().removesuffix(
        MENU).partition("Warning")
    assert rows_in_half_blocks(text)[:-1] == board(project)
    assert ("too low" in note) == warned
    assert ("--tui" in note) == (warned and HAS_BONUS)


def test_the_status_line_follows_the_maze(project, terminal):
    def expected(seed):
        steps = len(project.output.read_text().split()[-1])
        return [f"20x15  backtracker  board  seed {seed}  path {steps}"]

    user = terminal(82, lines=38)
    assert user.read() == drawing(board(project)) + MENU
    assert user.status_lines == expected(42)
    assert user.type("1\n") == drawing(board(project)) + MENU
    assert user.status_lines == expected(next_seed(42))


def test_the_status_line_never_pushes_the_maze_off_the_screen(terminal):
    user = terminal(82, lines=37)
    user.read()
    assert user.status_lines == []


def test_a_script_gets_no_status_line(project):
    result = project.run("config.txt", "--terminal")
    assert "backtracker  " not in result.stdout + result.stderr


def test_no_half_blocks_in_a_locale_without_them(project, terminal):
    text = terminal(80, LC_ALL="C", PYTHONUTF8="0").read()
    assert text == drawing(board(project), position=" ") + MENU


@pytest.mark.parametrize("columns, width", [(82, 2), (80, 1)])
def test_no_color(project, terminal, columns, width):
    user = terminal(columns, NO_COLOR="1")
    user.read()
    first = user.type("2\n")
    assert first == "".join(
        "".join(mark * width for mark in row.replace("4", ":")) + "\n"
        for row in board(project, True)) + MENU
    assert user.type("3\n") == first.replace("#", "@")


def test_piped_output_is_always_full_width(project):
    project.configure(100, 7)
    result = project.run("config.txt", "--terminal", env={"COLUMNS": "40"})
    assert result.stdout == drawing(board(project)) + MENU + "\n"


def test_long_work_shows_progress_and_can_be_quit(project, terminal):
    (project.folder / "stalled").touch()
    user = terminal(80, **project.hook(STALLS))
    assert "Generating" in user.read(until="%")
    user.type("\x03", until=None)
    assert user.process.wait(30) == 130
    assert project.files() == {"config.txt", "stalled"}


def test_any_bytes_are_an_invalid_choice(project):
    result = project.run("config.txt", "--terminal",
                         typed=b"\xff\xfe\0\n" + b" " * 10**6 + b"x1\n4\n")
    assert result.returncode == 0
    assert result.stdout.endswith(
        MENU + f"Invalid choice\n{PROMPT}" * 2 + "\n")


def test_a_closed_pipe_ends_quietly(project):
    project.configure(200, 200)
    with project.start("config.txt", "--terminal") as process:
        process.stdout.read(10)
        process.stdout.close()
        assert process.wait(30) == 0
        assert re.fullmatch(rb"SEED=.*\n", process.stderr.read())


@needs_unix
def test_a_signal_ends_it_while_nobody_reads_stdout(project):
    project.configure(200, 200)
    with project.start("config.txt", "--terminal") as process:
        process.stdout.read(10)
        time.sleep(0.3)  # For the pipe to fill.
        process.terminate()
        assert process.wait(30) == 0


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGHUP"])
@pytest.mark.parametrize("size", [20, 200], ids=["reading", "writing"])
@needs_unix
def test_a_signal_that_does_not_interrupt_a_wait(project, name, size):
    # A signal that comes just before a wait begins does not interrupt it.
    # Neither does one that comes to another thread, which a test can arrange.
    project.configure(size, size)
    env = project.hook(
        "import os, signal, threading, time\n"
        "def send():\n"
        "    while not os.path.exists('waiting'):\n"
        "        time.sleep(0.05)\n"
        f"    signal.pthread_kill(threading.get_ident(), signal.{name})\n"
        "threading.Thread(target=send, daemon=True).start()\n")
    with project.start("config.txt", "--terminal", env=env) as process:
        process.stdout.read(10)
        time.sleep(0.3)  # For the prompt to come, or the pipe to fill.
        (project.folder / "waiting").touch()
        assert process.wait(30) == 0


def test_stdin_that_a_debugger_has_read_from(project):
    result = project.run("config.txt", "--terminal", typed=b"c\n2\n4\n",
                         env=project.hook("import sys; sys.stdin.readline()"))
    assert result.returncode == 0 and result.stdout.count(MENU) == 2


@pytest.mark.parametrize("descriptor", [0, 2])
@needs_unix
def test_closed_stdin_or_stderr(project, descriptor):
    result = project.run("config.txt", preexec_fn=lambda: os.close(descriptor))
    assert result.returncode == 0
    assert result.stdout == drawing(board(project)) + MENU + "\n"


@needs_unix
def test_closed_or_full_stdout(project):
    assert "standard output is closed" in project.error(
        "config.txt", "--terminal", preexec_fn=lambda: os.close(1))
    with open("/dev/full", "w") as full:
        assert "No space left" in project.error("config.txt", "--terminal",
                                                stdout=full)
    assert project.maze().check(perfect=False)
