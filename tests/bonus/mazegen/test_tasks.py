"""The tasks that a maze sets a plug-in, checked against networkx."""

from itertools import combinations

import networkx
import pytest

from mazegen import TILINGS, Maze, MazeGenerator, solve
from mazegen.bonus.classroom.tasks import tasks_of


def graph_of(maze):
    return networkx.Graph(maze.edges())


def check_tasks(maze):
    """Check the tasks of a maze, and return the second one's ends."""
    own, other, *walled = tasks_of(maze, solve(maze, "dijkstra").cost)
    graph = graph_of(own.maze)
    assert own.ends == (maze.entry, maze.exit)
    if len(graph) >= 4:
        assert len({*own.ends, *other.ends}) == 4
    else:
        assert other.ends == own.ends[::-1]
    assert other.cheapest == networkx.dijkstra_path_length(
        graph, *other.ends, lambda _, cell, __: 5 if cell in maze.mud else 1)
    assert len(walled) == any(not {*first} & {*second} for first, second
                              in combinations(graph.edges, 2))
    for task in walled:
        start, goal = task.ends
        assert task.maze.neighbours(start) and task.maze.neighbours(goal)
        assert not networkx.has_path(graph_of(task.maze), start, goal)
        assert set(task.maze.edges()) < set(own.maze.edges())
        assert all(cell in task.maze.neighbours(beside)
                   for cell in task.maze.cells()
                   for beside in task.maze.neighbours(cell))
    return other.ends


@pytest.mark.parametrize("options", [
    {"rooms": 3}, {"arcade": True, "tunnels": 2}, {"mask": "heart"},
    *({"tiling": name, "mud": 30} for name in TILINGS)], ids=str)
def test_the_seed_chooses_the_tasks_of_any_maze(options):
    mazes = [MazeGenerator(20, 15, perfect=False, seed=seed, **options)
             .generate() for seed in (*range(8), 0)]
    *ends, again = map(check_tasks, mazes)
    assert len(set(ends)) > 4 and again == ends[0]


@pytest.mark.parametrize("tiling", ["square", "hex", "weave"])
@pytest.mark.parametrize("size", [(2, 1), (1, 3), (4, 1), (2, 2), (3, 2)])
def test_a_tiny_maze_sets_the_tasks_that_fit(tiling, size):
    for seed in range(12):
        start, goal = check_tasks(MazeGenerator(
            *size, perfect=True, seed=seed, tiling=tiling).generate())
        assert start != goal


def test_no_further_task_starts_in_a_closed_cell():
    maze = Maze.from_text("d7f\n\n0,0\n2,0\n")
    assert [task.ends for task in tasks_of(maze, None)] == [((0, 0), (2, 0))]
