"""Zoom, animation, heat map, play and help in the real window."""

import signal

import pytest
from PIL import Image

from tests.support.checker import EXAMPLE
from tests.support.desktop import wait_for
from tests.support.pixels import (
    box_of, colour_names, read_board, shows_words, split_panel,
)
from tests.support.window import (
    board_on, regenerate, see_file, wait_until_idle,
)

ARROWS = {"N": "Up", "E": "Right", "S": "Down", "W": "Left"}


def area(app):
    return app.screenshot().crop((0, 0, app.width, app.height - 80))


def settled_entry(app):
    wait_until_idle(app)
    return box_of(area(app), "magenta")


def test_zoom_pan_and_fit(project, launch):
    project.configure(60, 60, ENTRY="22,24")
    app = launch()
    left, top, right, bottom = box_of(area(app), "magenta")
    x, y = (left + right) // 2, (top + bottom) // 2
    app.point(x, y)
    app.xdotool("click", "--repeat", 4, 4)
    wheeled = settled_entry(app)
    assert wheeled[2] - wheeled[0] > 2 * (right - left)
    assert wheeled[0] < x < wheeled[2] and wheeled[1] < y < wheeled[3]

    app.press("Left", "Up")
    panned = settled_entry(app)
    assert panned[0] > wheeled[0] and panned[1] > wheeled[1]

    # The drag ends outside the window, at negative coordinates.
    app.xdotool("windowmove", "--sync", app.window, 100, 0)
    app.ready().point(40, 300)
    app.xdotool("mousedown", 1)
    app.point(10, 280)
    wait_for(lambda: box_of(area(app), "magenta")[0] != panned[0], "a drag")
    app.point(-30, 250)
    app.xdotool("mouseup", 1)
    app.point(100, 100)
    assert settled_entry(app)[:2] == (panned[0] - 70, panned[1] - 50)

    sizes = []
    for key in "plus", "minus", "KP_Add", "KP_Subtract":
        app.press(key)
        box = settled_entry(app)
        sizes.append(box[2] - box[0])
    assert sizes[0] > sizes[1] < sizes[2] > sizes[3]
    app.press("f")
    see_file(app, project)


def test_a_drag_whose_release_is_lost_ends(launch):
    app = launch()
    app.press(*["plus"] * 4)
    app.point(300, 300)
    app.xdotool("mousedown", 1, "sleep", 0.2, "windowunmap", "--sync",
                app.window, "mouseup", 1, "windowmap", "--sync", app.window)
    wait_until_idle(app)
    before = area(app)
    app.point(100, 100)
    app.press("z")
    wait_until_idle(app)
    assert area(app) == before and "white" in colour_names(before)


def test_an_overview_shows_the_ends_and_the_path(project, launch):
    project.configure(1000, 1000)
    app = launch("config.txt", "--show-path")
    entry, exit, path = (box_of(area(app), name)
                         for name in ("magenta", "red", "cyan"))
    assert entry[2] - entry[0] >= 10 and exit[2] - exit[0] >= 10
    assert path[0] <= entry[2] + 5 and path[3] >= exit[1] - 5


@pytest.mark.parametrize("key", "gs")
def test_an_animation_ends_on_the_file_and_rests(project, launch, key):
    app = launch()
    app.press(key)
    wait_for(lambda: "amber" in colour_names(area(app)), "a moving front")
    see_file(app, project, show_path=key == "s")
    wait_until_idle(app)


def test_HeatMap(project, launch):
    app = launch()
    app.press("d")
    wait_for(lambda: len(area(app).getcolors()) > 30, "many shades")
    app.press("d")
    see_file(app, project)


def test_play(project, launch):
    project.configure(PERFECT=True)  # A long walk: no quick key may be lost.
    app = launch()
    file = project.maze()
    app.press("p", "Up", "Left", *map(ARROWS.get, file.path))
    wait_for(lambda: "amber" in colour_names(area(app)), "the banner")
    app.press("z")
    wait_for(lambda: board_on(app, file) == [
        row.replace(".", "t").replace("E", "P") for row in file.board(True)],
        "a trail to the exit")
    app.press("p")
    see_file(app, project)


def test_the_chase(project, launch):
    project.configure(21, 15, ARCADE=True, TUNNELS=1)
    app = launch()
    app.press("k")
    wait_for(lambda: "lime" in colour_names(area(app)), "the player")
    wait_until_idle(app)
    start = box_of(area(app), "lime")
    app.press("Left")
    wait_for(lambda: box_of(area(app), "lime")[2] < start[0], "a move")
    app.press("space")
    wait_until_idle(app)
    app.press("k")
    wait_for(lambda: "lime" not in colour_names(area(app)), "the end")


def test_next_algorithm_and_other_mode(project, launch):
    app = launch()
    regenerate(app, project, "a")
    regenerate(app, project, "m")
    see_file(app, project)
    assert project.maze().check(perfect=True)
    assert app.stderr.endswith("ALGORITHM=hunt-and-kill PERFECT=True\n")


def test_export(project, launch):
    app = launch()
    app.press("2", "3", "e")
    # The name is taken first, by an empty file.
    file = project.folder / "maze.png"
    wait_for(lambda: file.exists() and file.stat().st_size, "a picture")
    with Image.open(file) as picture:
        assert read_board(picture.convert("RGB"), 20, 15, "yellow") == (
            project.maze().board(True))


def test_help(project, launch):
    app = launch()
    app.press("h")
    lines = "PgUp PgDn", "next algorithm", "these keys", "the chase, or stop"
    wait_for(lambda: all(shows_words(area(app), words) for words in lines),
             "the help")
    app.press("h")
    see_file(app, project)


