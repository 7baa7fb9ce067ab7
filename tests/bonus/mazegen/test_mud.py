"""Mud and its costs, checked against networkx."""

import hashlib
import json
import pickle

import networkx
import pytest

from mazegen import (
    SOLVERS, TILINGS, Maze, MazeError, MazeGenerator, read, solve,
)
from tests.conftest import ROOT

each_tiling = pytest.mark.parametrize("tiling", TILINGS)


def made(tiling="square", width=14, height=11, **arguments):
    return MazeGenerator(width, height, tiling=tiling,
                         **{"seed": 1, "mud": 30, **arguments}).generate()


def weighted(maze):
    graph = networkx.DiGraph()
    for pair in maze.edges():
        for cell, other in pair, pair[::-1]:
            graph.add_edge(cell, other, weight=5 if other in maze.mud else 1)
    return graph


@each_tiling
@pytest.mark.parametrize("percent", [0, 1, 30, 60])
def test_the_share_is_exact_and_nothing_else_changes(tiling, percent):
    for seed in range(12):
        keys = dict(width=3 + seed, height=4 + seed, seed=seed, exit="random",
                    perfect=seed % 2 == 0, pattern=None if seed < 8 else "42")
        maze, dry = (made(tiling, mud=each, **keys) for each in (percent, 0))
        cells = set(maze.cells())
        assert abs(len(maze.mud) - len(cells) * percent / 100) <= 0.5
        assert maze.mud <= cells - {maze.entry, maze.exit}
        assert (maze.edges(), maze.path()) == (dry.edges(), dry.path())
        assert tiling != "square" or maze.to_text() == dry.to_text()


def test_mud_lies_in_patches():
    mud = made(width=60, height=60).mud
    beside = [sum((x + dx, y + dy) in mud
                  for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)))
              for x, y in mud]
    assert sum(beside) / len(mud) > 2.8  # Scattered cells would give 1.2.


@each_tiling
@pytest.mark.parametrize("keys", [{}, {"loops": 4}, {"perfect": True},
                                  {"mud": 60}], ids=str)
def test_dijkstra_and_astar_find_the_least_cost(tiling, keys):
    maze = made(tiling, **keys)
    graph = weighted(maze)
    least = networkx.single_source_dijkstra_path_length(graph, maze.entry)
    for goal in maze.cells()[::7]:
        for solver in SOLVERS:
            search = solve(maze, solver, goal=goal)
            if search.path:
                assert search.cost == maze.cost(search.path) == (
                    networkx.path_weight(graph, search.path, "weight"))
            if solver in ("dijkstra", "astar"):
                assert search.cost == least[goal]
    costs = [least[cell] for cell in solve(maze, "dijkstra").visited]
    assert costs == sorted(costs)


@each_tiling
def test_the_lesson(tiling):
    for seed in range(5):
        maze = made(tiling, 20, 15, seed=seed)
        bfs, dijkstra, astar = (solve(maze, name)
                                for name in ("bfs", "dijkstra", "astar"))
        assert len(bfs.path) <= len(dijkstra.path)
        assert bfs.cost > dijkstra.cost == astar.cost
        assert len(astar.visited) < len(dijkstra.visited)


@each_tiling
def test_the_other_solvers_take_no_notice(tiling):
    maze, dry = made(tiling), made(tiling, mud=0)
    for solver in set(SOLVERS) - {"dijkstra", "astar"}:
        assert solve(maze, solver).visited == solve(dry, solver).visited
    assert solve(dry, "dijkstra").visited == solve(dry, "bfs").visited


def test_without_mud_the_solvers_visit_what_they_did_in_1_3():
    visits = [list(solve(made(tiling, mud=0), solver).visited)
              for tiling in TILINGS for solver in SOLVERS[:8]]
    assert digest(visits) == "247a590b7cd3b627"


def test_no_way_has_no_cost():
    maze = made(perfect=True)
    maze = maze.with_wall(*maze.path()[:2])
    assert solve(maze, "dijkstra").cost is solve(maze, "astar").cost is None
    assert (maze.cost([]), maze.cost([maze.exit])) == (0, 0)


@each_tiling
def test_json_and_pickles_keep_the_mud(tiling, tmp_path):
    maze = made(tiling)
    maze.save(tmp_path / "a.json")
    assert read(tmp_path / "a.json").mud == maze.mud != frozenset()
    assert pickle.loads(pickle.dumps(maze)).mud == maze.mud
    assert "mud" not in made(tiling, mud=0).to_dict()


@each_tiling
def test_a_cell_that_is_walled_in_loses_its_mud(tiling):
    maze = made(tiling, 6, 4, pattern=None, mud=60)
    cell = min(maze.mud)
    for other in maze.neighbours(cell):
        maze = maze.with_wall(cell, other)
    again = Maze.from_text(json.dumps(maze.to_dict()))
    assert cell not in maze.mud and again.mud == maze.mud


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize("mud, words", [
    ([[4, 3]], "4,3, which is closed"), ([[99, 0]], "99,0"), (7, "a list"),
    ([[1]], "a pair")])
def test_wrong_mud_in_json(tiling, mud, words):
    with pytest.raises(MazeError, match=words):
        Maze.from_text(json.dumps({**made(tiling).to_dict(), "mud": mud}))


@pytest.mark.parametrize("keys", [
    {"mud": 61}, {"mud": -1}, {"mud": 0.5}, {"mud": True}, {"mud": "30"},
    {"mud": False}, {"arcade": True}], ids=str)
def test_wrong_arguments(keys):
    with pytest.raises(MazeError) as caught:
        made(**keys)
    assert caught.value.argument == "mud"


@pytest.mark.parametrize("path, words", [
    (5, "some cells"), ([(0, 0), (5, 5)], "no passage"), ([(99, 0)], "99,0")])
def test_a_wrong_path_has_no_cost(path, words):
    with pytest.raises(MazeError, match=words):
        made().cost(path)


def digest(value):
    return hashlib.sha256(repr(value).encode()).hexdigest()[:16]


def fingerprint(tiling):
    return digest([sorted(made(tiling, seed=seed, perfect=perfect).mud)
                   for seed in (0, 42) for perfect in (True, False)])


@each_tiling
def test_a_seed_keeps_its_mud(tiling):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    pinned = json.loads((ROOT / "tests" / "pinned.json").read_text())
    assert fingerprint(tiling) == pinned["mud"][tiling]
