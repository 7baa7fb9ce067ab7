"""The window's modes and keys, with no display and a clock of our own."""

import sys
import threading

import pytest

from gfx.board import SHADES, ViewState
from gfx.controller import Controller, MazeFile, generator_like, save
from gfx.minilibx.protocol import Image, KeyPress
from gfx.window import keys, screen
from gfx.window.canvas import Canvas
from gfx.window.explorer import Explorer
from mazegen import ALGORITHMS, Maze, MazeGenerator, analyse, drawable
from tests import checker
from tests.test_painter import marks

ARROWS = {"N": "up", "E": "right", "S": "down", "W": "left"}


class User:
    def __init__(self, folder, *size, loaded=None, **arguments):
        self.now, self.path = 0.0, folder / "maze.txt"
        file = MazeFile(str(self.path), (), is_loaded=bool(loaded))
        if loaded:
            self.path.write_text(loaded)
            maze = Maze.from_text(loaded)
            generator = generator_like(maze, analyse(maze), None)
            maze, view = drawable(maze), ViewState()
        else:
            generator = MazeGenerator(*size or (20, 15), seed=1, **arguments)
            view = ViewState(spec=generator.spec)
            save(maze := generator.generate(), file)
        self.explorer = Explorer(
            Controller(maze, len(maze.solution), generator, file, view),
            screen.maze_area((800, 600)), lambda: self.now)

    def press(self, *pressed):
        for key in pressed:
            keys.press(self.explorer, KeyPress(key))
            self.explorer.collect(30)

    def file(self):
        return checker.MazeFile(self.path.read_text())

    def sees(self):
        sketch, shown_as = self.explorer.frame()
        return marks(sketch.board(), shown_as)

    def pixels(self):
        buffer = bytearray(4 * 800 * 600)
        screen.paint(Canvas(Image(memoryview(buffer), 800, 600, 3200, "BGRA")),
                     self.explorer)
        assert 0 not in buffer[3::4], "a pixel was left unpainted"
        return buffer

    def watch(self):
        frames = []
        while self.explorer.animating:
            frames.append(self.sees())
            self.now += 0.04
        assert 2 < self.now < 6
        return frames


def where(rows, wanted):
    return {(x, y) for y, row in enumerate(rows)
            for x, mark in enumerate(row) if mark in wanted}


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_the_replay_carves_the_maze_of_the_file(tmp_path, algorithm):
    user = User(tmp_path, algorithm=algorithm)
    user.press("g")
    *frames, last = user.watch()
    carved = [where(frame, " *") for frame in frames]
    final = where(user.file().board(), " ")
    assert not carved[0] and carved[-1] == final
    assert all(a <= b and len(b - a) < 20 for a, b in zip(carved, carved[1:]))
    assert last == user.file().board()


