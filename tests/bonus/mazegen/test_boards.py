"""Every kind of small maze obeys its rules, or is refused for a true cause."""

from contextlib import suppress
from itertools import product

import networkx
import pytest

from mazegen import ALGORITHMS, TILINGS, MazeError, MazeGenerator, analyse
from tests.bonus.mazegen.test_levels import loops_of, made, places
from tests.support.checker import MazeFile
from tests.bonus.support.tilings import TiledFile, lattice

SIZES = [(2, 2), (3, 2), (2, 3), (3, 3), (4, 3), (4, 4), (6, 1), (6, 2),
         (5, 5), (7, 6)]


def check_board(maze):
    if maze.tiling != "square":
        TiledFile(maze.to_text()).check(perfect=False)
        assert analyse(maze).kind == "board"
        return
    graph = places(maze)
    assert loops_of(graph) >= 2 and not MazeFile(maze.to_text()).dead_ends()
    assert all(graph.degree[room] > 1 for room in maze.rooms)


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_small_board_has_two_loops_or_is_refused(tiling):
    for (width, height), algorithm, seed in product(SIZES, ALGORITHMS[:7],
                                                    range(3)):
        if tiling == "round" and height == 1:
            continue
        cells = lattice(tiling, width, height)
        if loops_of(cells) >= 2:
            check_board(made(width, height, seed, tiling=tiling,
                             algorithm=algorithm))
        elif networkx.is_connected(cells):
            with pytest.raises(MazeError, match="too small for a board"):
                MazeGenerator(width, height, tiling=tiling)


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_board_with_rooms_has_two_loops_and_no_dead_end(algorithm):
    for (width, height, rooms), seed in product(
            [(4, 4, 1), (5, 3, 1), (5, 5, 1), (7, 7, 3), (14, 9, 2)],
            range(4)):
        check_board(made(width, height, seed, algorithm=algorithm,
                         rooms=rooms))


def test_a_room_that_leaves_no_space_for_two_loops_is_refused():
    with pytest.raises(MazeError, match="two loops beside its rooms"):
        made(4, 3, rooms=1)


def test_two_boards_that_broke_a_rule_in_1_3():
    check_board(made(seed=40, rooms=3, algorithm="prim"))
    check_board(made(4, 4, 16, tiling="round", exit="auto"))


@pytest.mark.parametrize("tiling", TILINGS)
def test_one_loop_is_no_board(tiling):
    found = []
    for size in SIZES:
        with suppress(MazeError):
            report = analyse(made(*size, tiling=tiling, loops=1))
            found.append((report.loops, report.kind))
    assert set(found) == {(1, "other")}
