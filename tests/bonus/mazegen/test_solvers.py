"""Each solver keeps the promise of its row, as the checker sees it."""

import pytest
from hypothesis import given, strategies as st

from mazegen import ALGORITHMS, SOLVERS, Maze, MazeError, MazeGenerator, solve
from tests.support.checker import EXAMPLE, MazeFile, distances_in, ways_in

SHORTEST = {"bfs", "astar", "bidirectional"}
WALKERS = {"dfs", "tremaux", "wall-follower"}
every_solver = pytest.mark.parametrize("solver", SOLVERS)


def checked(maze, solver, start, goal):
    """Search, and check all that holds in any maze."""
    ways = ways_in(maze.grid)
    distances = distances_in(ways, start)
    search = solve(maze, solver, start=start, goal=goal)
    path, visited = search.path, list(search.visited)
    assert solve(maze, solver, start, goal).visited == visited
    assert search.cells_visited == len(set(visited))
    if solver != "wall-follower" or goal not in distances:
        assert bool(path) == (goal in distances)
    if path:
        assert (path[0], path[-1]) == (start, goal)
        assert len(set(path)) == len(path) and set(path) <= set(visited)
        assert all(b in ways[a] for a, b in zip(path, path[1:]))
        assert solver not in SHORTEST or len(path) == distances[goal] + 1
    if solver in WALKERS:
        assert visited[0] == start
        assert all(b in ways[a] for a, b in zip(visited, visited[1:]))
    return search


def mazes(width, height, **arguments):
    for algorithm in ALGORITHMS:
        generator = MazeGenerator(width, height, seed=1, algorithm=algorithm,
                                  **arguments)
        yield from (generator.generate() for _ in range(3))


@every_solver
def test_perfect_mazes(solver):
    for maze in mazes(15, 11, perfect=True):
        assert checked(maze, solver, maze.entry, maze.exit).path == (
            MazeFile(maze.to_text()).walk())
        assert checked(maze, solver, (7, 5), (2, 8)).path


@every_solver
def test_boards_with_a_central_exit(solver):
    found = [bool(checked(maze, solver, (0, 0), (7, 5)).path)
             for maze in mazes(15, 11, exit=(7, 5))]
    assert all(found) == (solver != "wall-follower") and any(found)


def test_the_wall_follower_keeps_to_the_border():
    assert all(solve(maze, "wall-follower").path for maze in mazes(15, 11))


@st.composite
def faulty(draw):
    width, height = draw(st.integers(1, 6)), draw(st.integers(1, 6))
    walls = st.lists(st.sampled_from([0, 0, 0, *range(16)]),
                     min_size=width * height, max_size=width * height)
    cell = st.tuples(st.integers(0, width - 1), st.integers(0, height - 1))
    return (Maze(width, height, bytes(draw(walls)), None, None, ""),
            draw(cell), draw(cell))


@given(faulty())
def test_any_walls_and_any_two_cells(case):
    for solver in SOLVERS:
        checked(case[0], solver, *case[1:])


@every_solver
@pytest.mark.parametrize("text", ["d7\n", "d7\n\n0,0\n5,5\nE\n"])
def test_a_file_that_lacks_an_end_has_no_way(solver, text):
    search = solve(Maze.from_text(text), solver)
    assert search.path == [] and search.visited == []


def test_each_is_the_method_that_it_is_named_after():
    maze = MazeGenerator(31, 23, seed=2, algorithm="kruskal").generate()
    far = MazeFile(maze.to_text()).distances()
    visited = {name: list(solve(maze, name).visited) for name in SOLVERS}

    def rises(measure, name):
        return (values := list(map(measure, visited[name]))) == sorted(values)

    assert rises(far.get, "bfs") and solve(maze).path == maze.path()
    assert rises(lambda cell: far[cell] - sum(cell), "astar")
    assert len(visited["greedy"]) < len(visited["astar"]) < len(visited["bfs"])
    assert visited["bidirectional"][:2] == [maze.entry, maze.exit]
    for name in "dfs", "tremaux":  # No passage twice in one direction.
        steps = list(zip(visited[name], visited[name][1:]))
        assert len(set(steps)) == len(steps)


def test_filling_leaves_only_the_way_of_a_perfect_maze():
    maze = MazeGenerator(15, 11, perfect=True, seed=3).generate()
    visited, path = solve(maze, "dead-end-filling").visited, maze.path()
    assert visited[-len(path):] == path
    assert sorted(visited) == sorted(maze.cells())


@pytest.mark.parametrize("arguments, words", [
    (dict(solver="guess"), "choose from bfs, astar"),
    (dict(solver=[]), "unknown solver"), (dict(start=(4, 0)), "start 4,0"),
    (dict(goal="exit"), "goal must be"), (dict(maze=EXAMPLE), "a maze")])
def test_bad_arguments(arguments, words):
    with pytest.raises(MazeError, match=words):
        solve(**{"maze": Maze.from_text(EXAMPLE), **arguments})
