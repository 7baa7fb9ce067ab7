"""The slower desktops, and the further keys on all kinds of keyboards."""

import subprocess
import sys

import pytest

from tests.support.desktop import wait_for
from tests.support.pixels import box_of, split_panel
from tests.support.window import (
    board_on, exactly, laid_out, regenerate, see_file, wait_until_idle,
    with_window_manager,
)


def with_i3(desktop, project, *rules):
    config = project.folder.parent / "i3.conf"
    config.write_text("\n".join(["# i3 config file (v4)", *rules, ""]))
    desktop.start(["i3", "-c", str(config)], project.folder, "i3")
    wait_for(lambda: "true" in desktop.run("i3-msg", "nop"), "i3")
    return desktop


@pytest.mark.parametrize("managed", [False, True])
def test_it_lays_itself_out_for_any_size(project, launch, desktops, managed):
    desktop = desktops("1400x1100x24")
    app = launch(desktop=with_window_manager(desktop, project)
                 if managed else desktop)
    app.press("2", "3")
    see_file(app, project, True, "yellow")
    app.xdotool("windowmove", "--sync", app.window, 60, 70)
    corner = app.ready().left, app.top
    for size in (1100, 800), (400, 700), (1200, 420):
        app.xdotool("windowsize", app.window, *size)
        laid_out(app, project, exactly(*size))
        assert (app.left, app.top) == corner
    app.press("g")  # Its 65th frame crashed a resized official window.
    wait_for(lambda: board_on(app, project.maze(), "yellow") is None, "G")
    see_file(app, project, True, "yellow")
    regenerate(app, project)
    see_file(app, project, True, "yellow")
    app.press("4")
    assert (app.exit_status(), app.stdout) == (0, "")


def test_a_window_of_a_few_pixels(project, launch):
    app = launch()
    app.press("2", "3", "h")
    for size in (1, 1), (30, 9):
        app.xdotool("windowsize", app.window, *size)
        wait_until_idle(app)
        assert app.locate() and (app.width, app.height) == size
    app.xdotool("windowsize", app.window, 800, 600)
    wait_until_idle(app)
    app.ready().press("h")
    laid_out(app, project, exactly(800, 600))


def test_i3_floats_tiles_and_fills_the_screen(project, launch, desktops):
    app = launch(desktop=with_i3(desktops(), project))
    app.press("2", "3")
    first = exactly(app.width, app.height)

    def tiled(width, height):
        return width > 1200 and not full(width, height)

    def full(width, height):  # i3 keeps the official build's own border.
        return (width, height) in ((1280, 1024), (1260, 1004))

    for command, size, floats in (
            ("fullscreen", full, True), ("fullscreen", first, True),
            ("resize set 700 500", lambda width, _: width < 701, True),
            ("floating disable", tiled, False),
            ("fullscreen", full, None), ("fullscreen", tiled, False)):
        app.desktop.run("i3-msg", command)
        laid_out(app, project, size)
        assert floats in (None, '"type":"floating_con"' in app.desktop.run(
            "i3-msg", "-t", "get_tree")), command


def test_tiled_from_the_start(project, launch, desktops):
    app = launch("config.txt", "--show-path", desktop=with_i3(
        desktops(), project, 'for_window [title=".*"] floating disable'))
    wait_until_idle(app)
    app.ready().press("3")
    laid_out(app, project, lambda width, _: width > 1200)


PRESSES = """
import ctypes, sys
xlib, xtest = ctypes.CDLL("libX11.so.6"), ctypes.CDLL("libXtst.so.6")
xlib.XOpenDisplay.restype = ctypes.c_void_p
display = ctypes.c_void_p(xlib.XOpenDisplay(None))
for keycode in sys.argv[1:]:
    for down in True, False:
        xtest.XTestFakeKeyEvent(display, int(keycode), down, 0)
xlib.XCloseDisplay(display)
"""


