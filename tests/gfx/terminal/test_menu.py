"""The terminal front end, through pipes and a real pseudo-terminal."""

import os
import re
import sys
import time

import pytest

from tests.conftest import needs_unix
from tests.support.checker import EXAMPLE, MazeFile
from tests.support.desktop import PROGRAM
from tests.support.pseudo_terminal import PseudoTerminal

MENU = ("=== A-Maze-ing ===\n1. Re-generate a new maze\n"
        "2. Show / Hide the shortest path\n3. Rotate the wall colours\n"
        "4. Quit\nChoice? (1-4): ")
PROMPT = "Choice? (1-4): "
CODES = {"#": 47, " ": 49, "4": 100, "S": 45, "E": 41, ".": 46}


def board(project, show_path=False):
    return project.maze().board(show_path, solid=False)


def drawing(rows, walls=47, position="  "):
    codes = {**CODES, "#": walls}
    return "".join("".join(f"\x1b[{codes[mark]}m{position}" for mark in row)
                   + "\x1b[0m\n" for row in rows)


def rows_in_half_blocks(text):
    """Play the escape sequences as a terminal would."""
    marks = {code: mark for mark, code in CODES.items()}
    rows = []
    for line in text.splitlines():
        assert line.endswith("\x1b[0m")
        upper = lower = ""
        for ink, paper, glyph in re.findall(r"\x1b\[(?:(\d+);)?(\d+)m(.)",
                                            line):
            ink, paper = marks.get(int(ink or 0) + 10), marks[int(paper)]
            upper += ink if glyph == "\u2580" else paper
            lower += ink if glyph == "\u2584" else paper
        rows += upper, lower
    return rows


class Terminal(PseudoTerminal):
    def read(self, until=PROMPT):
        data = b""
        while not (until and until.encode() in data) and (
                more := self.receive(30)):
            data += more
        text = data.decode().replace("\r\n", "\n")
        return re.sub(r"(SEED=|Tip: --tui).*\n", "", text)

    def type(self, keys, until=PROMPT):
        self.send(keys)
        return self.read(until).removeprefix(keys)


@pytest.fixture
def terminal(project):
    if os.name != "posix":
        pytest.skip("a pseudo-terminal needs Unix")
    opened = []

    def start(columns, *arguments, lines=37, **env):
        opened.append(Terminal(
            [sys.executable, PROGRAM, "config.txt", "--terminal", *arguments],
            project.folder, (columns, lines), env))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


def test_the_example_to_the_byte(project):
    project.output.write_text(EXAMPLE)
    result = project.run("--load", "maze.txt", "--terminal", "--show-path")
    assert result.stdout.split("\n")[1] == (
        "\x1b[47m  \x1b[45m  \x1b[46m  \x1b[46m  \x1b[46m  \x1b[46m  "
        "\x1b[47m  \x1b[49m  \x1b[47m  \x1b[0m")
    assert result.stdout == (
        drawing(MazeFile(EXAMPLE).board(True)) + MENU + "\n")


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
    text = terminal(columns, "--show-path").read().removesuffix(MENU)
    assert rows_in_half_blocks(text) == [*board(project, True), " " * 41]


def test_the_part_that_fits_when_narrower_still(project, terminal):
    text, note = terminal(30).read().removesuffix(MENU).split("Warning")
    assert rows_in_half_blocks(text)[:-1] == [
        row[:30] for row in board(project)]
    assert "too narrow" in note and "--tui" in note


@pytest.mark.parametrize("lines, warned", [(36, False), (22, False),
                                           (21, True)])
def test_half_blocks_when_low(project, terminal, lines, warned):
    project.configure(15, 15)
    text, _, note = terminal(80, lines=lines).read().removesuffix(
        MENU).partition("Warning")
    assert rows_in_half_blocks(text)[:-1] == board(project)
    assert ("too low" in note and "--tui" in note) == warned


def test_no_half_blocks_in_a_locale_without_them(project, terminal):
    text = terminal(80, LC_ALL="C", PYTHONUTF8="0").read()
    assert text == drawing(board(project), position=" ") + MENU


