"""The commands and the modes, with no display."""

import sys
import threading

import pytest
from PIL import Image

from gfx.bonus.controller.commands import Command
from gfx.bonus.explore import help_table, keys as key_table
from gfx.bonus.explore.activity import Activity, enter
from gfx.bonus.scene.palette import SHADES, Tile
from gfx.keypress import KeyPress
from gfx.scene.words import Span
from mazegen import ALGORITHMS, MazeGenerator
from mazegen.bonus.files import Staging
from tests.support import checker
from tests.bonus.support.user import User, positions

GROUPS = help_table.groups().values()
GENERAL = [*key_table.PLAIN, help_table.COMMAND, *key_table.COMMANDS]
COMMANDS = [command for group in GROUPS for command in group]


@pytest.mark.parametrize("mode", "gsdpvlhcb")
@pytest.mark.parametrize("key, effect", [
    ("1", lambda user: user.path.read_text()),
    ("2", lambda user: user.controller.show_path),
    ("3", lambda user: user.controller.wall_colour),
    ("4", lambda user: user.controller.quitting),
    ("escape", lambda user: user.controller.quitting)], ids=lambda _: "")
def test_the_digits_keep_their_meaning_in_every_mode(tmp_path, mode, key,
                                                     effect):
    user = User(tmp_path)
    calm = user.pixels()
    user.press(mode)
    assert user.pixels() != calm
    before = effect(user)
    user.press(key)
    assert effect(user) != before
    assert user.controller.document.maze.to_text() == user.path.read_text()


def test_the_heat_map_grows_with_distance_and_follows_a_new_maze(tmp_path):
    user = User(tmp_path)
    user.press("d", "1")
    rows, file = positions(user.controller.mode.scene()), user.file()
    distances = file.distances()
    shades = [rows[2 * y + 1][2 * x + 1]
              for x, y in sorted(distances, key=distances.get)
              if (x, y) not in (file.entry, file.exit)]
    assert shades == sorted(shades) and set(shades) <= set(SHADES)
    assert shades[-1] - shades[0] > 0.9 * len(SHADES)
    user.press("d")
    assert user.sees() == file.board()


def test_a_and_m_change_the_file_and_stay_changed(tmp_path):
    user = User(tmp_path)
    user.press("m")
    for algorithm in ALGORITHMS[1:] + ALGORITHMS[:1]:
        user.press("a", "1")
        seed = user.controller.document.maze.seed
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
    assert words in user.reads() and user.sees() == before


@pytest.mark.parametrize("loaded", [
    "f\n\n0,0\n0,0\nN\n", "00\n00\n\n1,1\n5,5\nXX\n",
    "d7\nd7\n\n0,0\n1,1\nES\n", "ff\n\n0,0\n1,0\nE\n", "953b\n"])
def test_every_key_on_a_faulty_file(tmp_path, loaded):
    for first in COMMANDS:
        user = User(tmp_path, loaded=loaded)
        for command in first, *reversed(COMMANDS):
            for key in command.actions.keys() - {"e"}:
                user.press(key)
                user.wait(1.5)
                user.viewer.picture()
        user.pixels()
    user.press("e")
    assert user.path.read_text() == loaded


def test_e_never_replaces_a_picture(tmp_path):
    user = User(tmp_path)
    user.press("e", "2", "e")
    assert (tmp_path / "maze.png").read_bytes() != (
        tmp_path / "maze-2.png").read_bytes()
    assert user.reads().endswith("maze-2.png")


def test_e_without_pillow(tmp_path, monkeypatch):
    monkeypatch.setitem(sys.modules, "PIL", None)
    user = User(tmp_path)
    user.press("e")
    assert "Pillow" in user.reads()


def test_a_failed_write_keeps_the_maze_and_its_mode(tmp_path):
    user = User(tmp_path)
    before = user.controller.document
    user.path.unlink()
    user.path.mkdir()
    user.press("m")
    assert "cannot write" in user.reads()
    assert user.controller.document is before


