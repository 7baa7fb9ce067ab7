"""Building, the lantern, the chase and the keys, on the other tilings."""

import json
from cmath import phase
from itertools import pairwise
from math import tau

import pytest

from gfx.bonus.build.cursor import facing
from gfx.bonus.controller.viewer import Viewer
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import Tile
from gfx.bonus.tui.medium import BLOCKS
from gfx.keypress import KeyPress
from mazegen import Maze, MazeError, MazeGenerator, analyse
from tests.bonus.gfx.test_tilings import each_tiling, file_of, pixel, screen
from tests.bonus.support.players import EIGHT_KEYS
from tests.bonus.support.tiled_pixels import TILINGS, TiledFile
from tests.bonus.support.user import User

KEYS = "right", "c", "down", "z", "left", "q", "up", "e"


def bridges(file):
    return {((a[0] + b[0]) // 2, (a[1] + b[1]) // 2)
            for a, b in map(tuple, file.passages) if file.tiling == "weave"
            and abs(file.centre(a) - file.centre(b)) == 2}


def inner_walls(file):
    return sorted(wall for wall in file.touching()
                  if bridges(file).isdisjoint(wall)
                  and not {file.entry, file.exit} & set(wall))


def click_between(user, cell, other):
    (x, y), (other_x, other_y) = pixel(user, cell), pixel(user, other)
    point = (x + other_x) // 2, (y + other_y) // 2
    user.viewer.pointer.grab(point)
    user.viewer.pointer.drop(point)
    user.wait(0)


def edited(user):
    return TiledFile(user.path.with_name("maze-edited.json").read_text())


def tile_at(user, cell):
    x, y = pixel(user, cell)
    return user.viewer.picture().rows[y][x]


def middle(user, cell):
    """The pixel that holds a cell's exact centre.

    ``pixel`` rounds twice, so it can miss a dot that is three pixels wide.
    """
    viewport = user.controller.camera.viewport
    scale = viewport.scale
    place = user.controller.document.chart.place_of(cell)
    return [int(start + (at + 0.5) * scale.magnification + scale.wall / 2)
            for start, at in zip(viewport.origin, place)]


def in_a_terminal(user, columns, lines):
    user.viewer = Viewer(user.controller, BLOCKS)
    user.viewer.resize((columns, 2 * (lines - 3)))
    return user


@each_tiling
def test_with_wall_changes_one_wall_and_the_file_comes_back(tiling):
    maze = MazeGenerator(7, 7, seed=2, tiling=tiling).generate()
    file = TiledFile(maze.to_text())
    for cell, other in file.touching():
        is_open = {cell, other} in file.passages
        if bridges(file) & {cell, other}:
            with pytest.raises(MazeError, match="bridge"):
                maze.with_wall(cell, other, closed=is_open)
            continue
        changed = maze.with_wall(cell, other, closed=is_open)
        assert changed == maze.with_wall(other, cell, is_open)
        assert TiledFile(changed.to_text()).passages ^ file.passages == {
            frozenset((cell, other))}
        assert changed.path()[1:] == changed.route(maze.entry, maze.exit)[1:]
        assert Maze.from_text(changed.to_text()) == changed


@pytest.mark.parametrize("tiling", ["square", *TILINGS])
def test_with_wall_refuses_what_is_no_inner_wall(tiling):
    maze = MazeGenerator(6, 6, seed=2, tiling=tiling).generate()
    x, y = maze.exit
    beyond = (x, y + 1) if tiling == "round" else (x + 1, y)
    for cell, other, words in [((0, 0), (2, 2), "no wall between"),
                               ((0, 0), (0, 0), "no wall between"),
                               ((0, 0), (0.5, 1), "whole numbers"),
                               (maze.exit, beyond, "border")]:
        with pytest.raises(MazeError, match=words):
            maze.with_wall(cell, other, closed=False)


@each_tiling
def test_a_maze_with_a_walled_in_entry_comes_back(tiling):
    maze = MazeGenerator(6, 6, seed=2, tiling=tiling).generate()
    for other in maze.neighbours(maze.entry):
        maze = maze.with_wall(maze.entry, other)
    again = Maze.from_text(maze.to_text())
    assert (again, again.path()[1:]) == (maze, [])
    assert analyse(again).solution_length is None


@each_tiling
def test_clicks_are_saved_checked_and_undone(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling, perfect=True)
    first = file_of(user)
    closed = [wall for wall in inner_walls(first)
              if set(wall) not in first.passages][::17][:3]
    user.press("b")
    for count, wall in enumerate(closed, 1):
        click_between(user, *wall)
        assert edited(user).passages - first.passages == set(
            map(frozenset, closed[:count]))
        assert f"{count} loop" in user.reads()
    user.press("u")
    assert len(edited(user).passages - first.passages) == 2
    user.press("r", "b")
    assert edited(user).is_shown(screen(user), False)
    user.press("2")
    assert edited(user).is_shown(screen(user), True)
    assert user.saved() == first.text
    user.press("u")
    assert user.controller.document.maze.to_text() == first.text


@each_tiling
def test_every_wall_of_every_cell_has_a_key(tiling):
    maze = MazeGenerator(14, 14, tiling=tiling).generate()
    chart = chart_of(maze)
    for cell, other in TiledFile(maze.to_text()).touching():
        for here, there in (cell, other), (other, cell):
            assert there in [facing(chart, here, key).beyond
                             for key in EIGHT_KEYS]


def test_the_keys_aim_step_and_change_a_wall(tmp_path):
    user = User(tmp_path, 7, 7, tiling="hex")
    user.press("b", "q", "q", "z", "space")  # It starts at 3,3.
    assert edited(user).passages ^ file_of(user).passages == {
        frozenset([(3, 2), (2, 3)])}


def test_building_leaves_a_bridge_alone(tmp_path):
    user = User(tmp_path, tiling="weave")
    x, y = min(bridges(file_of(user)))
    user.press("b")
    for other in (x + 1, y), (x, y + 1):
        click_between(user, (x, y), other)
        assert "a bridge stays as it is" in user.reads()
    assert not user.controller.explorer.hand_work.file


def test_hand_work_on_a_loaded_file_goes_beside_it(project):
    maze = MazeGenerator(9, 9, seed=1, tiling="hex").generate()
    user = User(project.folder, loaded=maze.to_text())
    user.press("b", "space")
    assert json.loads(edited(user).text)["seed"] is None
    assert project.run("--load", "maze-edited.json",
                       "--no-display").returncode == 0


def in_line(file, start):
    """The cells along straight corridors, worked out from their places."""
    def follow(cell, direction):
        for other in file.ways(cell):
            offset = file.centre(other) - file.centre(cell)
            if abs(phase(offset / direction)) < 0.6:
                yield other
                yield from follow(other, direction)

    count = 4 if file.tiling == "weave" else 6
    return {start, *(cell for turn in range(count)
                     for cell in follow(start, 1j ** (4 * turn / count)))}


@pytest.mark.parametrize("tiling", ["hex", "triangle", "weave"])
def test_the_lantern_shows_straight_lines(tmp_path, tiling):
    user = User(tmp_path, 12, 9, tiling=tiling, pattern=None)
    file, seen = file_of(user), set()
    user.press("l")
    for cell in file.path[:-1]:
        if cell != file.entry:
            user.controller.mode.walk.step_to(cell)
            user.wait(1)
        seen |= in_line(file, cell)
        rows = user.viewer.picture().rows
        shown = {each for each in file.cells
                 for x, y in [pixel(user, each)] if rows[y][x] != Tile.BLANK}
        assert seen <= shown <= seen | bridges(file) | {file.exit}
    assert len(seen) < len(file.cells)


def test_the_lantern_shows_round_a_ring(tmp_path):
    maze = MazeGenerator(8, 8, seed=1, tiling="round", entry=(0, 3)).generate()
    for x in range(24):
        maze = maze.with_wall((x, 3), ((x + 1) % 24, 3), closed=x in (9, 20))
    user = User(tmp_path, loaded=maze.to_text())
    user.press("l")
    assert [x for x in range(24) if tile_at(user, (x, 3)) != Tile.BLANK] == [
        *range(10), 21, 22, 23]


@each_tiling
def test_the_chase_shows_its_pellets_and_eats_them(tmp_path, tiling):
    user = User(tmp_path, tiling=tiling)
    user.press("k")
    chase = user.controller.mode.chase
    before = set(chase.pellets)
    for key in KEYS:
        user.press(key)
        for _ in range(3):
            user.wait(0.1)
    assert "Q E Z C  diagonally" in user.reads() and chase.pellets < before
    rows = user.viewer.picture().rows
    near = {cell for runner in (chase.player, *chase.ghosts)
            for cell in (runner.cell, runner.ahead)}
    assert {cell for cell in before - near for x, y in [middle(user, cell)]
            if rows[y][x] == Tile.PELLET} == chase.pellets - near
    assert {Tile.PLAYER, Tile.HEADING} <= set(b"".join(rows))


def test_one_key_a_step_follows_the_shortest_way_on_hexagons(tmp_path):
    for seed in range(10):
        user = User(tmp_path, tiling="hex", seed=seed)
        file = file_of(user)
        user.press("p")
        for cell, other in pairwise(file.path):
            eighths = phase(file.centre(other) - file.centre(cell)) / tau * 8
            key = KEYS[round(eighths) % 8]
            # The letter is another on this keyboard, but the place counts.
            user.press(KeyPress("k" if len(key) == 1 else key, key))
        user.wait(60)
        assert f"{len(file.path) - 1} steps, shortest" in user.reads()


def test_on_squares_the_diagonal_keys_keep_their_meanings(tmp_path):
    user = User(tmp_path)
    user.press("p", "c")
    assert "dead-end-filling" in user.reads()


@pytest.mark.parametrize("height", range(7, 24))
def test_x_puts_the_42_on_an_odd_row_of_hexagons(tmp_path, height):
    user = User(tmp_path, 20, height)
    user.press("x")
    assert min(y for _, y in user.controller.document.maze.pattern) % 2 == 1


@pytest.mark.parametrize("size", [(80, 24), (160, 48), (100, 30)])
def test_in_a_terminal_x_makes_mazes_that_are_seen_whole(tmp_path, size):
    user = in_a_terminal(User(tmp_path), *size)
    for key in "xxxxuuurr":
        user.press(key)
        view = user.controller.camera.viewport
        assert view.scale.pitch >= 6 and "+ shows walls" not in user.reads()
        assert all(0 <= start and start + length <= room for start, length,
                   room in zip(view.origin, view.extent, view.area))


@each_tiling
def test_a_terminal_shows_a_larger_maze_as_an_overview(tmp_path, tiling):
    user = in_a_terminal(User(tmp_path, tiling=tiling), 80, 24)
    user.press("2")
    while user.controller.camera.viewport.scale.pitch < 6:
        tiles = set(b"".join(user.viewer.picture().rows))
        assert Tile.GRAIN in tiles and Tile.WALL not in tiles
        assert "+ shows walls" in user.reads()
        user.press("+")
    assert Tile.WALL in b"".join(user.viewer.picture().rows)
    user.press("f")
    assert {Tile.ENTRY, Tile.EXIT, Tile.PATH} <= set(
        b"".join(user.viewer.picture().rows))


@pytest.mark.parametrize("key", "gpb")
def test_a_solvers_words_go_when_something_else_starts(tmp_path, key):
    user = User(tmp_path)
    user.press("s", key)
    assert "bfs" not in user.reads()


def test_the_opening_hint_names_x(tmp_path):
    assert "X next tiling" in User(tmp_path).reads()