@pytest.mark.parametrize("columns, width", [(82, 2), (80, 1)])
def test_no_color(project, terminal, columns, width):
    user = terminal(columns, "--show-path", NO_COLOR="1")
    first = user.read()
    assert first == "".join(
        "".join(mark * width for mark in row.replace("4", ":")) + "\n"
        for row in board(project, True)) + MENU
    assert user.type("3\n") == first.replace("#", "@")


def test_piped_output_is_always_full_width(project):
    project.configure(100, 7)
    result = project.run("config.txt", "--terminal", env={"COLUMNS": "40"})
    assert result.stdout == drawing(board(project)) + MENU + "\n"


@pytest.mark.parametrize("size", [(2000, 2000), (4096, 1)])
def test_long_work_shows_progress_and_can_be_quit(project, terminal, size):
    project.configure(*size, PERFECT=True, ALGORITHM="aldous-broder")
    user = terminal(80)
    assert "Generating" in user.read(until="%")
    user.type("\x03", until=None)
    assert user.process.wait(30) == 130
    assert project.files() == {"config.txt"}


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


@needs_unix
def test_a_signal_to_a_forked_child_does_not_end_it(project):
    (project.folder / "forks.py").write_text(
        "import os, signal, time\n"
        "if not os.fork():\n"
        "    try:\n"
        "        signal.raise_signal(signal.SIGTERM)\n"
        "    finally:\n"
        "        os._exit(0)\n"
        "os.wait()\n"
        "time.sleep(0.5)\n"
        "def solve(maze, start, goal):\n"
        "    return []\n")
    result = project.run("config.txt", "--terminal", "--plugin", "forks.py")
    assert result.returncode == 0 and MENU in result.stdout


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


@pytest.mark.parametrize("tiling", ["hex", "triangle", "round", "weave"])
def test_other_tilings_in_half_blocks_and_plain_characters(project, tiling):
    project.configure(TILING=tiling)
    arguments = "config.txt", "--terminal"
    assert "\u2580" in project.run(*arguments, typed=b"4\n").stdout
    hidden, shown, _ = project.run(*arguments, typed=b"2\n4\n", env={
        "NO_COLOR": "1"}).stdout.split("===\n")
    assert set("#_SE") <= set(hidden) and "\x1b" not in hidden
    assert hidden.count(".") == 0 and shown.count(".") > 30


def count_pieces(pixels, steps):
    pixels, count = set(pixels), 0
    while pixels:
        count, todo = count + 1, [pixels.pop()]
        for pixel in todo:
            beside = pixels.intersection(pixel + step for step in steps)
            pixels -= beside
            todo += beside
    return count


@pytest.mark.parametrize("tiling", ["hex", "triangle", "round", "weave"])
def test_each_tiling_fits_80_columns(project, terminal, tiling):
    project.configure(TILING=tiling)
    text = terminal(80, lines=99, NO_COLOR="1").read()
    assert "narrow" not in text and "E" in text.removesuffix(MENU)
    lines = text[text.find("#"):].splitlines()
    assert 60 < max(map(len, lines)) <= 80


@pytest.mark.parametrize("columns", [79, 80, 84, 85])
def test_squeezing_neither_closes_nor_opens_a_wall(project, terminal, columns):
    project.configure(TILING="hex", PERFECT=True, PATTERN="none", SEED=columns)
    rows = rows_in_half_blocks(
        terminal(columns, lines=99).read().removesuffix(MENU))
    walls = {complex(x, y) for y, row in enumerate(rows)
             for x, mark in enumerate(row) if mark in "#E"}
    floor = {complex(x, y) for y in range(-1, len(rows) + 1)
             for x in range(-1, columns + 1)}
    marks = {complex(x, y) for y, row in enumerate(rows)
             for x, mark in enumerate(row) if mark == "E"}
    sides = [1, -1, 1j, -1j]
    corners = [side * (1 + 1j) for side in sides]
    assert count_pieces(walls, sides + corners) == 1
    # The pieces of floor are the maze and what lies round it. The exit's mark
    # may cover a part of the wall between them.
    assert count_pieces(floor - (walls - marks), sides) <= 2