def test_a_loaded_file(project, launch):
    project.output.write_text(EXAMPLE)
    app = launch("--load", "maze.txt")
    see_file(app, project)
    calm = split_panel(app.screenshot())[1]
    app.press("g")
    wait_for(lambda: split_panel(app.screenshot())[1] != calm, "a reason")
    app.press("1")
    wait_for(lambda: "in memory only" in app.stderr, "a note")
    assert project.output.read_text() == EXAMPLE


@pytest.mark.parametrize("way", ["Escape", "SIGINT"])
def test_long_work_shows_progress_and_can_be_quit(project, launch, way):
    # The algorithm after Wilson's takes many seconds at this size.
    project.configure(1000, 1000, ALGORITHM="wilson")
    app = launch()
    before = project.output.read_text()
    app.press("a")
    wait_for(lambda: "amber" in colour_names(area(app)), "a progress bar")
    if way == "SIGINT":
        app.process.send_signal(signal.SIGINT)
    else:
        app.press(way)
    assert app.exit_status() == 0
    assert project.output.read_text() == before
    assert project.files() == {"config.txt", "maze.txt", "app.out", "app.err"}


def test_history_and_sizes(project, launch):
    app = launch()
    first = project.output.read_text()
    for key in "1", "Prior", "Next", "Next":
        regenerate(app, project, key)
        see_file(app, project)
    assert project.maze().width == 16
    app.press("u", "BackSpace", "r", "u", "u", "u")
    wait_for(lambda: project.output.read_text() == first, "the first maze")
    see_file(app, project)


def test_dragging_the_exit(project, launch):
    app = launch("config.txt", "--show-path")
    walls = project.maze().bits
    (x, y), (left, top) = (
        ((box[0] + box[2]) // 2, (box[1] + box[3]) // 2)
        for box in (box_of(area(app), name) for name in ("red", "magenta")))
    app.point(x, y)
    app.xdotool("mousedown", 1)
    app.point(left, y)
    wait_for(lambda: box_of(area(app), "red")[0] < left, "a carried exit")
    app.xdotool("mouseup", 1)
    wait_for(lambda: project.maze().exit == (0, 14), "a new exit")
    see_file(app, project, True)
    assert project.maze().bits == walls and "EXIT=0,14" in app.stderr


def test_a_paused_animation_rests_and_steps(project, launch):
    app = launch()
    app.press("n")
    wait_for(lambda: "amber" in colour_names(area(app)), "a frontier")
    app.press("space")
    wait_until_idle(app)
    paused = area(app)
    app.press("Right")
    wait_for(lambda: area(app) != paused, "a step on")
    app.press("Left")
    wait_for(lambda: area(app) == paused, "a step back")


@pytest.mark.parametrize("layout", ["us", "fr", "ru"])
def test_wasd_walk_by_their_places(project, launch, desktops, layout):
    desktop = desktops()
    desktop.run("setxkbmap", layout)
    app = launch(desktop=desktop)
    before = project.output.read_text()
    app.press(33, *({"N": 25, "W": 38, "S": 39, "E": 40}[letter]
                    for letter in project.maze().path))
    wait_for(lambda: "amber" in colour_names(area(app)), "the banner")
    assert project.output.read_text() == before


def test_the_first_person_and_its_clock(project, launch):
    app = launch()
    app.press("v", "3")
    wait_for(lambda: len(area(app).getcolors()) > 60, "shaded walls")
    wait_until_idle(app)
    app.press("Up")
    wait_until_idle(app)
    view, whole = area(app), app.screenshot()
    wait_for(lambda: app.screenshot() != whole, "a tick")
    assert area(app) == view
    app.press("v")
    wait_for(lambda: board_on(app, project.maze(), "yellow"), "the board")


def test_an_end_whose_release_is_lost_goes_back(project, launch):
    app = launch()
    left, top, _, _ = before = box_of(area(app), "magenta")
    app.point(left + 9, top + 9)
    app.xdotool("mousedown", 1)
    app.point(300, 200)
    wait_for(lambda: box_of(area(app), "magenta") != before, "a carried entry")
    app.xdotool("windowunmap", "--sync", app.window, "mouseup", 1,
                "windowmap", "--sync", app.window)
    see_file(app, project)


def test_building_with_the_mouse(project, launch):
    project.output.write_text(EXAMPLE)
    app = launch("--load", "maze.txt")
    left, top, right, bottom = box_of(area(app), "white")
    x, y = (left + right) // 2, (top + bottom) // 2  # The wall east of 1,1.
    app.press("b")
    wait_until_idle(app)
    app.point(x - 9, y)
    wait_for(lambda: (box := box_of(area(app), "orange"))
             and box[0] <= x <= box[2] < box[0] + 30, "the wall lit up")
    app.xdotool("click", 1)
    saved = project.folder / "maze-edited.txt"
    wait_for(lambda: saved.exists() and saved.read_text(), "the edited maze")
    assert saved.read_text().startswith("953b\na942\n")


def test_a_signal_that_loses_hand_work_ends_with_an_error(project, launch):
    app = launch()
    resource = pytest.importorskip("resource")
    resource.prlimit(app.process.pid, resource.RLIMIT_FSIZE, (300, 300))
    app.press("b", "space")
    wait_for(lambda: "not saved" in app.stderr, "the failed save")
    app.process.terminate()
    assert app.exit_status() == 1 and "hand work is lost" in app.stderr
