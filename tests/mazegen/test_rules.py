"""Every maze obeys every rule, whatever made it."""

from itertools import product

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from mazegen import ALGORITHMS, GeneratedMaze, MazeError, MazeGenerator
from tests.bonus.support.engines import both_engines
from tests.support.checker import FORTY_TWO, MazeFile, cells_of

pytestmark = both_engines
SMALL_SIZES = list(product(range(1, 15), range(1, 13)))[1:]
LARGE_SIZES = [(20, 15), (41, 33), (200, 10), (2, 150), (1, 300), (300, 1)]
both_modes = pytest.mark.parametrize("perfect", [True, False])
every_algorithm = pytest.mark.parametrize("algorithm", ALGORITHMS)


def checked(width, height, perfect=False, **arguments):
    maze = MazeGenerator(width, height, perfect=perfect, **arguments)
    return MazeFile(maze.generate().to_text()).check(perfect)


@every_algorithm
@both_modes
def test_every_size(algorithm, perfect):
    seeds = range(10 if algorithm == "backtracker" else 2)
    for (width, height), seed in product(SMALL_SIZES + LARGE_SIZES, seeds):
        if not perfect and (width - 1) * (height - 1) < 2:
            with pytest.raises(MazeError, match="too small"):
                MazeGenerator(width, height, algorithm=algorithm)
            continue
        maze = checked(width, height, perfect, seed=seed, algorithm=algorithm)
        assert (maze.width, maze.height) == (width, height)
        assert maze.closed == (
            cells_of(FORTY_TWO, width // 2 - 3, height // 2 - 2)
            if width >= 9 and height >= 7 else set())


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
    tree = checked(90, 70, True, seed=1, algorithm=algorithm)
    board = checked(90, 70, False, seed=1, algorithm=algorithm)
    dead_ends = set(tree.dead_ends())
    opened = [{cell, other} for cell, ways in board.ways.items()
              for other in ways if other not in tree.ways[cell]]
    assert opened and all(passage & dead_ends for passage in opened)
    assert all(min(len(board.ways[cell]) for cell in passage) == 2
               for passage in opened), "a wall that could have stayed"


@both_modes
def test_the_42_moves_to_the_nearest_free_place(perfect):
    width, height = 11, 9
    places = {(left, top): cells_of(FORTY_TWO, left, top)
              for left in range(1, width - 7) for top in range(1, height - 5)}

    def distance(place):
        return (place[0] - 2) ** 2 + (place[1] - 2) ** 2

    refused = 0
    for entry, exit in product(places[2, 2], [(0, 0), (3, 3), (7, 5), (6, 3)]):
        if entry == exit:
            continue
        keep = {entry, exit} | (set() if perfect else {(5, 4)})
        free = [place for place, cells in places.items() if not cells & keep]
        if not free:
            refused += 1
            with pytest.raises(MazeError, match="42"):
                MazeGenerator(width, height, entry, exit, perfect)
            continue
        maze = checked(width, height, perfect, entry=entry, exit=exit, seed=0)
        nearest = min(map(distance, free))
        assert maze.closed in [places[place] for place in free
                               if distance(place) == nearest]
    assert refused or perfect


def test_the_42_with_nowhere_to_go_is_an_error():
    with pytest.raises(MazeError, match="42.*covers the entry"):
        MazeGenerator(9, 7, entry=(1, 1), perfect=True)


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
    assume(arguments["entry"] != arguments["exit"])
    try:
        maze = MazeGenerator(**arguments).generate()
    except MazeError as error:
        assert error.argument in ("perfect", "pattern")
        return
    file = MazeFile(maze.to_text()).check(arguments["perfect"])
    assert (file.entry, file.exit) == (arguments["entry"], arguments["exit"])
    assert maze.pattern == file.closed
    assert maze.path() == file.walk()
    assert GeneratedMaze.from_text(maze.to_text()) == maze
