"""A mode changes the view only as far as it must, and for as long."""

import json

import pytest

from tests.bonus.gfx.test_modes_on_tilings import in_a_terminal
from tests.bonus.support.user import User


@pytest.mark.parametrize("keys, shown", [
    ("b", True), ("bb", False), ("bb1p", False), ("bp", False), ("bk", False),
    ("b1b", False), ("bsb", False), ("sbb", False), ("2bb", True),
    ("2bp", True), ("2b2b", False), ("sb ", True)])
def test_the_path_is_as_it_was_before_building(tmp_path, keys, shown):
    user = User(tmp_path, seed=7)
    user.press(*["space" if key == " " else key for key in keys])
    assert user.controller.show_path == shown
    if keys.endswith("p"):
        assert user.controller.mode.saw_path == shown


@pytest.mark.parametrize("before", ["", "p", "b"])
def test_the_chase_in_a_small_terminal_shows_the_whole_maze(tmp_path, before):
    user = in_a_terminal(User(tmp_path, seed=7), 80, 24)
    whole = user.controller.camera.viewport
    user.press(*before)
    for key in "k1k":
        user.press(key)
        assert user.controller.camera.viewport == whole


@pytest.mark.parametrize("keys", ["kk", "pp", "bb", "bpkk", "p1p"])
def test_the_whole_maze_comes_back_after_a_close_up(tmp_path, keys):
    user = User(tmp_path, 100, 80)
    whole = user.controller.camera.viewport
    user.press(*keys[:-1])
    assert user.controller.camera.viewport.scale.pitch == 24
    user.press(keys[-1])
    assert user.controller.camera.viewport == whole


def test_the_users_own_zoom_stays(tmp_path):
    user = User(tmp_path, 100, 80)
    user.press("p", "+")
    chosen = user.controller.camera.viewport
    user.press("p")
    assert user.controller.camera.viewport == chosen


def test_the_panel_says_when_a_dragged_end_moves_the_mud(tmp_path):
    user = User(tmp_path, mud=30)
    maze = user.controller.document.maze
    user.drag(maze.exit, (19, 0))
    assert user.controller.document.maze.mud != maze.mud
    assert "the mud has moved" in user.reads()

    user = User(tmp_path, loaded=json.dumps(maze.to_dict()))
    user.drag(maze.exit, (19, 0))
    moved = user.controller.document.maze
    assert (moved.exit, moved.mud) == ((19, 0), maze.mud)
    assert "the mud has moved" not in user.reads()
