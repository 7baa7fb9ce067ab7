"""A lost display and a stalled disk, after the bonus has taken over."""

import time

from tests.support.desktop import wait_for
from tests.support.window import see_file


def test_the_server_goes_away_during_an_animation(launch, desktops):
    app = launch(desktop=desktops())
    app.press("2", "g")
    app.desktop.server.terminate()
    assert app.exit_status() == 1
    assert app.stderr.splitlines()[1:] == [
        "Error: the connection to the X server was lost"]


def test_repeats_that_pile_up_are_dropped(project, launch):
    app = launch(**project.hook(
        "import os, time\n"
        "def wait(_):\n"
        "    while os.path.exists('stalled'): time.sleep(0.01)\n"
        "os.fsync = wait\n"))
    before = project.output.read_text()
    (project.folder / "stalled").touch()
    app.press("f", *"1" * 40, "2")
    see_file(app, project, True)  # So every key has had its turn.
    assert project.output.read_text() == before
    (project.folder / "stalled").unlink()
    wait_for(lambda: project.output.read_text() != before, "a new maze")
    see_file(app, project, True)
    app.press("4")
    assert (app.exit_status(), app.stderr.count("SEED")) == (0, 2)


def test_a_signal_in_the_middle_of_a_write(project, launch):
    app = launch(**project.hook(
        "import os, time\n"
        "def once(_): os.fsync = lambda _: time.sleep(60)\n"
        "os.fsync = once\n"))
    before, files = project.output.read_text(), project.files()
    app.press("f", "1")
    wait_for(lambda: project.files() != files, "a temporary file")
    time.sleep(0.1)
    app.process.terminate()
    assert app.exit_status() == 0
    assert (project.output.read_text(), project.files()) == (before, files)
    assert app.stderr.count("\n") == 1