def test_it_grows_with_the_monitor_or_by_scale(project, launch, desktops):
    def sizes(screen, *options):
        app = launch("config.txt", *options, desktop=desktops(screen))
        panel = split_panel(app.screenshot())[1]
        left, _, right, _ = box_of(panel, "amber")
        app.process.kill()
        return app.width, app.height, right - left

    plain = sizes("1920x1080x24")
    assert sizes("3840x2160x24") == pytest.approx(
        [2 * side for side in plain], rel=0.02)
    assert sizes("3840x2160x24", "--scale", "1") == plain


@pytest.mark.parametrize("layout, keycode", [
    ("ru,us", 58), ("ru", 58), ("gr", 58), ("fr", 47), ("ru,fr", 47)])
def test_m_under_other_layouts(project, launch, desktops, layout, keycode):
    desktop = desktops()
    desktop.run("setxkbmap", layout)
    regenerate(launch(desktop=desktop), project, keycode)
    assert project.maze().check(perfect=True)


def test_ctrl_alt_and_super_do_nothing(project, launch):
    app = launch()
    app.press("ctrl+a", "alt+m", "super+1", "ctrl+4", "Caps_Lock", "Num_Lock",
              "2")
    see_file(app, project, True)
    assert app.stderr.count("SEED") == 1


def test_holding_e_writes_one_picture(project, launch):
    app = launch()
    app.xdotool("keydown", "e", "sleep", 1.2, "keyup", "e", "key", "2")
    see_file(app, project, True)
    assert {name for name in project.files() if ".png" in name} == {"maze.png"}


SLOW_NOTCHES = """
import os, sys, time, types
sys.path.insert(0, os.path.dirname(sys.orig_argv[1]))
from gfx.bonus.window import loop, mouse
notches = []
def on_press(*_):
    notches.append(1)
    print("notch", file=sys.stderr)
    while not os.path.exists("go"):
        time.sleep(0.01)
mouse.Mouse.press = on_press
# By this clock each notch takes 0.06 seconds, and nothing else takes any time.
loop.time = types.SimpleNamespace(monotonic=lambda: 0.06 * len(notches))
"""


def test_a_key_overtakes_a_queue_of_wheel_notches(project, launch):
    app = launch(**project.hook(SLOW_NOTCHES))
    app.xdotool("click", 4)
    wait_for(lambda: "notch" in app.stderr, "the first notch")
    app.xdotool("click", "--repeat", 100, "--delay", 1, 4, "key", "2")
    (project.folder / "go").touch()
    see_file(app, project, True)
    app.press("4")
    assert app.exit_status() == 0
    # After two more notches, the key has waited for over a tenth of a second.
    assert app.stderr.count("notch") == 3


@pytest.mark.parametrize("layout, plus, minus", [
    ("tr", "shift+13", 21), ("ch", "shift+10", 61), ("cz", 10, 61),
    ("fr", "shift+21", 15)])
def test_a_press_that_types_plus_or_minus_zooms(project, launch, desktops,
                                                layout, plus, minus):
    desktop = desktops()
    desktop.run("setxkbmap", layout)
    app = launch(desktop=desktop)
    app.press(plus)
    wait_for(lambda: board_on(app, project.maze()) is None, "a zoom")
    app.press(minus)
    see_file(app, project)
    assert app.stderr.count("SEED") == 1 and app.process.poll() is None


@pytest.mark.parametrize("layouts", ["us,ru,fr", "us,ru,de,fr"])
def test_the_third_and_fourth_layouts(project, launch, desktops, layouts):
    desktop = desktops()
    desktop.run("setxkbmap", "-option", "grp:sclk_toggle", layouts)
    app = launch(desktop=desktop)
    # xdotool would switch the layout back after each key that it sends.
    subprocess.run([sys.executable, "-c", PRESSES, *["78"] * layouts.count(
        ","), "47"], env=desktop.env, check=True)  # That is AZERTY's M.
    wait_for(lambda: "PERFECT=True" in app.stderr, "a perfect maze")
