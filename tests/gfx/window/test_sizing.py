"""Pixels, letters and the size of the window, with no display."""

import pytest

from gfx.scene import font
from gfx.scene.scale import fitting_scale
from gfx.window.canvas import encode
from gfx.window.sizing import maze_area, window_size


@pytest.mark.parametrize("layout, pixel", [
    ("BGRA", b"\x08\x04\xff\xff"), ("ARGB", b"\xff\xff\x04\x08"),
    ("RGB565", b"\x21\xf8")])
def test_pixel_layouts(layout, pixel):
    assert encode((255, 4, 8), layout) == pixel


def test_every_printable_character_has_a_glyph_of_its_own():
    glyphs = {tuple(font.render(chr(code))) for code in range(32, 127)}
    assert len(glyphs) == 95
    assert all(len(set(map(len, rows))) == 1 for rows in glyphs)
    assert font.render("\u00e9\u4e2d") == font.render("e?")


@pytest.mark.parametrize("screen", [(640, 480), (800, 600), (1366, 768),
                                    (1920, 1080), (7680, 2160)])
@pytest.mark.parametrize("cells", [(2, 1), (20, 15), (200, 10), (300, 300),
                                   (1, 4096), (4096, 4096)])
def test_the_window_fits_the_screen_and_the_maze_the_window(screen, cells):
    size = window_size(cells, screen, 1)
    area = maze_area(size)
    assert size[0] < screen[0] and size[1] < screen[1]
    width, height = fitting_scale(cells, area).whole(cells).size
    assert width + 2 * 8 <= area[0] and height + 2 * 8 <= area[1]
