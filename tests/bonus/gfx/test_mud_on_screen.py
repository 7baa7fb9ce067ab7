"""The lesson with mud: on screen, in pictures, and in the marks."""

import csv

import networkx
import pytest
from PIL import Image

from gfx.bonus.scene.palette import Tile
from gfx.scene.palette import LOOKS
from mazegen import SOLVERS, TILINGS, MazeGenerator, read, solve
from tests.bonus.gfx.export.test_grades import RIGHT
from tests.bonus.gfx.test_tilings import pixel
from tests.support.pixels import shows_words
from tests.bonus.support.user import User

DIJKSTRA = """
import heapq
def solve(maze, start, goal):
    heap, seen = [(0, [start])], set()
    while heap:
        cost, way = heapq.heappop(heap)
        if way[-1] == goal:
            return way
        for other in set(maze.neighbours(way[-1])) - seen:
            seen.add(other)
            step = maze.cost([way[-1], other])
            assert step == (5 if other in maze.mud else 1)
            heapq.heappush(heap, (cost + step, way + [other]))
"""


def cells_with(user, tile, dx=0, dy=0):
    rows = user.viewer.picture().rows
    return {cell for cell in user.controller.document.maze.cells()
            for x, y in [pixel(user, cell)] if rows[y + dy][x + dx] == tile}


@pytest.mark.parametrize("tiling", TILINGS)
def test_mud_is_seen_bare_and_under_a_solvers_colours(tmp_path, tiling):
    user = User(tmp_path, 14, 11, tiling=tiling, mud=30)
    mud = user.controller.document.maze.mud
    assert cells_with(user, Tile.MUD) == mud
    user.press("s")
    user.wait(3.9)
    assert Tile.VISITED in b"".join(user.viewer.picture().rows)
    shown = cells_with(user, Tile.MUD, 9, 0) | cells_with(user, Tile.MUD)
    assert shown <= mud and len(mud - shown) <= 1  # One may be visited now.


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_lantern_hides_mud_that_was_not_seen(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling, mud=60)
    user.press("l")
    sight = user.controller.mode.walk.sight
    assert cells_with(user, Tile.MUD) == {
        cell for cell in user.controller.document.maze.mud
        if sight._seen[cell]}


def test_the_lesson_shows_each_solvers_way_and_its_cost(tmp_path):
    user = User(tmp_path, mud=30)
    maze = user.controller.document.maze
    user.controller.explorer.solver = "dijkstra"
    for key, solver in ("s", "dijkstra"), ("n", "bfs"), ("n", "astar"):
        search = solve(maze, solver)
        user.press(key)
        user.wait(10)
        assert f"{solver}: " in user.reads()
        assert f"cost {search.cost}" in user.reads()
        assert cells_with(user, Tile.PATH) == set(search.path[1:-1])
    user.press("2", "2")
    assert cells_with(user, Tile.PATH) == set(maze.path()[1:-1])
    user.press("c")
    table = [line.split() for line in user.reads().splitlines()]
    assert table[0][-1] == "cost"
    assert [row[-1] for row in table[1:10]] == [
        str(solve(maze, solver).cost or "none") for solver in SOLVERS]


def test_d_measures_the_cost_and_the_first_person_wades(tmp_path):
    user = User(tmp_path, mud=60)
    maze = user.controller.document.maze
    user.press("d")
    assert user.controller.explorer.heat_map.distance(maze.exit) == solve(
        maze, "dijkstra").cost
    user.press("v")
    user.controller.mode.walk.step_to(maze.path()[1])
    user.controller.mode.walk.step_to(maze.path()[2])
    user.wait(2)
    assert Tile.MUD in b"".join(user.viewer.picture().rows)


