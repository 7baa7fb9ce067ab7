"""Play, from above and in the first person."""

import pytest

from gfx.bonus.first_person import lighting
from gfx.bonus.scene.palette import Tile
from gfx.keypress import KeyPress
from mazegen import solve
from tests.support.checker import MOVES, distances_in
from tests.bonus.support.user import ARROWS, User, cells, marks


def rest(user):
    while user.controller.mode.moving:
        user.wait(0.05)


def player(user):
    rest(user)
    return user.controller.mode.walk.cell


def turns_and_steps(path, heading):
    """The first person's keys along a path."""
    for letter in path:
        turn = ("NESW".index(letter) - heading) % 4
        yield from [[], ["right"], ["right"] * 2, ["left"]][turn] + ["up"]
        heading += turn


@pytest.mark.parametrize("keys", [ARROWS, dict(zip("NESW", "wdsa"))])
def test_a_walk_to_the_banner(tmp_path, keys):
    user = User(tmp_path)
    before, path = user.path.read_text(), user.file().path
    user.press("p", keys["N"], keys["W"])
    user.wait(100)
    assert cells(user.sees(), "Pt") == {(0, 0)} and "0:00" in user.reads()
    user.press(keys[path[0]], keys[{"E": "W", "S": "N"}[path[0]]])
    user.wait(61.25)
    user.press(*map(keys.get, path), *keys.values())
    rest(user)
    user.wait(30)
    assert (f"time 1:01.2\n{len(path) + 2} steps, shortest {len(path)}\n"
            "path never shown") in user.reads()
    assert user.sees() == [row.replace(".", "t").replace("E", "P")
                           for row in user.file().board(True)]
    user.press("p")
    assert user.sees() == user.file().board()
    assert user.path.read_text() == before


def test_the_banner_remembers_a_look_at_the_path(tmp_path):
    user = User(tmp_path)
    user.press("p", "2", "2", *map(ARROWS.get, user.file().path))
    rest(user)
    assert "path shown" in user.reads()
    user.press("1")
    assert player(user) == (0, 0) and "You found the exit" not in user.reads()


def test_the_player_glides_and_then_only_the_clock_is_painted(tmp_path):
    user = User(tmp_path)
    user.press("p")
    user.wait(50)
    user.press(ARROWS[user.file().path[0]])
    user.wait(0.04)
    assert 0.2 < sum(user.controller.mode.walk.pose[:2]) < 0.8
    rest(user)
    assert not user.viewer.busy and 0.8 < user.viewer.next_tick < 1
    assert [user.wait(0.5).name for _ in range(3)] == [
        "NOTHING", "WORDS", "NOTHING"]


def test_a_held_key_stops_when_it_is_let_go(tmp_path):
    user = User(tmp_path, 40, 1, perfect=True)
    user.press("v", *[KeyPress("up", repeat=True)] * 20)
    assert player(user) == (2, 0)


@pytest.mark.parametrize("perfect", [True, False])
def test_space_runs_to_the_next_fork(tmp_path, perfect):
    user = User(tmp_path, 30, 20, perfect=perfect)
    file = user.file()
    way, presses = file.walk(), 0
    user.press("p")
    while (at := way.index(player(user))) < len(way) - 1:
        user.press(ARROWS[file.path[at]])
        if len(file.ways[player(user)]) == 2:
            user.press("space")
        presses += 1
        assert player(user) == next(
            cell for cell in way[at + 1:]
            if len(file.ways[cell]) > 2 or cell == file.exit)
    assert user.controller.mode.walk.steps == len(file.path) > 2 * presses
    assert cells(user.sees(), "StP") == set(way)


@pytest.mark.parametrize("loaded, keys, cell", [
    ("d57f\n\n1,0\n3,0\n", ["space", "space"], (0, 0)),
    ("93f\nc6f\n\n0,0\n2,0\n", ["space"], (0, 0)),
    ("fb\nd2\nfe\n\n0,1\n0,0\n", ["space", "space"], (1, 1)),
    ("ff\n\n0,0\n1,0\n", ["space"], (0, 0))],
    ids=["dead end", "ring", "fork ahead", "shut in"])
