"""A stroke is on disk, or the user has been told that it is not."""

import errno
import os
import random
import signal
import threading

import pytest

import mazegen
from gfx.bonus.build import hand_work, work_file
from gfx.bonus.export import snapshot
from gfx.keypress import KeyPress
from mazegen import Maze, MazeError
from tests.bonus.support.user import User

KEYS = ["space"] * 6 + ["left", "right", "up", "down", *"bbuuurr1m2p"]


class Disk:
    """A disk on which every write fails while it is full."""

    def __init__(self, monkeypatch):
        self.is_full = False
        monkeypatch.setattr(os, "fsync", self.fsync)

    def fsync(self, descriptor):
        if self.is_full:
            raise OSError(errno.ENOSPC, "No space left on device")


@pytest.fixture
def disk(monkeypatch):
    return Disk(monkeypatch)


def on_disk(folder):
    return sorted(path.read_text() for path in folder.iterdir()
                  if path.name != "maze.txt")


def on_screen(user):
    return user.controller.document.maze.to_text()


@pytest.mark.parametrize("seed", range(40))
def test_random_keys_while_writes_fail_at_random(tmp_path, disk, seed):
    dice = random.Random(seed)
    user = User(tmp_path, 6, 5, pattern=None)
    drawn = {}
    user.press("b")
    for _ in range(60):
        if dice.random() < 0.2:
            disk.is_full = not disk.is_full
        earlier = dict(drawn)
        user.press(dice.choice(KEYS))
        if number := user.controller.editor.shown.work_number:
            drawn[number] = on_screen(user)
        if drawn != earlier and drawn[number] not in on_disk(tmp_path):
            assert "not saved" in user.controller.message
            assert any("not saved" in line for line in user.told)
        if dice.random() < 0.3:
            user.wait(1)
            user.wait(0)
            assert disk.is_full or on_disk(tmp_path) == sorted(drawn.values())
    try:
        user.controller.close()
    except MazeError as error:
        assert disk.is_full and "hand work is lost" in str(error)
        assert "" not in on_disk(tmp_path)
    else:
        assert on_disk(tmp_path) == sorted(drawn.values())


def test_unsaved_work_outlasts_its_maze_and_is_saved_unasked(tmp_path, disk):
    user = User(tmp_path)
    disk.is_full = True
    user.press("b", "space")
    first = on_screen(user)
    for _ in range(3):
        user.wait(1)
    user.wait(0)
    assert on_disk(tmp_path) == [] and "saved to" not in user.reads()
    assert len(user.told) == 1 and "Error: not saved" in user.told[0]
    disk.is_full = False
    user.press("b", "1")
    assert user.viewer.busy, "the window would go to sleep"
    user.wait(1)
    user.wait(0)
    assert (tmp_path / "maze-edited.txt").read_text() == first
    assert "hand work is saved to" in user.reads()
    assert not user.viewer.busy
    user.press("b", "space")
    assert (tmp_path / "maze-edited-2.txt").read_text() == on_screen(user)
    user.press("b", "u", "u")
    assert on_screen(user) == first


def test_the_save_comes_before_the_verdict(tmp_path, monkeypatch):
    def analyse(maze):
        raise ImportError("the folder has been renamed")

    user = User(tmp_path)
    user.press("b")
    before = on_screen(user)
    monkeypatch.setattr(mazegen, "analyse", analyse)
    user.press("space")
    saved = Maze.from_text((tmp_path / "maze-edited.txt").read_text())
    assert saved.to_text() != before and saved.solution
    assert "has been renamed" in user.reads()


@pytest.mark.parametrize("module, slow, keys, names", [
    (work_file, "with_shortest_path", ["b", "space"],
     ["maze-edited-2.txt", "maze-edited.txt"]),
    (snapshot, "png_of_scene", ["e"], ["maze-2.png", "maze.png"])])
def test_two_runs_never_take_one_name(tmp_path, monkeypatch, module, slow,
                                      keys, names):
    users = [User(tmp_path, seed=seed) for seed in (1, 2)]
    both_have_begun, function = threading.Barrier(2), getattr(module, slow)

    def together(*arguments):
        both_have_begun.wait(30)
        return function(*arguments)

    monkeypatch.setattr(module, slow, together)
    for user in users:
        for key in keys:
            user.viewer.press(KeyPress(key, key))
    for user in users:
        user.wait(0)
    assert sorted(os.listdir(tmp_path)) == [*names, "maze.txt"]
    assert len({(tmp_path / name).read_bytes() for name in names}) == 2


def test_a_file_that_was_moved_away_keeps_its_name(tmp_path):
    user = User(tmp_path)
    user.press("b", "space", "1")
    (tmp_path / "maze-edited.txt").rename(tmp_path / "level.txt")
    user.press("space")
    second = on_screen(user)
    user.press("u", "u")
    assert (tmp_path / "maze-edited.txt").read_text() == on_screen(user)
    assert (tmp_path / "maze-edited-2.txt").read_text() == second


def test_a_failed_picture_leaves_no_file(tmp_path, disk):
    user = User(tmp_path)
    disk.is_full = True
    user.press("e")
    assert "cannot write" in user.reads() and on_disk(tmp_path) == []


@pytest.mark.parametrize("arguments", [
    dict(mud=30), dict(rooms=2), dict(arcade=True),
    dict(arcade=True, tunnels=1)])
def test_json_keeps_what_hex_digits_cannot(tmp_path, arguments):
    def parts(maze):
        return maze, maze.mud, maze.rooms, maze.house, maze.tunnels

    user = User(tmp_path, **arguments)
    user.press("b", *["up"] * 4)
    for keys in ["space"], ["left", "space"], ["u"], ["b", "1", "u"]:
        user.press(*keys)
        saved = Maze.from_text((tmp_path / "maze-edited.json").read_text())
        assert parts(saved) == parts(user.controller.document.maze)
    assert sorted(os.listdir(tmp_path)) == ["maze-edited.json", "maze.txt"]


@pytest.mark.skipif(not hasattr(signal, "alarm"), reason="it needs Unix")
def test_ctrl_c_does_not_cut_the_last_save_short(tmp_path, disk, monkeypatch):
    user = User(tmp_path)
    disk.is_full = True
    user.press("b", "space")
    alarms = []

    def fsync(descriptor):
        if len(alarms) == 1:
            raise KeyboardInterrupt
        assert alarms[-1] == 0

    monkeypatch.setattr(os, "fsync", fsync)
    monkeypatch.setattr(hand_work.signal, "alarm",
                        lambda seconds: alarms.append(seconds) or 2)
    with pytest.raises(KeyboardInterrupt):
        user.controller.close()
    assert on_disk(tmp_path) == [on_screen(user)] and alarms[-1] == 2