def test_the_menu_and_the_pictures_show_and_keep_the_mud(project):
    project.configure(MUD="30%")
    maze = MazeGenerator(20, 15, seed=42, mud=30).generate()
    menu = project.run("config.txt", "--terminal", "--export", "a.png",
                       "--export", "a.svg", typed=b"4\n",
                       env={"NO_COLOR": "1"}).stdout.splitlines()
    assert {(x, y) for x, y in maze.cells()
            if menu[2 * y + 1][4 * x + 2] == "m"} == maze.mud
    project.run("config.txt", "--no-display", "--export", "b.png", "--print")
    assert 'id="mud"' in (project.folder / "a.svg").read_text()
    with Image.open(project.folder / "a.png") as picture:
        assert LOOKS[Tile.MUD].rgb in [
            colour for _, colour in picture.convert("RGB").getcolors()]
    for name in "a.png", "b.png":
        assert read(project.folder / name).mud == maze.mud


@pytest.mark.parametrize("tiling", ["square", "hex"])
def test_a_solvers_gif_has_a_caption(project, tiling):
    project.configure(7, 6, MUD=30, TILING=tiling)
    project.run("config.txt", "--no-display", "--solver", "dijkstra",
                "--export", "a.gif")
    maze = read(project.folder / "a.gif")
    search = solve(maze, "dijkstra")
    with Image.open(project.folder / "a.gif") as gif:
        assert shows_words(gif.convert("RGB"), "dijkstra: 0 visits")
        gif.seek(gif.n_frames - 1)
        assert maze.mud and shows_words(gif.convert("RGB"), (
            f"dijkstra: {len(search.visited)} visits, {len(search.path) - 1} "
            f"steps, cost {search.cost}"))


def test_in_the_marks_mud_gives_cheapest_and_dearer(project):
    project.configure(MUD=30)
    (project.folder / "cheap.py").write_text(DIJKSTRA)
    (project.folder / "short.py").write_text(RIGHT)
    project.run("config.txt", "--plugin", "cheap.py", "--plugin", "short.py",
                "--export", "marks.csv")
    with open(project.folder / "marks.csv") as file:
        rows = {row["solver"]: row for row in csv.DictReader(file)}
    assert {name for name, row in rows.items() if row["result"] == "cheapest"
            } == {"dijkstra", "astar", "cheap"}
    cheap, short = rows["cheap"], rows["short"]
    assert cheap["cost"] == cheap["cheapest"] == short["cheapest"]
    assert int(short["cost"]) > int(cheap["cost"])
    assert short["steps"] == short["shortest"] and short["result"] == "dearer"


def wade(user, path):
    """Walk along some cells at once, and wait until the player has arrived."""
    for cell in path[1:]:
        user.controller.mode.walk.step_to(cell)
    while user.controller.mode.moving:
        user.wait(0.01)


@pytest.mark.parametrize("tiling", TILINGS)
def test_mud_counts_in_play(tmp_path, tiling):
    user = User(tmp_path, 12, 9, mud=50, perfect=False, tiling=tiling)
    maze = user.controller.document.maze
    path = maze.path()
    muddy = len(maze.mud.intersection(path))
    cost = len(path) - 1 + 4 * muddy
    graph = networkx.DiGraph(
        (cell, other, {"weight": 5 if other in maze.mud else 1})
        for cell in maze.cells() for other in maze.neighbours(cell))
    least = networkx.dijkstra_path_length(graph, maze.entry, maze.exit)
    user.press("p")
    assert muddy and f"cost 0, cheapest {least} " in user.reads()
    wade(user, path)
    assert f"\ncost {cost}, cheapest {least}\n" in user.reads()
    # However quick the keys are, the clock has the time of each muddy step.
    seconds = user.controller.mode.walk.seconds
    assert 0.45 * muddy <= seconds <= 0.45 * muddy + 0.1 * len(path)
    user.wait(10)
    assert user.controller.mode.walk.seconds == seconds
    user.press("1")
    assert "cost 0, cheapest " in user.reads()


def test_play_says_nothing_of_cost_without_mud(tmp_path):
    user = User(tmp_path)
    user.press("p")
    wade(user, user.controller.document.maze.path())
    assert "You found" in user.reads() and "cost" not in user.reads()
