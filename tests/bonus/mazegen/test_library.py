"""What a program that imports mazegen with its bonus relies on."""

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
from tests.bonus.support.engines import both_engines
from tests.conftest import ROOT, needs_unix
from tests.mazegen import test_library as plain
from tests.support.checker import EXAMPLE

pytestmark = both_engines


@pytest.fixture(autouse=True)
def bonus_in_the_plain_tests(monkeypatch):
    monkeypatch.setattr(plain, "MazeGenerator", MazeGenerator)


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


def test_threads_get_different_mazes_under_their_own_seeds():
    generator = MazeGenerator(90, 90, seed=1)
    with ThreadPoolExecutor(4) as pool:
        mazes = list(pool.map(generator.generate, [None] * 20))
    assert len(set(mazes)) == 20
    for maze in mazes:
        assert MazeGenerator(90, 90, seed=maze.seed).generate() == maze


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
    ("algorithm", "astar"), ("algorithm", None), ("algorithm", []),
    *(("pattern", bad) for bad in (
        "heart", 42, [], ["..."], ["#", "##"], ["#x"], [1], b"#",
        ["#", " #"], ["#" * 4097])),
])
def test_a_bad_argument_of_the_bonus_is_named(argument, value):
    plain.test_a_bad_argument_is_named(argument, value)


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


# These tests of the plain code must pass with the bonus's code too.
test_defaults = plain.test_defaults
test_every_maze_can_be_made_again_from_its_own_seed = (
    plain.test_every_maze_can_be_made_again_from_its_own_seed)
test_a_generator_can_be_sent_to_another_process = (
    plain.test_a_generator_can_be_sent_to_another_process)
test_zero_negative_and_huge_seeds_are_their_own = (
    plain.test_zero_negative_and_huge_seeds_are_their_own)
test_a_bad_argument_is_named = plain.test_a_bad_argument_is_named
test_a_maze_tells_what_its_file_tells = (
    plain.test_a_maze_tells_what_its_file_tells)
