"""An edit to the mandatory code still shows when a bonus is in use."""

import re
import sys
from contextlib import closing

import pytest

from tests.conftest import needs_unix
from tests.support.desktop import App, wait_for
from tests.support.pixels import shows_words
from tests.support.pseudo_terminal import PseudoTerminal
from tests.support.window import board_on, regenerate, wait_until_idle

EDITS = [
    # The board: the top right cell gets a tile of its own.
    ("gfx/scene/palette.py", "    PATH = new_tile(",
     "    FLAG = new_tile(Look((255, 140, 0), 103, 'x'))\n"
     "    PATH = new_tile("),
    ("gfx/scene/board.py", "    _paint_ends(board, maze)\n",
     "    _paint_ends(board, maze)\n    board[1][-2] = Tile.FLAG\n"),
    # The status line.
    ("gfx/controller/status.py", '    "seed":',
     '    "mine": lambda session: "zebra",\n    "seed":'),
    # The place of the 42.
    ("mazegen/pattern.py", "left = width // 2 - len(rows[0]) // 2",
     "left = 2"),
    # A parameter of the generator.
    ("mazegen/config/keys.py", '    "SEED":',
     '    "UPSIDE_DOWN": read_truth,\n    "SEED":'),
    ("mazegen/maze_generator.py", "seed: int | None = None,\n",
     "seed: int | None = None, upside_down: bool = False,\n"),
    ("mazegen/maze_generator.py", "_place_pattern(FORTY_TWO)",
     "_place_pattern(FORTY_TWO[::-1 if upside_down else 1])"),
]
UPSIDE_DOWN = ["..#.###", "..#.#..", "###.###", "#.....#", "#...###"]
MOVED_42 = {(x, y) for y, row in enumerate(UPSIDE_DOWN, 5)
            for x, mark in enumerate(row, 2) if mark == "#"}
COMMAND = [sys.executable, "a_maze_ing.py"]


@pytest.fixture
def edited(project, copy):
    for edit in EDITS:
        copy.edit(*edit)
    project.configure(UPSIDE_DOWN=True)
    return copy


def closed_cells(project):
    rows = project.output.read_text().split("\n\n")[0].split()
    return {(x, y) for y, row in enumerate(rows)
            for x, digit in enumerate(row) if digit == "f"}


@pytest.mark.parametrize("keys", [
    {}, {"ALGORITHM": "prim"}, {"EXIT": "auto"}, {"LOOPS": 3}, {"MUD": 1},
    {"DIFFICULTY": "hard"}, {"WIDTH": 200}, {"STORY": "an unknown key"}])
def test_with_any_key_of_the_config(project, edited, keys):
    project.configure(UPSIDE_DOWN=True, **keys)
    result = edited.python("a_maze_ing.py", "config.txt", "--terminal",
                           typed="1\n4\n")
    assert closed_cells(project) == MOVED_42
    cell_rows = re.findall(r"^.*45m.*$", result.stdout, re.MULTILINE)
    assert len(cell_rows) == 2
    assert all(row.endswith("103m  \x1b[47m  \x1b[0m") for row in cell_rows)


def test_in_the_library_and_with_set(project, edited):
    result = edited.python("-c", (
        "from mazegen import MazeGenerator as Generator\n"
        "for tiling in 'square', 'hex':\n"
        "    one = Generator(20, 15, tiling=tiling, upside_down=True)\n"
        "    print(sorted(Generator.from_spec(one.spec).generate().pattern))"))
    assert result.stdout == f"{sorted(MOVED_42)}\n" * 2
    project.configure()
    result = edited.python("a_maze_ing.py", "config.txt", "--no-display",
                           "--set", "UPSIDE_DOWN=yes")
    assert "UPSIDE_DOWN=True" in result.stderr
    assert closed_cells(project) == MOVED_42


def test_after_a_click_and_the_keys_a_and_p(project, edited, build, desktops):
    def edits_show():
        wait_until_idle(app)
        assert board_on(app, project.maze())[1][-2] == "t"
        assert shows_words(app.screenshot(), "zebra")
        assert closed_cells(project) == MOVED_42

    app = App(desktops(), project.folder, build, "config.txt",
              program=COMMAND).ready()
    edits_show()
    app.xdotool("click", 1)
    edits_show()
    for key in "1", "a":
        regenerate(app, project, key)
        edits_show()
    app.press("p")
    wait_for(lambda: shows_words(app.screenshot(), "steps"), "the game")
    edits_show()


@needs_unix
def test_in_the_full_screen_terminal(project, edited):
    environment = {"TERM": "xterm-256color", "COLORTERM": "truecolor"}
    output = bytearray()

    def shows(text):
        output.extend(terminal.receive(0.05))
        return text in output

    with closing(PseudoTerminal([*COMMAND, "config.txt", "--tui"],
                                project.folder, (100, 40),
                                environment)) as terminal:
        wait_for(lambda: shows(b"zebra"), "the status line")
        wait_for(lambda: shows(b"255;140;0"), "the new tile")
    assert closed_cells(project) == MOVED_42
