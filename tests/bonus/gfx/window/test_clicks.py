"""A click on a key's name in the panel presses that key."""

from tests.support.desktop import wait_for
from tests.support.pixels import find_words, shows_words
from tests.support.window import see_file, wait_until_idle


def click(app, words, button=1):
    app.point(*wait_for(lambda: find_words(app.screenshot(), words), words))
    app.xdotool("click", button)


def test_each_of_the_first_keys_can_be_clicked(project, launch):
    app = launch()
    first = project.output.read_text()
    click(app, "new maze")
    wait_for(lambda: project.output.read_text() != first, "a new maze")
    click(app, "colour")
    see_file(app, project, walls="yellow")
    click(app, "quit", button=3)
    click(app, "backtracker")
    wait_until_idle(app)
    see_file(app, project, walls="yellow")
    click(app, "quit")
    assert app.exit_status() == 0


def test_a_hint_can_be_clicked(project, launch):
    app = launch()
    click(app, "next tiling")
    wait_for(lambda: shows_words(app.screenshot(), "hex"), "hexagons")
    assert project.tiling_file.exists()
