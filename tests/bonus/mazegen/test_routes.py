"""``nearest``, and routes round closed passages, checked by networkx."""

import random
import tracemalloc
from itertools import pairwise

import pytest

from mazegen import Maze, MazeError, MazeGenerator
from tests.bonus.mazegen.test_locks import KINDS, each_kind, mazes, pinned
from tests.bonus.mazegen.test_mud import digest
from tests.bonus.support.engines import both_engines

networkx = pytest.importorskip("networkx")
pytestmark = both_engines


def graph_without(maze, avoid, closed):
    graph = networkx.Graph(maze.edges())
    graph.remove_edges_from(closed)
    graph.remove_nodes_from(avoid)
    return graph


@each_kind
def test_the_ways_are_as_short_as_those_of_networkx(kind):
    dice, outcomes = random.Random(1), set()
    for maze in mazes(kind):
        cells, edges = maze.cells(), maze.edges()
        for shut in 0, 1, 3, 10, 40, 150:
            start, *avoid = dice.sample(cells, 3)
            goals = dice.sample(cells, 4)
            closed = [edge[::dice.choice([1, -1])]
                      for edge in dice.sample(edges, min(shut, len(edges)))]
            graph = graph_without(maze, avoid, closed)
            steps = networkx.shortest_path_length(graph, start)
            for ends, way in [
                    (goals, maze.nearest(start, goals, avoid, iter(closed))),
                    (goals[:1], maze.route(start, goals[0], avoid, closed))]:
                least = min((steps[end] for end in ends if end in steps),
                            default=-1)
                assert len(way) - 1 == least
                assert not way or (way[0] == start and way[-1] in ends)
                assert all(graph.has_edge(*step) for step in pairwise(way))
                outcomes.add(bool(way))
    assert outcomes == {True, False}


@each_kind
def test_one_goal_gives_its_route_and_the_order_of_many_is_no_matter(kind):
    maze = next(mazes(kind))
    goals = maze.cells()[3::7]
    for start in maze.cells()[::11]:
        assert maze.nearest(start, [maze.exit]) == maze.route(start, maze.exit)
        assert maze.nearest(start, goals) == maze.nearest(start, goals[::-1])


@pytest.mark.parametrize("arguments", [
    dict(arcade=True, tunnels=2), dict(tiling="weave")])
def test_a_tunnel_or_a_way_under_a_bridge_can_be_closed(arguments):
    maze = MazeGenerator(15, 13, seed=1, **arguments).generate()
    passages = [(cell, other) for cell, other in maze.edges()
                if abs(cell[0] - other[0]) + abs(cell[1] - other[1]) > 1]
    assert passages
    for cell, other in passages:
        assert maze.nearest(cell, [other]) == [cell, other]
        for closed in [(cell, other)], [(other, cell)]:
            graph = graph_without(maze, [], closed)
            steps = networkx.shortest_path_length(graph, cell).get(other, -1)
            assert len(maze.route(cell, other, closed=closed)) - 1 == steps


def test_the_start_may_be_a_goal_and_an_avoided_goal_is_none():
    maze = MazeGenerator(1, 5, perfect=True).generate()
    ends = [(0, 1), (0, 4)]
    assert maze.nearest((0, 1), ends, avoid=[(0, 1)]) == [(0, 1)]
    assert maze.nearest((0, 2), ends, avoid=[(0, 1)])[-1] == (0, 4)
    assert maze.nearest((0, 2), ends, avoid=ends) == []
    assert maze.nearest((0, 2), []) == []


@pytest.mark.parametrize("kind", ["square", "round"])
def test_a_large_set_of_goals_gives_the_same_way_as_a_list(kind):
    maze = MazeGenerator(50, 50, seed=1, **KINDS[kind]).generate()
    goals = maze.cells()[300:]
    assert len(goals) > 1000
    assert maze.nearest(maze.entry, set(goals)) == maze.nearest(
        maze.entry, goals) != []
    with pytest.raises(MazeError, match="goals must be a pair"):
        maze.nearest(maze.entry, set(range(2000)))


def test_a_near_goal_needs_no_memory_for_the_rest_of_the_maze():
    maze = Maze(2000, 2000, bytes(2000 * 2000), None, None, "")
    goals = {(x, y) for x in range(3, 200) for y in range(200)}
    closed = [((1, 0), (2, 0))]
    maze.nearest((0, 0), goals, closed=closed)
    tracemalloc.start()
    ways = (maze.nearest((0, 0), goals, closed=closed),
            maze.route((0, 0), (3, 0), closed=closed))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert list(map(len, ways)) == [5, 6] and peak < 20_000


@pytest.mark.parametrize("kind", ["square", "hex"])
@pytest.mark.parametrize("name, value, words", [
    ("start", (99, 0), "99,0"), ("goals", [(0, 99)], "0,99"),
    ("goals", None, "a collection of cells"),
    ("goals", (1, 1), "a collection of cells"),
    ("goals", "", "a collection of cells"),
    ("avoid", 3, "a collection of cells"), ("avoid", [(-1, 0)], "-1,0"),
    ("closed", True, "a collection of passages"),
    ("closed", ((0, 0), (1, 0)), "a pair of cells"),
    ("closed", [((0, 0), (0, -1))], "0,-1"),
    ("closed", [((0, 0), (5, 5))], "no passage leads from 0,0 to 5,5")])
def test_a_wrong_argument_is_named(kind, name, value, words):
    maze = next(mazes(kind))
    with pytest.raises(MazeError, match=words) as caught:
        maze.nearest(**{"start": (0, 0), "goals": [], name: value})
    assert caught.value.argument == name


def test_a_lock_is_not_taken_for_its_door():
    maze = next(mazes("square"))
    with pytest.raises(MazeError, match="each lock's door"):
        maze.route(maze.entry, maze.exit, closed=maze.locks(1))


def fingerprint(kind):
    return digest([maze.nearest(start, maze.cells()[::9],
                                closed=maze.edges()[::13])
                   for maze in mazes(kind) for start in maze.cells()[::5]])


@each_kind
def test_a_maze_keeps_its_nearest_goals(kind):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    assert fingerprint(kind) == pinned("nearest")[kind]


def test_one_cell_is_never_taken_for_a_collection(tmp_path):
    maze = MazeGenerator(9, 7, seed=1).generate()
    for name, call in [
        ("avoid", lambda: maze.route(maze.entry, maze.exit, avoid=(1, 0))),
        ("avoid", lambda: maze.nearest(maze.entry, [maze.exit], avoid=(1, 0))),
        ("goals", lambda: maze.nearest(maze.entry, maze.exit)),
        ("objects", lambda: maze.save(tmp_path / "a.tmx", {"boss": (1, 0)})),
    ]:
        with pytest.raises(MazeError, match="such as a list") as error:
            call()
        assert error.value.argument == name


@pytest.mark.parametrize("spec", [None, {"width": 3}])
def test_from_spec_refuses_what_is_no_spec(spec):
    with pytest.raises(MazeError, match="spec must be a MazeSpec"):
        MazeGenerator.from_spec(spec)
