"""Arcade boards and the chase, as a user of the viewer meets them."""

from random import Random

import pytest

from gfx.bonus.chase.chasing import Chasing
from gfx.bonus.explore.activity import find
from gfx.bonus.play.playing import Play
from gfx.bonus.scene import sprites
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.words import Figure
from gfx.bonus.controller.panel import ModePainter
from gfx.scene.palette import LOOKS
from gfx.window.hud import PANEL_DOTS
from tests.bonus.support.user import User
from tests.support.checker import check_arcade


@pytest.fixture
def user(tmp_path):
    return User(tmp_path, 21, 15, arcade=True, tunnels=1)


def run(user, seconds):
    for _ in range(round(seconds * 20)):
        user.wait(0.05)


def chase_of(user):
    return find(user.controller, Chasing).chase


def test_the_first_screen_mentions_the_chase(user):
    assert "K chase" in user.reads()


def test_the_key_line_says_that_down_turns_round(user):
    user.press("k", "v", "up")
    assert "Down  turn round" in user.reads() and "walk" not in user.reads()
    run(user, 0.1)
    before = chase_of(user).player.heading
    user.press("down")
    run(user, 0.1)
    assert chase_of(user).player.heading == -before


def test_the_legend_shows_the_sprites(user):
    user.press("k")
    keys = ModePainter(user.controller).panel()[0]
    assert [span.sprite for span in keys
            if isinstance(span, Figure)] == [sprites.PLAYER, sprites.SCARED]
    panel = user.pixels()[4 * 800 * (600 - 2 * PANEL_DOTS):]
    # Each sprite has all its dots, and a dot has four pixels.
    for tile, sprite in ((Tile.PLAYER, sprites.PLAYER),
                         (Tile.SCARED, sprites.SCARED)):
        assert panel.count(bytes([*LOOKS[tile].rgb[::-1], 255])) == (
            4 * "".join(sprite).count("#"))


def test_new_mazes_history_and_resizing_stay_arcade_boards(user):
    first = user.path.read_text()
    for key in "1", "page up", "page down", "page down":
        before = user.path.read_text()
        user.press(key)
        assert user.path.read_text() != before
        assert user.controller.document.maze.house == check_arcade(
            user.path.read_text())
        assert user.controller.document.maze.tunnels
    user.press(*"uuuu")
    assert user.path.read_text() == first
    user.press("m")
    user.file().check(perfect=True)
    user.press("m")
    check_arcade(user.path.read_text())


def test_resizing_stops_at_the_smallest_board(user):
    user.press(*["page down"] * 6)
    assert "no arcade board is smaller than 9x7" in user.reads()


def test_the_generation_ends_with_the_board(user):
    board = user.sees()
    user.press("g")
    first, *_, last = user.watch()
    assert first != last == board


def test_a_walk_goes_through_a_tunnel(tmp_path):
    user = User(tmp_path, 21, 15, arcade=True, tunnels=1, entry=(0, 7))
    user.press("p", "left")
    run(user, 1)
    assert find(user.controller, Play).pose.cell == (20, 7)


def test_a_perfect_maze_says_to_press_m(tmp_path):
    user = User(tmp_path, perfect=True)
    user.press("k")
    assert "press M" in user.reads() and not find(user.controller, Chasing)
    user.press("m", "k")
    assert "score 0" in user.reads()


@pytest.mark.parametrize("view", [[], ["v"]])
def test_the_picture_moves_only_while_the_game_runs(user, view):
    user.press("k", *view)
    waiting = user.pixels()
    run(user, 1)
    assert user.pixels() == waiting and not user.controller.mode.moving
    user.press("up" if view else "left")
    run(user, 0.5)
    assert chase_of(user).score and user.pixels() != waiting
    user.press("space")
    paused = user.pixels()
    run(user, 1)
    assert user.pixels() == paused and "paused" in user.reads()
    user.press("k")
    assert not find(user.controller, Chasing)


def test_a_ghost_ahead_is_seen_in_the_first_person(user):
    user.press("k", "v")
    ghost = chase_of(user).ghosts[0]
    ghost.cell = 8, 8
    user.wait(0)
    seen = [row[:500] for row in user.viewer.picture().rows]  # Not the map.
    assert b"".join(seen).count(Tile.HUNTER) > 1000


@pytest.mark.parametrize("side", [4, 8, 11, 30])
def test_each_figure_has_its_own_shape(side):
    assert len({tuple(sprites.spans(sprite, Tile.PLAYER, side)) for sprite in
                (*sprites.GHOSTS, sprites.PLAYER, sprites.SCARED)}) == 6


def test_a_cleared_board_brings_the_next_maze_and_level(user):
    before = user.path.read_text()
    user.press("k", "left")
    chase_of(user).pellets &= {(9, 8)}
    run(user, 0.5)
    assert "Board cleared!" in user.reads()
    run(user, 2)
    assert "level 2" in user.reads() and "score 10" in user.reads()
    assert user.path.read_text() != before


def test_after_the_last_life_a_new_maze_starts_afresh(user):
    user.press("k")
    for _ in range(3):
        user.press("left")
        while chase_of(user).running:
            user.wait(0.1)
    assert "Caught!" in user.reads()
    user.press("1")
    assert (chase_of(user).lives, chase_of(user).score) == (3, 0)


def test_the_line_on_stderr_makes_the_board_again(project):
    line = project.run("config.txt", "--no-display", "--set", "ARCADE=true",
                       "TUNNELS=2", "SEED=").stderr.strip()
    assert "ARCADE=True TUNNELS=2" in line
    first = project.output.read_text()
    project.run("config.txt", "--no-display", "--set", *line.split())
    assert project.output.read_text() == first and check_arcade(first)


@pytest.mark.parametrize("keys", [dict(arcade=True, tunnels=3),
                                  dict(mask="heart", entry="auto")])
def test_any_keys_during_a_chase_can_be_painted(tmp_path, keys):
    user, random = User(tmp_path, 13, 9, **keys), Random(1)
    user.press("k")
    for _ in range(150):
        user.press(random.choice(["up", "down", "left", "right"] * 4
                                 + list("vvv2+-l1u") + ["space"]))
        if not find(user.controller, Chasing):
            user.press("k")
        run(user, 0.3)
        assert len(user.viewer.picture().rows) > 400
