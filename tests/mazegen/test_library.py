"""What a program that imports mazegen relies on."""

import dataclasses
import pickle
import random
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from mazegen import (
    ALGORITHMS, GeneratedMaze, Maze, MazeError, MazeGenerator, analyse,
)
from tests.conftest import ROOT, needs_unix
from tests.bonus.support.engines import both_engines
from tests.support.checker import EXAMPLE, MazeFile

pytestmark = both_engines


def test_defaults():
    maze = MazeGenerator(20, 15).generate()
    assert (maze.entry, maze.exit, maze.algorithm, len(maze.pattern)) == (
        (0, 0), (19, 14), "backtracker", 18)
    assert MazeFile(maze.to_text()).loops() >= 2


def test_the_maze_value():
    maze = GeneratedMaze.from_text(EXAMPLE)
    assert maze.grid == ((9, 5, 3, 11), (10, 11, 12, 2), (12, 4, 7, 14))
    assert maze.path() == [(0, 0), (1, 0), (2, 0), (2, 1), (3, 1), (3, 2)]
    assert maze.neighbours((3, 1)) == [(3, 0), (3, 2), (2, 1)]
    assert list(maze.distances((0, 0))) == [0, 1, 2, 5, 1, 4, 3, 4, 2, 3, 4, 5]
    assert (maze.seed, maze.to_text()) == (None, EXAMPLE)
    assert {maze} == {pickle.loads(pickle.dumps(maze))}
    with pytest.raises(dataclasses.FrozenInstanceError):
        maze.solution = ""
    with pytest.raises(MazeError, match="outside"):
        maze.neighbours((-1, 0))


def test_every_maze_can_be_made_again_from_its_own_seed():
    generator = MazeGenerator(12, 9)
    mazes = [generator.generate() for _ in range(5)]
    assert len(set(mazes)) == 5
    for maze, following in zip(mazes, mazes[1:]):
        again = MazeGenerator(12, 9, seed=maze.seed)
        assert [again.generate(), again.generate()] == [maze, following]


def test_threads_get_different_mazes_under_their_own_seeds():
    generator = MazeGenerator(90, 90, seed=1)
    with ThreadPoolExecutor(4) as pool:
        mazes = list(pool.map(generator.generate, [None] * 20))
    assert len(set(mazes)) == 20
    for maze in mazes:
        assert MazeGenerator(90, 90, seed=maze.seed).generate() == maze


def test_a_generator_can_be_sent_to_another_process():
    generator = MazeGenerator(9, 7)
    copy = pickle.loads(pickle.dumps(generator))
    assert copy.generate() == generator.generate()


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


def test_zero_negative_and_huge_seeds_are_their_own():
    seeds = [0, 1, -1, 5, -5, 2**32 + 5, 2**64 + 5, 10**3999]
    assert len({MazeGenerator(12, 9, seed=seed).generate()
                for seed in seeds}) == len(seeds)


def test_grid_and_solution_are_those_of_the_latest_maze():
    generator = MazeGenerator(12, 9, seed=3)
    first = MazeGenerator(12, 9, seed=3).generate()
    assert (generator.grid, generator.solution) == (first.grid, first.solution)
    second = generator.generate()
    assert generator.grid == second.grid != first.grid


@pytest.mark.parametrize("name, meant", [
    ("dfs", "backtracker"), ("Backtracking", "backtracker"),
    ("HUNT_AND_KILL", "hunt-and-kill"), ("binary tree", "binary-tree")])
def test_other_names_of_algorithms(name, meant):
    assert MazeGenerator(5, 5, algorithm=name).algorithm == meant


@pytest.mark.parametrize("argument, value", [
    *(("width", bad) for bad in (0, -1, 4097, 2.0, "5", None, True)),
    pytest.param("height", 10**5000, id="height-huge"),
    *(("entry", bad) for bad in (
        (10, 0), (0, -1), (0,), (1, 2, 3), "00", 5, (0.0, 1), (10**5000, 0))),
    ("exit", (0, 0)), ("perfect", "False"), ("perfect", None),
    ("seed", "42"), ("seed", 1.5),
    pytest.param("seed", 10**4000, id="seed-huge"),
    ("algorithm", "astar"), ("algorithm", None), ("algorithm", []),
    *(("pattern", bad) for bad in (
        "heart", 42, [], ["..."], ["#", "##"], ["#x"], [1], b"#",
        ["#", " #"], ["#" * 4097])),
])
def test_a_bad_argument_is_named(argument, value):
    with pytest.raises(ValueError) as caught:
        MazeGenerator(**{"width": 10, "height": 10, argument: value})
    assert isinstance(caught.value, MazeError)
    assert caught.value.argument == argument
    assert argument in str(caught.value)


def test_a_pattern_may_be_one_indented_string():
    drawn = """
        #.#
        ###
    """
    assert (MazeGenerator(9, 9, pattern=drawn, seed=1).generate()
            == MazeGenerator(9, 9, pattern=["#.#", "###"], seed=1).generate())


def test_equality_is_that_of_the_files():
    maze = MazeGenerator(9, 7, seed=1).generate()
    assert {maze} == {Maze.from_text(maze.to_text())} and maze != "a maze"


def test_a_changed_copy_of_a_generated_maze_is_checked_anew():
    maze = MazeGenerator(9, 7, seed=1).generate()
    astray = dataclasses.replace(maze, letters="N" + maze.solution)
    assert [problem.code for problem in analyse(astray).problems] == [
        "bad-path"]


@pytest.mark.parametrize("call", [
    lambda: analyse(EXAMPLE), lambda: Maze.from_text(EXAMPLE).cell_at(12),
    lambda: Maze(3, 3, b"", None, None, ""),
    lambda: MazeGenerator(5, 5).varied(perfect="no")])
def test_other_bad_arguments(call):
    with pytest.raises(MazeError):
        call()


def test_varied_goes_on_and_leaves_the_original_alone():
    first = MazeGenerator(9, 7, seed=1)
    first.generate()
    other = first.varied(perfect=True, algorithm="prim").generate()
    second = first.generate(None)
    assert (second.perfect, second.algorithm) == (False, "backtracker")
    assert other == MazeGenerator(9, 7, first.entry, first.exit, True,
                                  second.seed, "prim").generate()


def test_only_maze_reads_a_file_with_no_ends():
    assert Maze.from_text("d7\n").entry is None
    with pytest.raises(MazeError, match="no entry"):
        GeneratedMaze.from_text("d7\n")


@pytest.mark.parametrize("perfect", [True, False])
def test_progress_rises_to_one(perfect):
    shares = []
    MazeGenerator(200, 200, perfect=perfect).generate(shares.append)
    assert shares == sorted(shares) and 0 < shares[0] < 0.1 and shares[-1] == 1


def test_it_neither_prints_nor_touches_random(capsys):
    state = random.getstate()
    for algorithm in ALGORITHMS:
        MazeGenerator(5, 5, algorithm=algorithm).generate()
    assert random.getstate() == state
    assert capsys.readouterr() == ("", "")


@needs_unix  # mypy itself fails under Wine.
def test_generate_gives_a_type_checker_an_int_seed(tmp_path):
    result = subprocess.run(
        [sys.executable, "-m", "mypy", "--cache-dir", tmp_path, "-c",
         "import mazegen\n"
         "reveal_type(mazegen.MazeGenerator(9, 9).generate().seed)"],
        cwd=ROOT, capture_output=True, text=True)
    assert re.search(r'type is "(builtins\.)?int"', result.stdout)
