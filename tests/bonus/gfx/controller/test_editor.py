"""History, sizes and dragged ends: the screen is always the file."""

import gc
import shlex
from itertools import product

import pytest

from gfx.bonus.controller.document import Document
from gfx.bonus.scene.palette import Tile
from mazegen.bonus.config.loading import Config
from tests.support.checker import EXAMPLE
from tests.bonus.support.user import User, cells, positions

CONFIG = b"OUTPUT_FILE=a\n"


def in_step(user):
    """Return the file's text, which the screen and the last line agree on."""
    assert user.sees() == user.file().board()
    config = Config("c", pytest.fail, shlex.split(user.told[-1]), CONFIG)
    assert config.generator.generate().to_text() == user.path.read_text()
    return user.path.read_text()


def test_back_and_forward(tmp_path):
    user = User(tmp_path)
    texts = [user.path.read_text()]
    for key in "1", "a", "page up", "m", "page down":
        user.press(key)
        texts.append(in_step(user))
    assert len(set(texts)) == 6
    for key, text in zip(["u", "backspace"] * 3, texts[-2::-1] + texts[:1]):
        user.press(key)
        assert in_step(user) == text
    assert "no earlier maze" in user.reads()
    for text in texts[1:] + texts[-1:]:
        user.press("r")
        assert in_step(user) == text
    user.press("u", "u", "u", "u", "u", "1", "r")
    assert in_step(user) not in texts and "no later maze" in user.reads()
    user.press("u")
    assert in_step(user) == texts[0]


def test_a_deep_history_keeps_no_maze(tmp_path):
    user = User(tmp_path, 4, 3)
    first = user.path.read_text()
    gc.collect()
    before = sum(type(each) is Document for each in gc.get_objects())
    user.press(*"1" * 120)
    gc.collect()
    assert sum(type(each) is Document for each in gc.get_objects()) == before
    user.press(*"u" * 120)
    assert user.path.read_text() == first


@pytest.mark.parametrize("key", ["u", "1", "page up"])
def test_a_failed_write_changes_nothing(tmp_path, key):
    user = User(tmp_path)
    first = user.path.read_text()
    user.press("1")
    second, screen = user.path.read_text(), user.sees()
    user.path.unlink()
    user.path.mkdir()
    user.press(key)
    assert "cannot write" in user.reads() and user.sees() == screen
    user.path.rmdir()
    user.press("u")
    assert user.path.read_text() == first
    user.press("r")
    assert user.path.read_text() == second


@pytest.mark.parametrize("there, back", [("page up", "page down"),
                                         ("page down", "page up")])
def test_sizes_keep_the_seed_and_the_corners(tmp_path, there, back):
    user = User(tmp_path, 23, 14, entry=(22, 0), exit=(0, 13))
    first, areas = user.path.read_text(), [23 * 14]
    for _ in range(4):
        user.press(there)
        in_step(user)
        file = user.file()
        areas.append(file.width * file.height)
        assert user.told[-1].startswith("SEED=1 ")
        assert (file.entry, file.exit) == ((file.width - 1, 0),
                                           (0, file.height - 1))
        assert user.controller.camera.viewport.cells == (file.width,
                                                         file.height)
    assert areas == sorted(set(areas), reverse=there == "page down")
    user.press(*[back] * 4)
    assert user.path.read_text() == first


@pytest.mark.parametrize("perfect, words", [(True, "one cell"),
                                            (False, "too small")])
def test_the_smallest_size_says_why_it_is(tmp_path, perfect, words):
    user = User(tmp_path, perfect=perfect)
    user.press(*["page down"] * 15)
    assert words in user.reads() and user.file().check(perfect)
    assert sum("42 pattern" in line for line in user.told) == 1


