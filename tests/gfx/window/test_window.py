"""The real window, on each MiniLibX: its board, its keys and its ends."""

import signal

import pytest

from mazegen import HAS_BONUS
from tests.support.desktop import wait_for
from tests.support.hooks import STALLS
from tests.support.pixels import shows_words, split_panel
from tests.support.window import (
    board_on, regenerate, see_file, wait_until_idle, with_window_manager,
)


def test_keys_1_2_3(project, launch):
    app = launch()
    see_file(app, project)
    assert shows_words(app.screenshot(), "help") == HAS_BONUS
    app.press("2")
    see_file(app, project, True)
    for walls in "yellow", "green", "blue", "white", "yellow":
        app.press("3")
        see_file(app, project, True, walls)
    status = split_panel(app.screenshot())[1]
    regenerate(app, project)
    see_file(app, project, True, "yellow")
    assert split_panel(app.screenshot())[1] != status
    app.press("2")
    see_file(app, project, False, "yellow")
    wait_until_idle(app)
    assert app.stdout == "" and app.stderr.count("\n") == 2


@pytest.mark.parametrize("size", [(2, 1), (200, 10), (60, 60)])
def test_other_sizes(project, launch, desktops, size):
    project.configure(*size, PERFECT=True)
    app = launch("config.txt", "--window", desktop=desktops("1920x1080x24"))
    app.press("2")
    see_file(app, project, True)


def test_a_key_acts_when_it_goes_down(project, launch):
    app = launch()
    app.xdotool("keydown", "4")
    assert app.exit_status() == 0


@pytest.mark.parametrize("layout, keycodes", [
    ("fr", (10, 11, 12, 13)), ("cz", ("shift+10", 11, 12, 13)),
    ("us", (87, 88, 89, 83))], ids=["azerty", "czech", "keypad"])
def test_digit_keys(project, launch, desktops, layout, keycodes):
    desktop = desktops()
    desktop.run("setxkbmap", layout)
    assert layout in desktop.run("setxkbmap", "-query").split()
    app = launch(desktop=desktop)
    regenerate(app, project, keycodes[0])
    app.press(*keycodes[1:3])
    see_file(app, project, True, "yellow")
    app.press(keycodes[3])
    assert app.exit_status() == 0


@pytest.mark.parametrize("used_before", [False, True])
def test_a_change_from_azerty_to_us(project, launch, desktops, used_before):
    desktop = desktops()
    desktop.run("setxkbmap", "fr")
    app = launch(desktop=desktop)
    if used_before:
        app.press(11, 11)
    wait_until_idle(app)
    desktop.run("setxkbmap", "us")
    app.press(48, 11)  # The US apostrophe has the keysym of AZERTY's 4.
    see_file(app, project, True)
    assert app.process.poll() is None


@pytest.mark.parametrize("way", ["4", "Escape", "SIGINT", "SIGTERM", "SIGHUP",
                                 "close button", "destroyed"])
def test_every_way_of_quitting(project, launch, desktops, way):
    desktop = desktops()
    if way == "close button":
        with_window_manager(desktop, project)
    app = launch(desktop=desktop)
    if way.startswith("SIG"):
        app.process.send_signal(getattr(signal, way))
    elif way == "close button":
        desktop.run("wmctrl", "-c", "A-Maze-ing")
    elif way == "destroyed":
        app.xdotool("windowclose", app.window)
    else:
        app.press(way)
    assert app.exit_status() == 0
    assert app.stderr == "SEED=42 ALGORITHM=backtracker PERFECT=False\n"


def test_an_uncovered_window_is_repainted(project, launch):
    app = launch()
    app.xdotool("windowunmap", "--sync", app.window)
    wait_for(lambda: board_on(app, project.maze()) is None, "a hidden window")
    app.xdotool("windowmap", app.window)
    see_file(app, project)


def test_4_quits_during_a_slow_job_whose_progress_is_shown(project, launch):
    app = launch(**project.hook(STALLS))
    before = project.output.read_text()
    (project.folder / "stalled").touch()
    app.press("1")
    wait_for(lambda: shows_words(split_panel(app.screenshot())[0],
                                 "generating"), "the progress box")
    app.press("4")
    assert (app.exit_status(), project.output.read_text()) == (0, before)
