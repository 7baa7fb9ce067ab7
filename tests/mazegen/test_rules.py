"""Every maze obeys every rule."""

from itertools import product

import pytest
from hypothesis import given, strategies as st

from mazegen.errors import MazeError
from mazegen.maze_generator import MazeGenerator
from tests.support.both_programs import valid_maze
from tests.support.checker import FORTY_TWO, MazeFile, cells_of

SMALL_SIZES = list(product(range(1, 15), range(1, 13)))[1:]
LARGE_SIZES = [(20, 15), (41, 33), (200, 10), (2, 150), (1, 300), (300, 1)]
both_modes = pytest.mark.parametrize("perfect", [True, False])


def checked(width, height, perfect=False, **arguments):
    maze = MazeGenerator(width, height, perfect=perfect, **arguments)
    return MazeFile(maze.generate().to_text()).check(perfect)


def check_every_size(perfect, seeds, **more):
    for (width, height), seed in product(SMALL_SIZES + LARGE_SIZES, seeds):
        if not perfect and (width - 1) * (height - 1) < 2:
            with pytest.raises(MazeError, match="too small"):
                MazeGenerator(width, height, **more)
            continue
        maze = checked(width, height, perfect, seed=seed, **more)
        assert (maze.width, maze.height) == (width, height)
        assert maze.closed == (
            cells_of(FORTY_TWO, width // 2 - 3, height // 2 - 2)
            if width >= 9 and height >= 7 else set())


@both_modes
def test_every_size(perfect):
    check_every_size(perfect, range(10))


def test_a_board_opens_only_the_walls_that_it_needs(**more):
    tree = checked(90, 70, True, seed=1, **more)
    board = checked(90, 70, False, seed=1, **more)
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


@st.composite
def parameters(draw):
    width, height = draw(st.integers(1, 16)), draw(st.integers(1, 16))
    cells = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    return dict(
        width=width, height=height, entry=draw(cells), exit=draw(cells),
        perfect=draw(st.booleans()), seed=draw(st.integers()))


@given(parameters())
def test_any_parameters_give_a_valid_maze(arguments):
    valid_maze(MazeGenerator, arguments)