def test_the_search_floods_by_distance_then_draws_the_path(tmp_path):
    user = User(tmp_path)
    user.press("s")
    frames, file = user.watch(), user.file()
    distances = file.distances()
    reaches = []
    for frame in frames:
        flooded = {(x // 2, y // 2) for x, y in where(frame, "~*.S")
                   if x % 2 and y % 2}
        if "." not in "".join(frame):
            reaches.append(max(map(distances.get, flooded)))
            assert flooded | {file.exit} == {file.exit} | {
                cell for cell, far in distances.items() if far <= reaches[-1]}
    assert reaches == sorted(reaches) and len(set(reaches)) > 20
    drawn = [len(where(frame, ".")) for frame in frames]
    assert drawn == sorted(drawn) and len(set(drawn)) > 20
    assert frames[-1] == file.board(show_path=True)


@pytest.mark.parametrize("animation", "gs")
def test_an_animation_gives_way_to_any_key(tmp_path, animation):
    user = User(tmp_path)
    user.press(animation, "z")
    assert user.sees() == user.file().board(show_path=animation == "s")


@pytest.mark.parametrize("mode", "gdph")
def test_the_digits_keep_their_meaning_in_every_mode(tmp_path, mode):
    user = User(tmp_path)
    before = user.path.read_text()
    user.press(mode, "1")
    assert user.path.read_text() != before
    assert where(user.sees(), "#") == where(user.file().board(), "#")
    user.press(mode, "2", mode, "3")
    assert user.explorer.controller.view == ViewState(True, 1)
    user.press(mode, "escape")
    assert user.explorer.quitting


def test_the_heat_map_grows_with_distance_and_follows_a_new_maze(tmp_path):
    user = User(tmp_path)
    user.press("d", "1")
    rows, file = user.explorer.frame().sketch.board().rows, user.file()
    distances = file.distances()
    shades = [rows[2 * y + 1][2 * x + 1]
              for x, y in sorted(distances, key=distances.get)
              if (x, y) not in (file.entry, file.exit)]
    assert shades == sorted(shades) and set(shades) <= set(SHADES)
    assert shades[-1] - shades[0] > 200
    user.press("d")
    assert user.sees() == file.board()


def test_play(tmp_path):
    user = User(tmp_path)
    path = user.file().path
    back = {"E": "left", "S": "up"}[path[0]]
    user.press("p", "up", "left")
    assert user.explorer.walk.trail == ((0, 0),)
    user.press(ARROWS[path[0]], back, *map(ARROWS.get, path))
    assert user.explorer.message == (
        f"out in {len(path) + 2} steps; the shortest path takes {len(path)}")
    walk = user.explorer.walk
    board = user.explorer.frame().sketch.board().with_trail(walk.trail)
    assert marks(board) == [row.replace(".", "t").replace("E", "P")
                            for row in user.file().board(True)]
    user.press(*ARROWS.values())
    assert user.explorer.walk == walk
    user.press("p")
    assert user.explorer.walk is None and user.sees() == user.file().board()


def test_the_view_follows_the_player(tmp_path):
    user = User(tmp_path, 300, 300)
    user.press("p")
    for letter in user.file().path:
        user.press(ARROWS[letter])
        viewport = user.explorer.viewport
        x, y = viewport.pixel_of(user.explorer.walk.player)
        assert 0 < x < viewport.area[0] and 0 < y < viewport.area[1]
    assert viewport.scale.pitch >= 12


def test_a_and_m_change_the_file_and_stay_changed(tmp_path):
    user = User(tmp_path)
    user.press("m")
    for algorithm in ALGORITHMS[1:] + ALGORITHMS[:1]:
        user.press("a", "1")
        seed = user.explorer.controller.maze.seed
        assert user.path.read_text() == MazeGenerator(
            20, 15, perfect=True, seed=seed,
            algorithm=algorithm).generate().to_text()


@pytest.mark.parametrize("loaded, key, words", [
    (checker.EXAMPLE, "g", "loaded file"), ("d7\n", "m", "too small"),
    ("d7\n", "p", "no entry"), ("d7\n", "s", "no entry"),
    ("d7\n", "d", "no entry"), ("f\n", "a", "single cell")])
def test_a_key_that_cannot_act_says_why(tmp_path, loaded, key, words):
    user = User(tmp_path, loaded=loaded)
    before = user.sees()
    user.press(key)
    assert words in user.explorer.message and user.sees() == before


@pytest.mark.parametrize("loaded", [
    "f\n\n0,0\n0,0\nN\n", "00\n00\n\n1,1\n5,5\nXX\n",
    "d7\nd7\n\n0,0\n1,1\nES\n", "ff\n\n0,0\n1,0\nE\n", "953b\n"])
def test_every_key_on_a_faulty_file(tmp_path, loaded):
    user = User(tmp_path, loaded=loaded)
    for key in reversed(keys.KEYS):
        for name in key.moves:
            user.press(name)
            user.now += 1.5
            user.pixels()
    assert user.path.read_text() == loaded


def test_e_never_replaces_a_picture(tmp_path):
    user = User(tmp_path)
    user.press("e", "2", "e")
    assert (tmp_path / "maze.png").read_bytes() != (
        tmp_path / "maze-2.png").read_bytes()
    assert user.explorer.message.endswith("maze-2.png")


def test_e_without_pillow(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    user = User(tmp_path)
    user.press("e")
    assert "Pillow" in user.explorer.message


def test_a_failed_write_keeps_the_maze_and_its_mode(tmp_path):
    user = User(tmp_path)
    before = user.sees()
    user.path.unlink()
    user.path.mkdir()
    user.press("m")
    assert "cannot write" in user.explorer.message and user.sees() == before
    assert not user.explorer.controller.generator.perfect


def test_long_work_shows_progress_and_writes_last(tmp_path, monkeypatch):
    user = User(tmp_path)
    release, draft = threading.Event(), Controller.draft
    monkeypatch.setattr(Controller, "draft", lambda *arguments, **changes: (
        release.wait(30) and draft(*arguments, **changes)))
    before, calm = user.path.read_text(), user.pixels()
    keys.press(user.explorer, KeyPress("1"))
    assert user.pixels() == calm
    user.now += 0.6
    assert user.pixels() != calm
    keys.press(user.explorer, KeyPress("a"))
    assert user.explorer.message == "still generating"
    release.set()
    assert user.explorer.task.wait(30) and user.path.read_text() == before
    user.explorer.collect(0)
    assert user.path.read_text() != before


def test_a_message_of_any_length_stays_in_the_panel(tmp_path):
    user = User(tmp_path)
    calm = user.pixels()
    user.explorer.message = "W\u00e9\x1b" * 2000
    assert user.pixels() != calm and user.pixels()[:-3200 * 30] == (
        calm[:-3200 * 30])


def test_no_two_keys_share_a_name():
    names = [name for key in keys.KEYS for name in key.moves]
    assert len(names) == len(set(names))
