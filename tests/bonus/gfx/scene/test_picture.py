"""From a maze to pixels, with no display."""

import pytest
from hypothesis import given, settings, strategies as st

from gfx.bonus.explore.heat_maps import heat_of
from gfx.bonus.scene.charts import chart_of
from gfx.bonus.scene.palette import SHADES, Colours, Tile, palette
from gfx.bonus.scene.renderer import picture_in
from gfx.bonus.scene.scale import Scale
from gfx.bonus.scene.scene import Scene, render
from gfx.bonus.scene.viewport import Viewport
from gfx.minilibx.protocol import Image
from gfx.scene.board import board_of
from gfx.scene.palette import LOOKS, WALLS
from gfx.scene.picture import Picture, picture_of
from gfx.window.canvas import Canvas
from mazegen import Maze, MazeGenerator
from mazegen.bonus.analysis.repair import drawable
from tests.support.checker import MazeFile
from tests.bonus.support.reference_painter import paint_slowly
from tests.bonus.support.user import marks, positions


def scene_of(maze, show_path=True):
    chart = chart_of(maze)
    return Scene.of(chart, *[chart.stored_path()] * show_path)


@pytest.mark.parametrize("size", [(2, 1), (1, 5), (20, 15), (700, 400)])
@pytest.mark.parametrize("show_path", [False, True])
def test_the_board_is_the_files(size, show_path):
    maze = MazeGenerator(*size, perfect=True, seed=1).generate()
    assert marks(scene_of(maze, show_path)) == (
        MazeFile(maze.to_text()).board(show_path))


def test_a_faulty_file_shows_its_gaps_and_its_path_up_to_a_wall():
    maze = Maze.from_text("55d\n\n0,0\n2,0\nEE\n")
    assert marks(scene_of(drawable(maze))) == [
        "#######", " S..#E ", "#######"]


@pytest.mark.parametrize("block", [3, 5, 16])
def test_an_overview_keeps_the_ends_joined_by_the_path(block):
    maze = MazeGenerator(100, 70, entry=(7, 61), exit=(99, 4), perfect=True,
                         seed=2).generate()
    rows = marks(scene_of(maze), block)
    at = {(x, y): mark for y, row in enumerate(rows)
          for x, mark in enumerate(row) if mark in "S.E"}
    assert {(x // 2, y // 2) for x, y in at if x % 2 and y % 2} == {
        (x // block, y // block) for x, y in maze.path()}
    line = [position for position, mark in at.items() if mark == "S"]
    for x, y in line:
        line += [near for near in ((x - 1, y), (x + 1, y), (x, y - 1),
                                   (x, y + 1)) if at.pop(near, None)]
    assert not at
    assert set(rows[0] + rows[-1] + "".join(r[0] + r[-1] for r in rows)) == {
        "#"}


CHART = chart_of(MazeGenerator(37, 23, seed=3).generate())
# The second layer drops the numbers of large cells, and leaves the shades.
FLOOR = Scene(CHART, [heat_of(CHART, lambda _: None),
                      lambda crop: crop.overlays.clear()], [])
HEATED = Scene(CHART, [*FLOOR.layers, CHART.stored_path()], [])


@settings(max_examples=150)
@given(st.builds(Scale, st.integers(2, 40), st.sampled_from([1, 1, 3, 7])),
       st.tuples(st.integers(20, 90), st.integers(20, 70)),
       st.integers(-1500, 50), st.integers(-900, 50), st.sampled_from([0, 12]))
def test_the_painter_equals_a_loop_over_pixels(scale, area, dx, dy, padding):
    viewport = Viewport((37, 23), area, scale).panned(dx, dy)
    board, table = positions(HEATED, scale.block), palette(Colours())
    used, line_bytes = 4 * area[0], 4 * area[0] + padding
    buffer = bytearray(b"\7" * line_bytes * area[1])
    Canvas(Image(memoryview(buffer), *area, line_bytes, "BGRA")).picture(
        Picture(render(HEATED, scale, viewport.view), table))
    expected = paint_slowly(viewport, positions(FLOOR, scale.block), board,
                            table)
    assert buffer == b"".join(expected[start:start + used] + b"\7" * padding
                              for start in range(0, len(expected), used))


def luminance(look):
    return 0.05 + sum(weight * ((value / 255 + 0.055) / 1.055) ** 2.4 for
                      weight, value in zip((0.2126, 0.7152, 0.0722), look.rgb))


def test_walls_and_lines_stand_out_from_every_floor():
    looks = palette(Colours())
    lightest = max(luminance(looks[tile])
                   for tile in (*SHADES, Tile.VISITED, Tile.SPENT))
    for look in *WALLS.values(), LOOKS[Tile.PATH], LOOKS[Tile.TRAIL]:
        assert luminance(look) / lightest > 2.4


@settings(max_examples=60)
@given(st.integers(9, 150), st.integers(7, 90), st.booleans(), st.booleans(),
       st.tuples(st.integers(60, 400), st.integers(60, 300)))
def test_the_bonus_paints_a_whole_maze_as_the_plain_window_does(
        width, height, perfect, show_path, area):
    maze = MazeGenerator(width, height, perfect=perfect, seed=1).generate()
    plain = picture_of(board_of(maze), area, show_path, "green")
    bonus = picture_in(scene_of(maze, show_path),
                       Viewport.fitting((width, height), area),
                       Colours("green"))
    assert plain.rows == bonus.rows
    assert plain.palette[:Tile.TRAIL] == bonus.palette[:Tile.TRAIL]
