"""Watching and working the real window."""

import time

from tests.support.desktop import wait_for
from tests.support.pixels import box_of, read_board, split_panel


def board_on(app, file, walls="white"):
    area, _ = split_panel(app.screenshot())
    return read_board(area, file.width, file.height, walls)


def see_file(app, project, show_path=False, walls="white"):
    """Wait until the screen shows the maze that is in the file."""
    wait_for(lambda: board_on(app, project.maze(), walls)
             == project.maze().board(show_path), "the file's maze on screen")


def regenerate(app, project, key="1"):
    before = project.output.read_text()
    app.press(key)
    wait_for(lambda: project.output.read_text() != before, "a new maze")


def wait_until_idle(app):
    """Wait until the program has used no processor time for half a second."""
    def rests():
        before = app.cpu_seconds()
        for _ in range(10):
            time.sleep(0.05)
            if app.cpu_seconds() != before:
                return False
        return True

    wait_for(rests, "an idle window")


def with_window_manager(desktop, project):
    desktop.start(["openbox"], project.folder, "openbox",
                  HOME=str(project.folder))
    wait_for(lambda: desktop.run("wmctrl", "-m"), "a window manager")
    return desktop


def laid_out(app, project, wanted):
    """Wait for a window of a wanted size that the maze fills, and stays."""
    def done():
        if not (app.locate() and wanted(app.width, app.height)
                and board_on(app, project.maze(), "yellow")
                == project.maze().board(True)):
            return False
        area = split_panel(app.screenshot())[0]
        left, top, right, bottom = box_of(area, "yellow") or [0] * 4
        return abs(left + right - area.width) < 2 and max(
            (right - left) / area.width, (bottom - top) / area.height) > 0.8

    wait_for(done, "a new layout")
    wait_until_idle(app)
    assert done() and app.stdout == ""
    app.point(app.width // 2, app.height - 2)


def exactly(*size):
    return lambda *given: given == size
