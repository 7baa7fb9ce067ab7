"""Arcade boards, their tunnels, and what a game asks of them."""

import hashlib
import json
import pickle
from itertools import product

import networkx
import pytest

from mazegen import Maze, MazeError, MazeGenerator
from tests.conftest import ROOT
from tests.bonus.support.engines import both_engines
from tests.support.checker import MazeFile, check_arcade

pytestmark = both_engines


def board(width=21, height=15, **arguments):
    return MazeGenerator(width, height, **{"seed": 1, "arcade": True,
                                           **arguments}).generate()


@pytest.mark.parametrize("width, height", [
    *product(range(9, 13), range(7, 10)), (28, 31), (9, 60), (61, 7)])
def test_every_seed_obeys_the_rules(width, height):
    for seed in range(8):
        maze = board(width, height, seed=seed, tunnels=seed % 4)
        assert check_arcade(maze.to_text()) == maze.house
        assert (width // 2, height // 2) in maze.house
        x, y = maze.spawn
        assert (x, y - 1) in maze.house and maze.spawn not in maze.house


def test_the_checker_refuses_an_ordinary_board():
    with pytest.raises(AssertionError, match="not mirrored"):
        check_arcade(board(arcade=False, pattern=None).to_text())


def test_boards_differ_from_seed_to_seed():
    first, *others = (set(board(seed=seed).edges()) for seed in range(10))
    assert all(len(first ^ other) > len(first) / 3 for other in others)


def test_the_algorithm_and_the_pattern_play_no_part():
    assert board(algorithm="prim", pattern="text:A") == board(pattern=None)


def fingerprint(seed):
    digest = hashlib.sha256()
    for size in (9, 7), (10, 8), (21, 15), (28, 31):
        maze = board(*size, seed=seed, tunnels=size[0] % 4)
        digest.update(json.dumps(maze.to_dict()).encode())
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("seed", [0, 42, -5])
def test_a_seed_gives_the_same_board_for_ever(seed):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    pinned = json.loads((ROOT / "tests" / "pinned.json").read_text())
    assert fingerprint(seed) == pinned["arcade"][str(seed)]


@pytest.mark.parametrize("arguments, blamed", [
    (dict(perfect=True), "perfect"), (dict(mask="heart"), "mask"),
    (dict(difficulty="easy"), "difficulty"), (dict(width=8), "width"),
    (dict(height=6), "height"), (dict(width=201), "width"),
    (dict(tunnels=4), "tunnels"), (dict(tunnels=-1), "tunnels"),
    (dict(tunnels="1"), "tunnels"), (dict(arcade="yes"), "arcade"),
    (dict(arcade=False, tunnels=1), "tunnels")])
def test_refused(arguments, blamed):
    with pytest.raises(MazeError) as caught:
        board(**arguments)
    assert caught.value.argument == blamed


@pytest.mark.parametrize("count", [1, 2, 3])
def test_everything_uses_the_tunnels_but_the_hex_file(count):
    maze, plain = board(tunnels=count), board()
    assert maze.to_text() == plain.to_text()
    assert len(set(maze.tunnels)) == count
    graph = networkx.Graph(MazeFile(maze.to_text()).ways)
    for y in maze.tunnels:
        left, right = (0, y), (20, y)
        graph.add_edge(left, right)
        assert (maze.step(left, "W"), maze.step(right, "E")) == (right, left)
        assert maze.route(left, right) == [left, right]
        assert maze.tiles()[2 * y + 1][::42] == [0, 0]
    assert set(map(frozenset, maze.edges())) == set(map(frozenset,
                                                        graph.edges))
    assert all(set(maze.neighbours(cell)) == set(graph[cell])
               for cell in graph)
    assert dict(zip(maze.cells(), maze.distances((1, 1)))) == dict(
        networkx.shortest_path_length(graph, (1, 1)))
    assert maze.to_dict()["tunnels"] == list(maze.tunnels)
    assert pickle.loads(pickle.dumps(maze)).to_dict() == maze.to_dict()


def test_other_mazes_have_no_house():
    for maze in board(arcade=False), Maze.from_text(board().to_text()):
        assert (set(maze.house), maze.spawn, maze.tunnels) == (set(), None, ())


def test_a_route_goes_round_the_cells_to_avoid():
    maze = board(tunnels=1)
    graph = networkx.Graph(maze.edges())
    for cell in maze.route((0, 0), (20, 14))[1:-1]:
        route = maze.route((0, 0), (20, 14), avoid=iter([cell]))
        rest = graph.subgraph(set(graph) - {cell})
        assert networkx.is_path(rest, route) and len(route) == len(
            networkx.shortest_path(rest, (0, 0), (20, 14)))
    assert maze.route((0, 0), (5, 5), avoid=[(5, 5)]) == []
    assert maze.route((0, 0), (5, 5), avoid=maze.neighbours((0, 0))) == []
    assert maze.route((0, 0), (1, 0), avoid=[(0, 0)]) == [(0, 0), (1, 0)]
    for wrong in [(99, 0)], (1, 1), 5:
        with pytest.raises(MazeError):
            maze.route((0, 0), (5, 5), avoid=wrong)
