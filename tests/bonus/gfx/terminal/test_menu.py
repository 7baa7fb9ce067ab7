"""The menu with the further options, algorithms and tilings."""

import pytest

from tests.conftest import needs_unix
from tests.support.checker import EXAMPLE, MazeFile
from tests.support.menu import MENU, board, drawing, rows_in_half_blocks


def test_the_example_to_the_byte(project):
    project.output.write_text(EXAMPLE)
    result = project.run("--load", "maze.txt", "--terminal", "--show-path")
    assert result.stdout.split("\n")[1] == (
        "\x1b[47m  \x1b[45m  \x1b[46m  \x1b[46m  \x1b[46m  \x1b[46m  "
        "\x1b[47m  \x1b[49m  \x1b[47m  \x1b[0m")
    assert result.stdout == (
        drawing(MazeFile(EXAMPLE).board(True)) + MENU + "\n")


def test_show_path_in_half_blocks(project, terminal):
    text = terminal(80, "--show-path").read().removesuffix(MENU)
    assert rows_in_half_blocks(text) == [*board(project, True), " " * 41]


@pytest.mark.parametrize("size", [(2000, 2000), (4096, 6)])
def test_long_work_shows_progress_and_can_be_quit(project, terminal, size):
    # With this seed, the thin maze takes several seconds too.
    project.configure(*size, PERFECT=True, ALGORITHM="aldous-broder", SEED=1)
    user = terminal(80)
    assert "Generating" in user.read(until="%")
    user.type("\x03", until=None)
    assert user.process.wait(30) == 130
    assert project.files() == {"config.txt"}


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
