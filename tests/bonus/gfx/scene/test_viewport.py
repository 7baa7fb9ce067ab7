"""Zooming and panning."""

import pytest
from hypothesis import given, strategies as st

from gfx.bonus.explore.lens import zoomed
from gfx.bonus.scene.viewport import PIXELS, Viewport
from gfx.window.sizing import maze_area, window_size

MARGIN = PIXELS.margin


def test_zoom_keeps_what_is_under_the_pointer():
    viewport = Viewport.fitting((100, 100), (700, 700))
    pointer = viewport.pixel_of((40, 55))
    for _ in range(5):
        viewport = zoomed(viewport, True, pointer)
    assert viewport.scale.pitch > 15
    assert viewport.pixel_of((40, 55)) == pytest.approx(
        pointer, abs=viewport.scale.pitch / 2)


@given(st.tuples(st.integers(1, 4096), st.integers(1, 4096)),
       st.lists(st.booleans() | st.tuples(st.integers(-9999, 9999),
                                          st.integers(-9999, 9999))))
def test_no_move_loses_the_maze(cells, moves):
    fitted = viewport = Viewport.fitting(cells, (800, 500))
    for move in moves:
        viewport = (zoomed(viewport, move, (700, 20)) if isinstance(move, bool)
                    else viewport.panned(*move))
        for start, extent, room in zip(viewport.origin, viewport.extent,
                                       viewport.area):
            assert start == (room - extent) // 2 or (
                start <= MARGIN and start + extent >= room - MARGIN)
    for _ in moves + moves:
        viewport = zoomed(viewport, False, (0, 0))
    assert viewport.scale == fitted.scale


@pytest.mark.parametrize("screen", [(640, 480), (800, 600), (1366, 768),
                                    (1920, 1080), (7680, 2160)])
@pytest.mark.parametrize("cells", [(2, 1), (20, 15), (200, 10), (300, 300),
                                   (1, 4096), (4096, 4096)])
def test_the_whole_maze_is_in_the_middle_of_its_window(screen, cells):
    size = window_size(cells, screen, 1)
    viewport = Viewport.fitting(cells, maze_area(size))
    for start, extent, room in zip(viewport.origin, viewport.extent,
                                   viewport.area):
        assert start >= 8 and room - extent - start in (start, start + 1)