@pytest.fixture
def release(monkeypatch):
    """An event for which every maze after the first one waits."""
    event, generated = threading.Event(), MazeGenerator.generate
    monkeypatch.setattr(MazeGenerator, "generate", lambda *arguments: (
        threading.current_thread() is threading.main_thread()
        or event.wait(30)) and generated(*arguments))
    return event


def test_long_work_shows_progress_and_writes_last(tmp_path, release):
    user = User(tmp_path)
    before, calm = user.path.read_text(), user.pixels()
    user.viewer.press(KeyPress("1"))
    assert user.pixels() == calm
    user.now += 0.6
    assert user.pixels() != calm and "generating" in user.reads()
    user.viewer.press(KeyPress("c"))
    assert user.controller.message == "still generating"
    release.set()
    assert user.controller.job.wait(30) and user.path.read_text() == before
    user.wait(0)
    assert user.path.read_text() != before and len(user.told) == 1


def test_quick_keys_wait_their_turn_and_held_ones_do_not(tmp_path, release):
    user = User(tmp_path)
    for key in map(KeyPress, "1m"):
        user.viewer.press(key)
    user.viewer.press(KeyPress("1", repeat=True))
    release.set()
    user.wait(0)
    assert len(user.told) == 2 and user.file().check(perfect=True)


@pytest.mark.parametrize("staged", [False, True])
def test_closing_in_mid_work_leaves_the_old_file_alone(tmp_path, monkeypatch,
                                                       staged):
    """The job is stopped just before it writes its file, or just after."""
    user, stopped, go_on = User(tmp_path), threading.Event(), threading.Event()
    before, add = user.path.read_text(), Staging.add

    def stop_and_add(*arguments):
        for step in sorted([False, True], reverse=staged):
            add(*arguments) if step else (stopped.set(), go_on.wait(30))

    monkeypatch.setattr(Staging, "add", stop_and_add)
    user.viewer.press(KeyPress("1"))
    job = user.controller.job
    assert stopped.wait(30) and len(list(tmp_path.iterdir())) == 1 + staged
    user.controller.close()
    go_on.set()
    assert job.wait(30)
    assert [each.read_text() for each in tmp_path.iterdir()] == [before]


def test_another_maze_cancels_a_slow_one_and_builds_on_it(tmp_path, release):
    user = User(tmp_path)
    user.viewer.press(KeyPress("a"))
    first = user.controller.job
    user.now += 0.6
    user.viewer.press(KeyPress("a"))
    release.set()
    assert first.wait(30) and first.share == 0
    user.wait(0)
    assert len(user.told) == 1 and f"={ALGORITHMS[2]} " in user.told[0]
    assert [each.read_text() for each in tmp_path.iterdir()] == [
        user.controller.document.maze.to_text()]


def test_a_failed_job_leaves_no_file_for_the_next_to_commit(tmp_path,
                                                            monkeypatch):
    user = User(tmp_path)
    before, add = user.path.read_text(), Staging.add

    def add_and_fail(*arguments):
        add(*arguments)
        raise MemoryError

    with monkeypatch.context() as patch:
        patch.setattr(Staging, "add", add_and_fail)
        user.press("1")
    assert "not enough memory" in user.reads()
    user.press("e")
    assert user.path.read_text() == before
    assert {each.name for each in tmp_path.iterdir()} == {"maze.txt",
                                                          "maze.png"}


@pytest.mark.parametrize("keys", [
    ["s", "space", *["right"] * 30], ["d"], ["l", "right", "down"]])
def test_e_saves_what_is_shown(tmp_path, keys):
    user = User(tmp_path)
    user.press(*keys)
    user.wait(1)
    shown = [list(row) for row in positions(user.controller.mode.scene())]
    user.press("e")
    with Image.open(tmp_path / "maze.png") as picture:
        middles = [16 + at // 2 * 32 + (17 if at % 2 else 1)
                   for at in range(41)]
        assert all(picture.getpixel((x, y)) in (tile, Tile.HEADING)  # A digit.
                   for y, row in zip(middles, shown)
                   for x, tile in zip(middles, row))