def test_a_dragged_end_moves_and_the_walls_stay(tmp_path):
    user = User(tmp_path)
    before = user.file()
    user.drag((0, 0), (3, 12))
    user.drag((19, 14), (40, 2))
    in_step(user)
    file = user.file().check(perfect=False)
    assert (file.entry, file.exit, file.bits) == ((3, 12), (19, 2),
                                                  before.bits)
    user.drag((3, 12), (19, 2))
    assert "must be different" in user.reads()
    user.press("u", "u")
    assert user.file().board() == before.board()


def test_the_pattern_steps_aside_and_goes_back(tmp_path):
    user = User(tmp_path)
    before = user.file()
    user.drag((0, 0), (7, 5))
    assert user.file().check(perfect=False).closed != before.closed
    user.drag((7, 5), (1, 1))
    assert user.file().bits == before.bits


def test_a_drag_elsewhere_or_in_play_only_pans(tmp_path):
    user = User(tmp_path)
    user.press(*"++++")
    origin = user.controller.camera.viewport.origin
    user.drag((9, 7), (8, 7))
    assert user.controller.camera.viewport.origin != origin
    user.press("f", "p")
    user.drag((19, 14), (3, 3))
    assert not user.told


def test_a_loaded_file_is_edited_in_memory_only(tmp_path):
    user = User(tmp_path, loaded=EXAMPLE)
    user.press("2")
    first = user.sees()
    user.drag((3, 2), (0, 2))
    assert cells(user.sees(), "S.E") == {(0, 0), (0, 1), (0, 2)}
    user.press("page up", "1")
    assert "in memory only" in user.reads()
    assert len({line for line in user.told if "SEED" in line}) == 2
    user.press("u", "u", "u")
    assert user.sees() == first and user.path.read_text() == EXAMPLE


def test_a_puzzle_keeps_its_kind_through_history_sizes_and_drags(tmp_path):
    user = User(tmp_path, 30, 26, entry="auto", exit="random", mask="heart",
                pattern="text:HI", difficulty="hard")
    keys = ["MASK=heart", "PATTERN=text:HI"]

    def again():
        config = Config("c", pytest.fail, keys + shlex.split(user.told[-1]),
                        CONFIG)
        text = user.path.read_text()
        assert config.generator.generate().to_text() == text
        assert cells(user.sees(), "_") == user.file().beyond_edge() & set(
            user.file().bits)
        return text

    user.press("1")
    first, file, seed = again(), user.file(), user.told[-1].split()[0]
    user.drag(file.entry, (15, 20))
    again()
    assert (user.file().bits, user.file().exit) == (file.bits, file.exit)
    user.press("page up")
    assert again() and user.told[-1].startswith(seed)
    user.press("u", "u")
    assert again() == first
    user.press("page down", "1")
    assert again() and "DIFFICULTY=hard" in user.told[-1]


@pytest.mark.parametrize("key", "dsg")
def test_no_colour_leaves_a_post_in_a_room(tmp_path, key):
    user = User(tmp_path, rooms=3, perfect=True)
    rooms = user.controller.document.maze.rooms
    posts = [(2 * x, 2 * y) for left, top, width, height in rooms
             for x in range(left + 1, left + width)
             for y in range(top + 1, top + height)]
    user.press(key)
    coloured = 0
    for _ in range(40):
        rows = positions(user.controller.mode.scene())
        for x, y in posts:
            around = {rows[y + dy][x + dx] for dx, dy in product(
                (-1, 0, 1), repeat=2) if dx or dy}
            if Tile.CORRIDOR not in around:
                coloured += 1
                assert rows[y][x] != Tile.CORRIDOR
        user.wait(0.1)
    assert coloured


def test_loops_and_rooms_go_along_with_every_key(tmp_path):
    user = User(tmp_path, loops=4, rooms=2)
    for key in "1", "a", "page up", "m", "m", *"xxxxx", "u", "r", "g", "p":
        user.press(key)
        spec = user.controller.editor.document.spec
        assert spec.loops == (None if spec.perfect else 4)
        assert spec.rooms == 2 * (spec.tiling == "square")
        config = Config("c", pytest.fail, shlex.split(user.told[-1]), CONFIG)
        assert config.generator.generate().to_text() == user.saved()
