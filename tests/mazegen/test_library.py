"""What a program that imports mazegen relies on."""

import dataclasses
import pickle
import random
import subprocess
import sys

import pytest

from mazegen.errors import MazeError
from mazegen.generated_maze import GeneratedMaze
from mazegen.maze_generator import MazeGenerator
from tests.conftest import ROOT
from tests.support.checker import EXAMPLE, MazeFile


def test_the_maze_value():
    maze = GeneratedMaze(
        4, 3, bytes([9, 5, 3, 11, 10, 11, 12, 2, 12, 4, 7, 14]), (0, 0),
        (3, 2), "EESES", seed=1, algorithm="backtracker", perfect=True)
    assert maze.grid == ((9, 5, 3, 11), (10, 11, 12, 2), (12, 4, 7, 14))
    assert maze.path() == [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)]
    assert maze.neighbours((3, 1)) == [(3, 0), (3, 2), (2, 1)]
    assert (maze.pattern, maze.to_text()) == (set(), EXAMPLE)
    assert {maze} == {pickle.loads(pickle.dumps(maze))}
    with pytest.raises(dataclasses.FrozenInstanceError):
        maze.solution = ""
    with pytest.raises(MazeError, match="outside"):
        maze.neighbours((-1, 0))
    with pytest.raises(MazeError, match="pair of whole numbers"):
        maze.neighbours("00")


@pytest.mark.parametrize("perfect", [True, False])
def test_a_maze_tells_what_its_file_tells(perfect):
    maze = MazeGenerator(13, 10, (12, 1), (2, 8), perfect, 5).generate()
    file = MazeFile(maze.to_text())
    assert (maze.solution, maze.path()) == (file.path, file.walk())
    assert maze.pattern == file.closed and len(maze.pattern) == 18
    for (x, y), ways in file.ways.items():
        assert maze.grid[y][x] == file.bits[x, y]
        assert maze.neighbours((x, y)) == ways
    wide = {"#": "##", "4": "##", " ": "  ", "S": "S ", "E": "E "}
    assert str(maze).split("\n") == [
        "".join(wide[mark] for mark in row) for row in file.board()]


def test_defaults():
    maze = MazeGenerator(20, 15).generate()
    assert (maze.entry, maze.exit, maze.algorithm, len(maze.pattern)) == (
        (0, 0), (19, 14), "backtracker", 18)
    assert MazeFile(maze.to_text()).loops() >= 2


def test_every_maze_can_be_made_again_from_its_own_seed():
    generator = MazeGenerator(12, 9)
    mazes = [generator.generate() for _ in range(5)]
    assert len(set(mazes)) == 5
    for maze, following in zip(mazes, mazes[1:]):
        again = MazeGenerator(12, 9, seed=maze.seed)
        assert [again.generate(), again.generate()] == [maze, following]


def test_a_generator_can_be_sent_to_another_process():
    generator = MazeGenerator(9, 7)
    copy = pickle.loads(pickle.dumps(generator))
    assert copy.generate() == generator.generate()


def test_zero_negative_and_huge_seeds_are_their_own():
    seeds = [0, 1, -1, 5, -5, 2**32 + 5, 2**64 + 5, 10**3999]
    assert len({MazeGenerator(12, 9, seed=seed).generate()
                for seed in seeds}) == len(seeds)


def test_a_games_own_gfx_folder_is_not_hidden(tmp_path):
    (tmp_path / "gfx").mkdir()
    for name in "sprites", "window":
        (tmp_path / "gfx" / f"{name}.py").write_text(f"NAME = '{name}'")
    (tmp_path / "game.py").write_text(
        "import mazegen\nfrom gfx import sprites, window\n"
        "print(sprites.NAME, window.NAME)")
    assert subprocess.check_output(
        [sys.executable, tmp_path / "game.py"], text=True,
        env={"PYTHONPATH": str(ROOT)}) == "sprites window\n"


@pytest.mark.parametrize("argument, value", [
    *(("width", bad) for bad in (0, -1, 4097, 2.0, "5", None, True)),
    pytest.param("height", 10**5000, id="height-huge"),
    *(("entry", bad) for bad in (
        (10, 0), (0, -1), (0,), (1, 2, 3), "00", 5, (0.0, 1), (10**5000, 0))),
    ("exit", (0, 0)), ("perfect", "False"), ("perfect", None),
    ("seed", "42"), ("seed", 1.5),
    pytest.param("seed", 10**4000, id="seed-huge"),
])
def test_a_bad_argument_is_named(argument, value):
    with pytest.raises(ValueError) as caught:
        MazeGenerator(**{"width": 10, "height": 10, argument: value})
    assert isinstance(caught.value, MazeError)
    assert caught.value.argument == argument
    assert argument in str(caught.value)


@pytest.mark.parametrize("perfect", [True, False])
def test_progress_rises(perfect):
    shares = []
    MazeGenerator(200, 200, perfect=perfect).generate(shares.append)
    assert shares == sorted(shares) and 0 < shares[0] < 0.1
    assert 0.5 < shares[-1] <= 1


def test_it_neither_prints_nor_touches_random(capsys):
    state = random.getstate()
    generator = MazeGenerator(5, 5)
    generator.generate()
    assert "42" in generator.notes[0]
    assert random.getstate() == state
    assert capsys.readouterr() == ("", "")
