"""The bonus takes the plain window over, at a click or a further key."""

import signal

import pytest

from tests.conftest import need_builds
from tests.support.desktop import App, wait_for
from tests.support.hooks import LOSES_FRAMES
from tests.support.menu import MENU, board, drawing
from tests.support.pixels import box_of, shows_words, split_panel
from tests.support.window import (
    exactly, laid_out, regenerate, see_file, wait_until_idle,
)

each_way = pytest.mark.parametrize("words", [("click", 1), ("key", "f")],
                                   ids=["click", "key"])


def entry_box(app):
    return box_of(split_panel(app.screenshot())[0], "magenta")


@each_way
def test_the_maze_its_looks_and_its_history_are_kept(project, launch, words):
    app = launch()
    texts = [project.output.read_text()]
    for _ in range(2):
        regenerate(app, project)
        texts.append(project.output.read_text())
    app.press("2", "3")
    see_file(app, project, True, "yellow")
    wait_until_idle(app)
    before = app.screenshot()
    app.xdotool(*words)
    wait_until_idle(app)
    assert app.screenshot() == before
    assert project.output.read_text() == texts[2]
    for key, number in zip("uurr", (1, 0, 1, 2)):
        regenerate(app, project, key)
        assert project.output.read_text() == texts[number]
        see_file(app, project, True, "yellow")
    regenerate(app, project)
    app.press("4")
    assert (app.exit_status(), app.stdout) == (0, "")
    last = project.output.read_text()
    project.run("config.txt", "--terminal", typed=b"1\n1\n1\n4\n")
    assert project.output.read_text() == last


def test_keys_on_both_sides_of_it_act_in_order(project, launch):
    app = launch()
    first = project.output.read_text()
    app.press("--delay", 0, *"112uu3")
    wait_for(lambda: app.stderr.count("SEED") == 5, "four more mazes")
    see_file(app, project, True, "yellow")
    assert project.output.read_text() == first


def test_a_first_wheel_notch_zooms(launch):
    app = launch()
    left, top, right, bottom = entry_box(app)
    app.point((left + right) // 2, (top + bottom) // 2)
    app.xdotool("click", 4)
    wait_for(lambda: (box := entry_box(app))
             and box[2] - box[0] > right - left, "a zoom")


def test_a_first_drag_moves_the_entry(project, launch):
    app = launch()
    left, top, right, bottom = entry_box(app)
    app.point((left + right) // 2, (top + bottom) // 2)
    app.xdotool("mousedown", 1, "mousemove_relative", 0, 200, "mouseup", 1)
    wait_for(lambda: project.maze().entry != (0, 0), "a new entry")
    see_file(app, project)


@each_way
def test_resizing_before_and_after_it(project, launch, words):
    app = launch()
    app.press("2", "3")
    for size in (1000, 700), (500, 640):
        app.xdotool("windowsize", app.window, *size)
        laid_out(app, project, exactly(*size))
        app.xdotool(*words)
    regenerate(app, project, "m")
    see_file(app, project, True, "yellow")
    app.press("4")
    assert (app.exit_status(), app.stdout) == (0, "")


@each_way
def test_the_window_is_idle_after_it_and_a_signal_ends_it(project, launch,
                                                          words):
    app = launch()
    app.xdotool(*words, "key", "2")
    see_file(app, project, True)
    wait_until_idle(app)
    before = app.cpu_seconds()
    app.xdotool("mousemove_relative", 0, -200, "sleep", 1)
    assert app.cpu_seconds() - before < 0.03
    app.process.send_signal(signal.SIGTERM)
    assert app.exit_status() == 0 and app.stderr.count("\n") == 1


def test_the_key_that_the_panel_names_shows_the_others(launch):
    app = launch()
    app.press("h")
    wait_for(lambda: shows_words(app.screenshot(), "compare the solvers"),
             "the help")


def test_lost_frames_after_it_bring_the_menu(project, desktops):
    need_builds("official")
    app = App(desktops(), project.folder, "official", "config.txt",
              **project.hook(LOSES_FRAMES)).ready()
    regenerate(app, project, "m")
    see_file(app, project)
    (project.folder / "lose").write_text("for ever")
    app.press("2")
    assert app.exit_status() == 0
    assert "cannot show its frames" in app.stderr
    assert app.stdout == drawing(board(project, True)) + MENU + "\n"
