"""The animations show what really happened, at the pace that is asked."""

import pytest

from mazegen import ALGORITHMS, SOLVERS, solve
from mazegen.bonus.parameters.plugin import Plugin
from tests.bonus.support.user import User, cells, where


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_replay_carves_the_maze_of_the_file(tmp_path, algorithm):
    user = User(tmp_path, algorithm=algorithm)
    user.press("g")
    *frames, last = user.watch()
    carved = [where(frame, " *") for frame in frames]
    assert not carved[0] and carved[-1] <= where(user.file().board(), " ")
    assert len(where(user.file().board(), " ") - carved[-1]) < 3
    assert all(a <= b and len(b - a) < 8 for a, b in zip(carved, carved[1:]))
    assert last == user.file().board()


@pytest.mark.parametrize("animation", "gs")
def test_an_animation_gives_way_to_another_key(tmp_path, animation):
    user = User(tmp_path)
    still = user.file().board(show_path=animation == "s")
    user.press(animation)
    user.wait(1)
    assert user.watching() and user.sees() != still
    user.press("z")
    assert user.sees() == still


def steps_of(user, solver):
    """The search, and the screen after each of its visits."""
    user.press(*"n" * SOLVERS.index(solver), "s", "space")
    search = solve(user.controller.document.maze, solver)
    for made in range(1, len(search.visited) + 1):
        user.press("right")
        frame = user.sees()
        assert cells(frame, "P") == {search.visited[made - 1]}
        yield search.visited[:made], frame


@pytest.mark.parametrize("solver", ["bfs", "astar", "bidirectional", "greedy"])
def test_a_frontier_is_the_cells_beside_those_visited(tmp_path, solver):
    user = User(tmp_path, 11, 9)
    file = user.file()
    ends = {file.entry, file.exit}
    for visited, frame in steps_of(user, solver):
        assert cells(frame, "~P") - ends == set(visited) - ends
        assert cells(frame, "*") == {
            other for cell in visited for other in file.ways[cell]
        } - set(visited) - ends


@pytest.mark.parametrize("solver", ["dfs", "tremaux", "wall-follower"])
def test_a_walker_gives_up_the_cells_that_it_turns_back_from(tmp_path, solver):
    user = User(tmp_path, 11, 9, perfect=True, algorithm="prim")
    route, ends = [], {(0, 0), (10, 8)}
    for visited, frame in steps_of(user, solver):
        cell = visited[-1]
        route = route[:route.index(cell) if cell in route else None] + [cell]
        assert cells(frame, "~P") - ends == set(route) - ends
        assert cells(frame, "x") == set(visited) - set(route) - ends
    assert cells(frame, "x")


def test_the_dead_ends_fill(tmp_path):
    user = User(tmp_path, 11, 9, perfect=True)
    *_, (visited, frame) = steps_of(user, "dead-end-filling")
    assert cells(frame, "x") == set(visited) - set(user.file().walk()) != set()


@pytest.mark.parametrize("solver", ["bfs", "dfs"])
def test_the_status_line_tells_no_way_before_it_is_found(tmp_path, solver):
    user = User(tmp_path)
    *searching, found = (", way " in user.reads()
                         for _ in steps_of(user, solver))
    assert found and searching and not any(searching)


@pytest.mark.parametrize("solver", SOLVERS)
def test_each_ends_on_the_file_with_its_figures(tmp_path, solver):
    user = User(tmp_path, exit=(10, 7))
    before = user.path.read_text()
    user.press(*"n" * SOLVERS.index(solver), "s")
    *_, held, last = user.watch()
    search = solve(user.controller.document.maze, solver)
    assert cells(held, ".") == set(search.path[1:-1])
    assert last == user.file().board(True) and user.path.read_text() == before
    way = f"way {len(search.path) - 1}" if search.path else "no way"
    assert (f"{solver}: {len(set(search.visited))} cells visited, {way}, "
            f"shortest {len(user.file().path)}") in user.reads()


@pytest.mark.parametrize("animation", "gs")
def test_pause_step_and_speed(tmp_path, animation):
    user = User(tmp_path)
    user.press(animation)
    user.wait(1)
    user.press("space", "+")
    paused = user.sees()
    assert user.wait(9) == 0 and not user.viewer.busy and user.sees() == paused
    user.press("right")
    assert user.sees() != paused
    user.press("right", "left", "left")
    assert user.sees() == paused
    user.press("down", "space")
    user.wait(7)
    assert bool(user.watching()) == (animation == "s")
    user.press(animation, "up", "up", "up")
    user.wait(1)
    assert not user.watching()


def test_stepping_goes_from_end_to_end_and_back(tmp_path):
    user = User(tmp_path, 4, 3)
    user.press("s", "left")
    first = user.sees()
    user.press(*["right"] * 40)
    assert cells(user.sees(), ".") == set(user.file().walk()[1:-1])
    user.press(*["left"] * 40)
    assert user.sees() == first == user.file().board()


def test_c_compares_them_all(tmp_path):
    user = User(tmp_path)
    user.press("c")
    for solver in SOLVERS:
        search = solve(user.controller.document.maze, solver)
        assert (f"{solver} {len(set(search.visited))} {len(search.visited)} "
                f"{len(search.path) - 1}\n") in user.reads()
    assert user.reads().count("shortest") == 1
    assert f"shortest   {len(user.file().path)}\n" in user.reads()
    user.press("c")
    assert "tremaux" not in user.reads()


def test_a_failing_plugin_shows_no_path_and_spares_the_table(tmp_path):
    def faulty(maze, start, goal):
        yield start
        raise KeyError(start)

    user = User(tmp_path)
    explorer = user.controller.explorer
    explorer.solver = Plugin(faulty)
    explorer.own_solvers = (explorer.solver,)
    user.press("s")
    assert "KeyError" in user.reads() and not where(user.sees(), ".")
    user.press("c")
    assert "failed" in user.reads() and "wall-follower" in user.reads()
