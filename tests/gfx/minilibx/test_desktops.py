"""The real window among window managers, monitors and keyboards."""

import pytest

from tests.support.window import (
    exactly, laid_out, regenerate, see_file, wait_until_idle,
    with_window_manager,
)


def test_it_lays_itself_out_for_a_new_size(project, launch):
    app = launch()
    app.press("2", "3")
    app.xdotool("windowsize", app.window, 1, 1)
    wait_until_idle(app)
    assert app.locate() and (app.width, app.height) == (1, 1)
    app.xdotool("windowsize", app.window, 400, 700)
    laid_out(app, project, exactly(400, 700))
    regenerate(app, project)
    see_file(app, project, True, "yellow")
    app.press("4")
    assert (app.exit_status(), app.stdout) == (0, "")


@pytest.mark.parametrize("state", ["maximized_vert,maximized_horz",
                                   "fullscreen"])
def test_maximised_and_back(project, launch, desktops, state):
    app = launch(desktop=with_window_manager(desktops(), project))
    app.press("2", "3")
    before = app.left, app.top, app.width, app.height
    app.desktop.run("wmctrl", "-r", "A-Maze-ing", "-b", f"add,{state}")
    laid_out(app, project, lambda width, _: width == 1280)
    assert state.split(",")[0].upper() in app.desktop.run(
        "xprop", "-id", app.window, "_NET_WM_STATE")
    app.desktop.run("wmctrl", "-r", "A-Maze-ing", "-b", f"remove,{state}")
    laid_out(app, project, exactly(*before[2:]))
    assert (app.left, app.top) == before[:2]
    app.desktop.run("wmctrl", "-c", "A-Maze-ing")
    assert app.exit_status() == 0


@pytest.mark.parametrize("managed", [False, True])
@pytest.mark.parametrize("left, top, width, height", [
    (0, 300, 1024, 768), (1024, 0, 1400, 1068)])
def test_it_opens_on_one_monitor(project, launch, desktops, managed, left,
                                 top, width, height):
    project.configure(200, 60)
    desktop = desktops("2424x1068x24")
    desktop.run("xrandr", "--setmonitor", "A", "1024/1x768/1+0+300", "screen")
    desktop.run("xrandr", "--setmonitor", "B", "1400/1x1068/1+1024+0", "none")
    desktop.run("xdotool", "mousemove", left + 50, top + 50)
    app = launch(desktop=with_window_manager(desktop, project)
                 if managed else desktop)
    assert left <= app.left and app.left + app.width <= left + width
    assert top <= app.top and app.top + app.height <= top + height
    assert app.width > 0.7 * width


def test_ctrl_alt_and_super_do_nothing(project, launch):
    app = launch()
    app.press("ctrl+1", "alt+3", "super+1", "ctrl+4", "Caps_Lock", "Num_Lock",
              "2")
    see_file(app, project, True)
    assert app.stderr.count("SEED") == 1
