"""Every maze obeys every rule, whatever made it."""

import pytest
from hypothesis import given, strategies as st

from mazegen import ALGORITHMS, GeneratedMaze, MazeError, MazeGenerator
from tests.bonus.support.engines import both_engines
from tests.mazegen import test_rules as plain
from tests.mazegen.test_rules import both_modes, checked
from tests.support.both_programs import valid_maze
from tests.support.checker import cells_of

pytestmark = both_engines
every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


@pytest.fixture(autouse=True)
def bonus_in_the_plain_tests(monkeypatch):
    monkeypatch.setattr(plain, "MazeGenerator", MazeGenerator)


@every_algorithm
@both_modes
def test_every_size(algorithm, perfect):
    seeds = range(10 if algorithm == "backtracker" else 2)
    plain.check_every_size(perfect, seeds, algorithm=algorithm)


def test_a_pinwheel_is_not_braided_into_an_open_block():
    # With its centre open on four sides, a 3x3 tree has four corner dead ends.
    pinwheels = [
        seed for seed in range(300)
        if MazeGenerator(3, 3, perfect=True, seed=seed,
                         algorithm="kruskal").grid[1][1] == 0]
    assert pinwheels
    for seed in pinwheels:
        assert checked(3, 3, seed=seed, algorithm="kruskal").loops() == 3


@every_algorithm
def test_a_board_opens_only_the_walls_that_it_needs(algorithm):
    plain.test_a_board_opens_only_the_walls_that_it_needs(algorithm=algorithm)


def test_a_pattern_closes_the_cells_that_it_encloses():
    maze = checked(9, 9, True, pattern=[".#.", "#.#", ".#."])
    assert maze.closed == cells_of([".#.", "###", ".#."], 3, 3)


def test_a_pattern_leaves_a_boards_centre():
    assert checked(7, 7, True, pattern=["#"]).closed == {(3, 3)}
    assert checked(7, 7, False, pattern=["#"]).closed == {(3, 2)}


def test_a_pattern_that_leaves_one_loop_is_no_board():
    with pytest.raises(MazeError, match="two loops beside its pattern"):
        MazeGenerator(5, 4, pattern=["###", "#.#"])


@every_algorithm
@both_modes
def test_around_a_spiral(algorithm, perfect):
    spiral = ["#########", "#.......#", "#.#####.#", "#.#...#.#", "#.#.#.#.#",
              "#.#.###.#", "#.#.....#", "#.#######"]
    for seed in range(10):
        maze = checked(12, 11, perfect, seed=seed, algorithm=algorithm,
                       pattern=spiral)
        assert len(maze.closed) == "".join(spiral).count("#")


@st.composite
def parameters(draw):
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 16))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    across = draw(st.integers(1, 8))
    pictures = st.lists(st.text("#.", min_size=across, max_size=across),
                        min_size=1, max_size=8).filter(
                            lambda rows: "#" in "".join(rows))
    return dict(
        width=width, height=height, entry=draw(cells), exit=draw(cells),
        perfect=draw(st.booleans()), seed=draw(st.integers()),
        algorithm=draw(st.sampled_from(ALGORITHMS)),
        pattern=draw(st.sampled_from(["42", None]) | pictures))


@given(parameters())
def test_any_parameters_give_a_valid_maze_that_round_trips(arguments):
    if (maze := valid_maze(MazeGenerator, arguments)) is not None:
        assert GeneratedMaze.from_text(maze.to_text()) == maze


# These tests of the plain code must pass with the bonus's code too.
test_the_42_moves_to_the_nearest_free_place = (
    plain.test_the_42_moves_to_the_nearest_free_place)
test_the_42_with_nowhere_to_go_is_an_error = (
    plain.test_the_42_with_nowhere_to_go_is_an_error)
