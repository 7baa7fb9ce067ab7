"""What a game asks of a maze, generated or read."""

import json
import sys
import tracemalloc

import pytest

from mazegen import Maze, MazeError, MazeGenerator
from tests.conftest import ROOT
from tests.bonus.support.engines import both_engines
from tests.support.checker import EXAMPLE, MOVES, MazeFile

pytestmark = both_engines


@pytest.fixture(params=[True, False], ids=["perfect", "board"])
def maze(request):
    return MazeGenerator(13, 9, perfect=request.param, seed=4).generate()


def test_cells_edges_and_steps(maze):
    file = MazeFile(maze.to_text())
    assert sorted(maze.cells()) == sorted(set(file.bits) - file.closed)
    assert sorted(maze.edges()) == sorted(
        (a, b) for a, ways in file.ways.items() for b in ways if a < b)
    for (x, y), bits in file.bits.items():
        for letter, (dx, dy, wall) in MOVES.items():
            assert maze.step((x, y), letter) == (
                None if bits & wall else (x + dx, y + dy))


def test_routes(maze):
    file = MazeFile(maze.to_text())
    for cell, distance in file.distances().items():
        route = maze.route(file.entry, cell)
        assert (route[0], route[-1], len(route)) == (file.entry, cell,
                                                     distance + 1)
        assert all(b in file.ways[a] for a, b in zip(route, route[1:]))
    assert maze.route(file.entry, min(file.closed)) == []


@pytest.mark.skipif(sys.platform != "linux", reason="it counts page faults")
def test_a_short_route_touches_no_memory_for_the_rest_of_the_maze():
    """tracemalloc sees Python's own memory, and page faults show an mmap."""
    import resource

    maze = Maze(2000, 2000, bytes(2000 * 2000), None, None, "")
    maze.route((0, 0), (3, 0))
    tracemalloc.start()
    faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt
    assert len(maze.route((0, 0), (3, 0))) == 4
    faults = resource.getrusage(resource.RUSAGE_SELF).ru_minflt - faults
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 20_000 and faults < 100  # The whole maze is 977 pages.


def test_tiles_json_and_the_drawing(maze):
    board = MazeFile(maze.to_text()).board()
    tiles = [[int(mark in "#4") for mark in row] for row in board]
    assert json.loads(json.dumps(maze.to_dict())) == maze.to_dict() == {
        "width": 13, "height": 9, "entry": [0, 0], "exit": [12, 8],
        "solution": maze.solution, "seed": 4, "tiles": tiles,
        "grid": [list(row) for row in maze.grid]}
    assert [line[::2] for line in str(maze).split("\n")] == [
        row.replace("4", "#") for row in board]


def test_a_faulty_file_lets_nobody_through_a_wall_or_the_border():
    maze = Maze.from_text("55d\n")
    assert maze.edges() == [((0, 0), (1, 0))]
    assert maze.step((0, 0), "W") is maze.step((1, 0), "E") is None
    assert str(maze).split("\n")[1] == "##      ##  ##"
    assert maze.to_dict()["entry"] is None


@pytest.mark.parametrize("call", [
    lambda maze: maze.step((0, 0), "up"), lambda maze: maze.step((4, 0), "N"),
    lambda maze: maze.route((0, 0), (0, -1)), lambda maze: maze.route(1, 2)])
def test_bad_arguments(call):
    with pytest.raises(MazeError):
        call(Maze.from_text(EXAMPLE))


def test_from_config():
    generator = MazeGenerator.from_config(ROOT / "config.txt")
    assert (generator.width, generator.exit) == (20, (19, 14))
    with pytest.raises(MazeError, match="absent.txt"):
        MazeGenerator.from_config("absent.txt")
    with pytest.raises(MazeError, match="path"):
        MazeGenerator.from_config(None)
