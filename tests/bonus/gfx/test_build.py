"""Building by hand: the strokes, their history, and their file."""

import threading

import pytest

from gfx.bonus.build import hand_work
from gfx.bonus.scene.palette import Tile
from gfx.keypress import KeyPress
from mazegen import EAST, Maze, MazeError, MazeGenerator, solve
from tests.support.checker import EXAMPLE, MazeFile
from tests.bonus.support.user import User, where


def edited(user, name="maze-edited.txt"):
    return user.path.with_name(name).read_text()


def builder(folder, **arguments):
    user = User(folder, **{"loaded": EXAMPLE, **arguments})
    user.press("b")
    return user


def test_with_wall():
    maze = Maze.from_text(EXAMPLE)
    other = maze.with_wall((2, 2), EAST, closed=False)
    assert MazeFile(other.to_text()).loops() == 1 and maze.to_text() == EXAMPLE
    assert other.with_wall((3, 2), "W") == maze
    assert maze.with_wall((0, 0), "E").solution == ""
    assert maze.with_wall((0, 0), "N") == maze
    assert maze.step((0, 0), EAST) == (1, 0)
    with pytest.raises(MazeError, match="border"):
        maze.with_wall((0, 0), "N", closed=False)


def test_a_click_changes_the_wall_that_was_shown(tmp_path):
    user = builder(tmp_path)
    viewport = user.controller.camera.viewport
    user.viewer.pointer.hover(viewport.pixel_of((2.2, 2)))
    assert where(user.sees(), "Cc") == {(6, 5)}
    user.drag((2.2, 2), (2.2, 2))
    assert MazeFile(edited(user)).loops() == 1 and "1 loop" in user.reads()
    assert "in " + str(tmp_path / "maze-edited.txt") in user.reads()
    user.drag((2.5, 2), (2.5, 2))
    assert edited(user) == user.path.read_text() == EXAMPLE
    assert "all rules kept" in user.reads() and len(user.told) == 1


def test_a_drag_is_one_step_and_its_first_wall_decides(tmp_path):
    user = builder(tmp_path)
    user.drag((0.5, -0.3), (0.5, 2.3))  # Along a line: it closes.
    assert [row[2] for row in user.sees()[1::2]] in (list("###"), list("##C"))
    assert "no way to the exit, cells cut off" in user.reads()
    closed = edited(user)
    user.drag((0, 1), (3, 1))  # Across the walls: it opens.
    assert MazeFile(edited(user)).path == "SEEES"
    user.press("u")
    assert edited(user) == closed
    user.press("u")
    assert user.controller.document.maze.to_text() == EXAMPLE
    user.press("r", "r")
    assert MazeFile(edited(user)).path == "SEEES"


def test_with_keys_alone_and_the_border_stays(tmp_path):
    user = builder(tmp_path)
    user.press(*["up"] * 5, *["left"] * 5, "space")
    assert "border stays closed" in user.reads() and not user.told
    user.press("down", "down", "right", "space")
    assert (0, 1) in MazeFile(edited(user)).ways[1, 1]


def test_other_work_gets_another_name_and_the_output_stays_valid(tmp_path):
    (tmp_path / "maze-edited.txt").write_text("earlier")
    user = builder(tmp_path, loaded=None)
    first = user.path.read_text()
    user.drag((0.5, 3), (0.5, 9))
    work = edited(user, "maze-edited-2.txt")
    assert user.path.read_text() == first != work and "edited" in user.reads()
    user.press("1")
    user.drag((0.5, 3), (0.5, 9))
    assert edited(user, "maze-edited-3.txt") != work
    assert edited(user, "maze-edited-2.txt") == work
    assert edited(user) == "earlier" and user.file().check(perfect=False)


def test_strokes_during_a_slow_save_show_at_once_and_survive_quitting(
        tmp_path, monkeypatch):
    user, release = builder(tmp_path), threading.Event()
    changed_to = hand_work.changed_to
    monkeypatch.setattr(hand_work, "changed_to", lambda *arguments: (
        release.wait(30) and changed_to(*arguments)))
    viewport = user.controller.camera.viewport
    for place in (0.5, 1), (1.5, 1), (2.5, 2):
        user.viewer.pointer.grab(viewport.pixel_of(place))
        user.viewer.pointer.drop(viewport.pixel_of(place))
        user.now += 1
    assert user.sees()[3][2] == user.sees()[3][4] == " "
    user.viewer.press(KeyPress("1"))
    assert user.controller.message == "still saving"
    user.controller.close()
    release.set()
    assert MazeFile(edited(user)).loops() == 3