def test_where_a_run_ends(tmp_path, loaded, keys, cell):
    user = User(tmp_path, loaded=loaded)
    user.press("p", *keys)
    assert player(user) == cell


def test_the_view_follows_the_player(tmp_path):
    user = User(tmp_path, 300, 300)
    user.press("p")
    for letter in user.file().path:
        user.press(ARROWS[letter])
        user.wait(0.03)
        viewport = user.controller.camera.viewport
        x, y = viewport.pixel_of(user.controller.mode.walk.pose[:2])
        assert 0 < x < viewport.area[0] and 0 < y < viewport.area[1]
    assert viewport.scale.pitch >= 12


def test_the_lantern_shows_what_has_been_in_a_straight_line(tmp_path):
    user = User(tmp_path)
    file, seen = user.file(), set()
    user.press("l")
    for letter, cell in zip(file.path, file.walk()):
        for dx, dy, _ in MOVES.values():
            x, y = cell
            while seen.add((x, y)) or (x + dx, y + dy) in file.ways[x, y]:
                x, y = x + dx, y + dy
        assert set(file.bits) - cells(user.sees(), "_") == seen | {file.exit}
        user.press(ARROWS[letter])
        rest(user)
    assert not cells(user.sees(), "_"), "winning lights the whole maze"
    user.press("1")
    assert cells(user.sees(), "_"), "the lantern stays for the next maze"
    user.press("l")
    assert not cells(user.sees(), "_")


def test_the_first_person_walks_turns_and_comes_back_to_above(tmp_path):
    user = User(tmp_path)
    file = user.file()
    user.press("v")
    keys = list(turns_and_steps(file.path, user.controller.mode.walk.heading))
    user.press(*keys[:-1], "down")
    assert player(user) in (file.walk()[-2], *file.ways[file.walk()[-2]])
    user.press("v", "p", "v", *keys)
    assert player(user) == file.exit and "You found the exit" in user.reads()
    user.press("v")
    assert cells(user.sees(), "P") == {file.exit}
    assert len(set(b"".join(user.viewer.picture().rows))) < 10


def test_down_steps_back_without_turning(tmp_path):
    user = User(tmp_path, 5, 1, perfect=True)
    user.press("v", "up", "up", "down", "up")
    assert player(user) == (2, 0)


def test_2_shows_the_way_from_wherever_the_player_is(tmp_path):
    user = User(tmp_path, perfect=True, algorithm="prim")
    file = user.file()
    far = distances_in(file.ways, file.exit)
    astray = solve(user.controller.document.maze, goal=(0, 14)).letters
    user.press("p", *map(ARROWS.get, astray), "v", "2", "right", "right")
    cell = player(user)
    user.wait(0)
    view = user.controller.mode.view()
    way = cells(marks(view.map._replace(marks=[])), ".")
    assert cell not in file.walk() and cell in way
    assert sorted(map(far.get, way)) == list(range(far[cell] + 1))
    on_floor = set(range(lighting.PATH.first, sum(lighting.PATH)))
    shown = []
    for _ in range(2):
        tiles = set(b"".join(user.viewer.picture().rows))
        shown.append((Tile.PATH in tiles, bool(on_floor & tiles)))
        assert Tile.HEADING in tiles
        user.press("2")
    assert shown == [(True, True), (False, False)]


def test_the_first_person_names_its_keys_and_zooms_its_map(tmp_path):
    user = User(tmp_path)
    user.press("v")
    assert "Left Right  turn" in user.reads()
    assert "V  from above" in user.reads()
    viewport, sizes = user.controller.camera.viewport, []
    for key in "+", "+", "-":
        user.press(key)
        sizes.append(b"".join(user.viewer.picture().rows).count(Tile.PLAYER))
    assert sizes[0] == sizes[2] < sizes[1]
    assert user.controller.camera.viewport == viewport
