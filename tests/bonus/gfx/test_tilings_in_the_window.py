"""The other tilings in the real window, on each MiniLibX."""

import pytest

from tests.support.desktop import wait_for
from tests.support.pixels import shows_words, split_panel
from tests.bonus.support.tiled_pixels import TILINGS, TiledFile, keys_along
from tests.support.window import regenerate, wait_until_idle


def see_file(app, project, with_path=False):
    file = TiledFile(project.output.read_text())

    def shown():
        area = app.locate() and split_panel(app.screenshot())[0]
        return area and file.is_shown(area, with_path) and file.locator(area)

    return file, wait_for(shown, "the file's maze on screen")


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_screen_is_always_the_file(project, launch, tiling):
    project.configure(ENTRY="5,4", EXIT="14,10")
    app = launch()
    hex_file, project.output = project.output, project.tiling_file
    project.output.touch()
    first = hex_file.read_text()
    for _ in range(TILINGS.index(tiling) + 1):
        regenerate(app, project, "x")
    assert see_file(app, project)[0].tiling == tiling
    app.press("2")
    for key in "1u":
        regenerate(app, project, key)
        file, pixel = see_file(app, project, True)

    target = file.path[1]
    app.point(*pixel(file.centre(file.entry)))
    app.xdotool("mousedown", 1)
    app.point(*pixel(file.centre(target)))
    app.xdotool("mouseup", 1)
    wait_for(lambda: TiledFile(project.output.read_text()).entry == target,
             "a moved entry")

    def span():
        file, pixel = see_file(app, project, True)
        return pixel(10)[0] - pixel(0)[0]

    fitted = span()
    app.press("plus")
    wait_for(lambda: span() > fitted * 1.15, "a zoom")
    app.press("f")
    app.xdotool("windowsize", app.window, 1150, 960)
    wait_for(lambda: span() > fitted * 1.15 and app.width == 1150, "a resize")
    wait_until_idle(app)
    assert hex_file.read_text() == first


@pytest.mark.parametrize("tiling", TILINGS)
def test_playing_to_the_exit(project, launch, tiling):
    project.configure(12, 10, PERFECT=True, TILING=tiling)
    app = launch()
    keys = list(keys_along(see_file(app, project)[0]))
    app.press("p", *(key if key == "space" else key.title() for key in keys))
    wait_for(lambda: shows_words(app.screenshot(), "You found the exit!"),
             "a banner")