def test_a_failed_save_says_so_and_is_tried_again_at_the_end(tmp_path):
    user = builder(tmp_path)
    user.drag((0.5, 1), (0.5, 1))
    (path := tmp_path / "maze-edited.txt").unlink()
    path.mkdir()
    user.drag((1.5, 1), (1.5, 1))
    assert "not saved" in user.reads() and user.sees()[3][4] != "#"
    path.rmdir()
    user.controller.close()
    assert MazeFile(edited(user)).loops() == 2


def test_solvers_and_play_work_on_the_result(tmp_path):
    user = builder(tmp_path)
    user.drag((2.5, 2), (2.5, 2))
    user.drag((0, 0), (0, 2))  # The entry is picked up by its middle.
    assert MazeFile(edited(user)).path == "EEE"
    assert solve(user.controller.document.maze).letters == "EEE"
    user.press("s")
    assert "visited" in user.reads() and "frontier" in user.reads()
    user.press("p", *["right"] * 3)
    assert user.controller.mode.walk.finished


def test_large_cells_show_their_distances(tmp_path):
    def ink(*size):
        user = User(tmp_path, *size)
        user.press("d")
        return b"".join(user.viewer.picture().rows).count(Tile.HEADING)

    assert ink(12, 9) > 1000 and ink(60, 45) == 0


def test_a_drag_from_the_keys_cursor_draws_too(tmp_path):
    user = builder(tmp_path)
    user.press(*["up"] * 5, *["left"] * 5, "down", "down")
    user.drag((0, 1), (3, 1))
    assert {(0, 1), (2, 1)} <= set(MazeFile(edited(user)).ways[1, 1])


def test_an_entry_that_is_walled_in_wins_no_chase(tmp_path):
    maze = MazeGenerator(9, 9, seed=1, pattern=None).generate()
    walled_in = maze.with_wall((0, 0), "E").with_wall((0, 0), "S")
    user = builder(tmp_path, loaded=walled_in.to_text())
    user.press("k")
    assert "the entry is closed on all sides" in user.reads()


def draw(user, *columns):
    for x in columns:
        user.drag((x + 0.5, 12), (x + 0.5, 12))
    return user.controller.document.maze.to_text()


@pytest.mark.parametrize("keys", ["b1", "b", "1", "bb", "p", "b1b", "m"])
def test_a_finished_edit_is_one_step_and_keeps_its_file(tmp_path, keys):
    user = builder(tmp_path, loaded=None)
    first, work = draw(user), draw(user, 1, 2, 3, 4, 5)
    user.press(*keys)
    for key in "uuuuuurrrrrruuuuuu":
        user.press(key)
        assert edited(user) == work
    assert draw(user) == first
    user.press("r")
    assert draw(user) == work
    user.press("u")
    user.controller.close()
    assert edited(user) == work


def test_more_work_on_an_edited_maze_joins_its_edit(tmp_path):
    user = builder(tmp_path, loaded=None)
    first, work = draw(user), draw(user, 1, 2, 3)
    user.press(*"b1ub")
    assert draw(user, 4, 5) == edited(user) != work
    user.press(*"uuuuuu")
    assert (draw(user), edited(user)) == (first, work)
    user.press("r", "r")
    more = draw(user, 6)
    user.press("b", "u")
    assert (draw(user), edited(user)) == (first, more)
    assert not (tmp_path / "maze-edited-2.txt").exists()


def test_undone_strokes_and_other_work_leave_the_file_right(tmp_path):
    user = builder(tmp_path, loaded=None)
    work = draw(user, 1, 2)
    draw(user, 3)
    user.press(*"ubrub")
    assert draw(user, 4) == edited(user, "maze-edited-2.txt")
    user.controller.close()
    assert edited(user) == work


def test_an_end_that_is_moved_afterwards_stays_in_the_file(tmp_path):
    user = builder(tmp_path, loaded=None)
    work = draw(user, 1, 2)
    user.press("b")
    user.drag((0, 0), (0, 2))
    moved = edited(user)
    user.press(*"uur")
    assert draw(user) == edited(user) == moved != work


def test_going_back_keeps_what_another_program_wrote(tmp_path):
    user = builder(tmp_path, loaded=None)
    work = draw(user, 1, 2)
    user.press("b", "1")
    (tmp_path / "maze-edited.txt").write_text("changed")
    user.press("u")
    assert (draw(user), edited(user)) == (work, "changed")
