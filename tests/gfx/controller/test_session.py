"""The session, its keys and its painter, with no display."""

import threading
import time

import pytest
from PIL import Image as Pillow

from gfx.controller.keymap import press
from gfx.controller.session import Session
from gfx.keypress import KeyPress
from gfx.minilibx.protocol import Image
from gfx.scene.board import board_of
from gfx.system import PROGRESS_DELAY_SECONDS
from gfx.window.canvas import Canvas
from gfx.window.painter import Painter
from gfx.window.sizing import maze_area
from mazegen.config.reader import Config
from mazegen.maze_generator import MazeGenerator
from tests.support.pixels import read_board, shows_words, split_panel

SIZE = 800, 600


@pytest.fixture
def session(project, monkeypatch):
    monkeypatch.chdir(project.folder)
    config = Config("config.txt", pytest.fail)
    maze = config.generator.generate()
    config.save(maze)
    return Session(maze, board_of(maze), config)


@pytest.fixture
def release(session, monkeypatch):
    """An event for which every further maze waits, half done."""
    event, generate = threading.Event(), session.config.generator.generate

    def wait_and_generate(progress):
        progress(0.5)
        event.wait(30)
        return generate(progress)

    monkeypatch.setattr(session.config.generator, "generate",
                        wait_and_generate)
    yield event
    event.set()


def type_keys(session, *names):
    """Press keys with no pause between them, and then wait for any job."""
    for name in names:
        press(session, KeyPress(name))
    assert not session.job or session.poll(30)


def texts_of_seed_42(count):
    generator = MazeGenerator(20, 15, perfect=False, seed=42)
    return [generator.generate().to_text() for _ in range(count)]


def painter_of(session):
    painter = Painter(session)
    painter.area, painter.dot = maze_area(SIZE), 2
    return painter


def frame(session):
    buffer = bytearray(4 * SIZE[0] * SIZE[1])
    image = Image(memoryview(buffer), *SIZE, 4 * SIZE[0], "BGRA")
    painter_of(session).paint(Canvas(image), with_maze=True)
    assert 0 not in buffer[3::4], "a pixel was left unpainted"
    return Pillow.frombytes("RGB", SIZE, bytes(buffer), "raw", "BGRX")


def board_shown(session, walls="white"):
    return read_board(split_panel(frame(session))[0], 20, 15, walls)


def panel_of(session):
    return ["".join(span.text for span in line)
            for line in painter_of(session).panel()]


def test_the_frame_is_the_file_after_each_key(project, session):
    assert board_shown(session) == project.maze().board()
    type_keys(session, "2")
    assert board_shown(session) == project.maze().board(True)
    type_keys(session, "3", "1")
    assert project.output.read_text() == texts_of_seed_42(2)[-1]
    assert board_shown(session, "yellow") == project.maze().board(True)
    type_keys(session, *"2333")
    assert board_shown(session) == project.maze().board()


@pytest.mark.parametrize("name", ["4", "escape"])
def test_the_keys_that_quit(session, name):
    assert press(session, KeyPress(name)) and session.quitting


@pytest.mark.parametrize("key", [
    KeyPress("5"), KeyPress(""), KeyPress("2", repeat=True),
    KeyPress("3", repeat=True), KeyPress("4", repeat=True)])
def test_other_keys_and_repeats_do_nothing(session, key):
    before = dict(vars(session))
    assert not press(session, key) and vars(session) == before


def test_a_failed_write_keeps_the_old_maze_and_its_seed_comes_again(
        project, session, capsys):
    maze, board = session.maze, project.maze().board()
    project.output.unlink()
    project.output.mkdir()
    type_keys(session, "1")
    assert session.maze is maze and board_shown(session) == board
    assert "cannot write" in panel_of(session)[-1]
    assert capsys.readouterr().err == f"Error: {session.message}\n"
    project.output.rmdir()
    type_keys(session, "1")
    assert project.output.read_text() == texts_of_seed_42(2)[-1]
    assert project.files() == {"config.txt", "maze.txt"}


def test_quick_presses_of_1_are_not_lost(project, session, capsys):
    type_keys(session, *"11111")
    assert project.output.read_text() == texts_of_seed_42(6)[-1]
    assert capsys.readouterr().err.count("SEED=") == 5


def test_a_held_1_repeats_only_when_no_job_runs(session, release):
    assert press(session, KeyPress("1", repeat=True))
    assert not press(session, KeyPress("1", repeat=True))
    release.set()
    assert session.poll(30) and len(session.seeds) == 2


def test_a_slow_job_shows_its_progress_and_4_quits(project, session, release):
    before = project.output.read_text()
    press(session, KeyPress("1"))
    assert not session.job.is_slow
    time.sleep(PROGRESS_DELAY_SECONDS + 0.05)
    area, _ = split_panel(frame(session))
    assert shows_words(area, "generating") and shows_words(area, "4 quits")
    assert session.job.share == 0.5
    press(session, KeyPress("1"))
    assert session.message == "still generating"
    assert press(session, KeyPress("4")) and session.quitting
    release.set()
    assert session.job.wait(30) and project.output.read_text() == before


def test_the_plain_panel_names_no_further_key(session):
    assert panel_of(session) == [
        "1 new maze  2 path  3 colour  4 quit  \u25cf entry  \u25c6 exit",
        "20x15  backtracker  board  seed 42  "
        f"path {len(session.maze.solution)}", ""]


def test_a_message_of_any_length_stays_in_the_panel(session):
    area, panel = split_panel(frame(session))
    session.message = "W\u00e9\x1b" * 2000
    after = split_panel(frame(session))
    assert after[0] == area and after[1] != panel