@pytest.mark.parametrize("keys, shown", [
    ("s", True), ("s1", False), ("sl", False), ("s1l", False), ("sv", False),
    ("2s1", True), ("2sp", True), ("s221", True)])
def test_a_solvers_path_lasts_until_the_next_maze_or_game(tmp_path, keys,
                                                          shown):
    user = User(tmp_path)
    user.press(*keys)
    assert user.controller.show_path == shown


def test_a_new_mode_is_one_class_and_one_row(tmp_path, monkeypatch):
    class Counting(Activity):
        count = 0
        commands = [Command("Z", "count", {"z": lambda it: setattr(
            it, "count", it.count + 1)}, "count")]

        def status(self):
            return [Span(f"counted {self.count}")]

    monkeypatch.setattr(key_table, "COMMANDS", [
        *key_table.COMMANDS,
        Command("Y", "", {"y": lambda it: enter(it, Counting(it))})])
    user = User(tmp_path)
    user.press(*"zyzz2")
    assert "counted 2\nZ  count" in user.reads()
    assert user.sees() == user.file().board(show_path=True)


def test_a_message_of_any_length_stays_in_the_panel(tmp_path):
    user = User(tmp_path)
    calm = user.pixels()
    user.controller.message = "W\u00e9\x1b" * 2000
    assert user.pixels() != calm and user.pixels()[:-3200 * 30] == (
        calm[:-3200 * 30])


def test_no_two_commands_share_a_key():
    for commands in GENERAL, *([each for each in group if each not in GENERAL]
                               for group in GROUPS):
        keys = [key for command in commands for key in command.actions]
        assert len(keys) == len(set(keys))


def test_t_colours_only_the_pattern(tmp_path):
    user = User(tmp_path)
    seen = []
    for _ in range(5):
        seen.append(user.viewer.picture().palette)
        user.press("t")
    assert len(set(seen)) == 4 and seen[0] == seen[4]
    assert {tile for tile in range(256) if seen[0][tile] != seen[1][tile]} == {
        Tile.PATTERN, Tile.LETTER_GAP}


def test_the_help_has_every_command_in_one_small_terminal(tmp_path):
    user = User(tmp_path)
    user.press("h")
    rows = user.controller.box().rows
    assert all(f"{each.label} {each.help}" in user.reads()
               for each in COMMANDS if each.help)
    assert len(rows) <= 21 and sum(max(len(span.text) + 2 for span in column)
                                   for column in zip(*rows)) <= 78


def test_a_key_whose_mode_changes_while_it_is_queued_still_waits(tmp_path,
                                                                 release):
    user = User(tmp_path)
    user.press("p")
    for key in "1pas":
        user.viewer.press(KeyPress(key, key))
    release.set()
    user.wait(0)
    assert len(user.told) == 2 and user.watching()
    assert [each.name for each in tmp_path.iterdir()] == ["maze.txt"]
    assert user.controller.document.maze.to_text() == user.path.read_text()


@pytest.mark.parametrize("key", ["space", "left", "up"])
def test_a_key_that_comes_just_as_an_animation_ends(tmp_path, key):
    user = User(tmp_path)
    user.press("g")
    user.now += 9
    user.press(key)
    assert user.told == [] and user.sees() == user.file().board()


def test_nothing_acts_after_quitting(tmp_path):
    user = User(tmp_path)
    user.press("4", "1")
    assert user.told == []


def test_the_work_of_other_modes_follows_a_new_maze_in_silence(tmp_path):
    user = User(tmp_path)
    user.press("d", "v", "2")
    for key in "1c":
        user.viewer.press(KeyPress(key))
    user.press("z", "1")
    assert "new maze saved" in user.reads()
    assert user.controller.explorer.heat_map
    assert Tile.PATH in b"".join(user.viewer.picture().rows)


def test_a_key_that_was_queued_behind_slow_work_is_painted(tmp_path, release):
    user = User(tmp_path)
    for key in "1c2":
        user.viewer.press(KeyPress(key))
    user.viewer.update()
    user.now += 0.6
    assert user.viewer.update().name == "ALL"
    assert user.controller.show_path
    release.set()
    user.wait(0)
