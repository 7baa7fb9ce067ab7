"""The board, the viewport and the painter, with no display."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gfx.board import Sketch, Tile, ViewState, draw_board
from gfx.minilibx.protocol import Image
from gfx.palette import colours
from gfx.scale import Scale
from gfx.shading import heat_floor
from gfx.window import font
from gfx.window.canvas import Canvas, encode
from gfx.window.painter import paint_board
from gfx.window.screen import maze_area, window_size
from gfx.window.viewport import MARGIN, Viewport
from mazegen import Maze, MazeGenerator
from mazegen.progress import ignore
from tests.checker import MazeFile
from tests.reference_painter import paint_slowly

MARKS = {Tile.WALL: "#", Tile.CORRIDOR: " ", Tile.PATTERN: "4", Tile.PATH: ".",
         Tile.ENTRY: "S", Tile.EXIT: "E", Tile.TRAIL: "t", Tile.PLAYER: "P",
         Tile.ROCK: "r", Tile.FLOODED: "~", Tile.FRONT: "*"}


def marks(board, shown_as=bytes(range(256))):
    return ["".join(MARKS.get(tile, "?") for tile in row.translate(shown_as))
            for row in board.rows]


@pytest.mark.parametrize("size", [(2, 1), (1, 5), (20, 15)])
@pytest.mark.parametrize("show_path", [False, True])
def test_the_board_is_the_files(size, show_path):
    maze = MazeGenerator(*size, perfect=True, seed=1).generate()
    assert marks(draw_board(maze, ViewState(show_path))) == (
        MazeFile(maze.to_text()).board(show_path))


def test_a_faulty_file_shows_its_gaps_and_its_path_up_to_a_wall():
    maze = Maze.from_text("55d\n\n0,0\n2,0\nEE\n")
    assert marks(draw_board(maze, ViewState(True))) == [
        "#######", " S..#E ", "#######"]


@pytest.mark.parametrize("block", [3, 5, 16])
def test_an_overview_keeps_the_ends_joined_by_the_path(block):
    maze = MazeGenerator(100, 70, entry=(7, 61), exit=(99, 4), perfect=True,
                         seed=2).generate()
    rows = marks(Sketch(maze, [Tile.PATH]).board(block))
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


MAZE = MazeGenerator(37, 23, seed=3).generate()
HEATED = Sketch(MAZE, [Tile.PATH], heat_floor(MAZE, ignore))


@settings(max_examples=150)
@given(st.builds(Scale, st.integers(2, 40), st.sampled_from([1, 1, 3, 7])),
       st.tuples(st.integers(20, 90), st.integers(20, 70)),
       st.integers(-1500, 50), st.integers(-900, 50), st.sampled_from([0, 12]))
def test_the_painter_equals_a_loop_over_pixels(scale, area, dx, dy, padding):
    viewport = Viewport((37, 23), area, scale).panned(dx, dy)
    board, table = HEATED.board(scale.block), tuple(colours(ViewState()))
    used, line_bytes = 4 * area[0], 4 * area[0] + padding
    buffer = bytearray(b"\7" * line_bytes * area[1])
    paint_board(Canvas(Image(memoryview(buffer), *area, line_bytes, "BGRA")),
                viewport, board, table)
    expected = paint_slowly(viewport, board, table)
    assert buffer == b"".join(expected[start:start + used] + b"\7" * padding
                              for start in range(0, len(expected), used))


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
    viewport = Viewport.fitting(cells, maze_area(size))
    assert size[0] < screen[0] and size[1] < screen[1]
    for start, extent, room in zip(viewport.origin, viewport.extent,
                                   viewport.area):
        assert start >= 8 and room - extent - start in (start, start + 1)


def test_zoom_keeps_what_is_under_the_pointer():
    viewport = Viewport.fitting((100, 100), (700, 700))
    pointer = viewport.pixel_of((40, 55))
    for _ in range(5):
        viewport = viewport.zoomed(True, pointer)
    assert viewport.scale.pitch > 15
    assert viewport.pixel_of((40, 55)) == pytest.approx(
        pointer, abs=viewport.scale.pitch / 2)


@given(st.tuples(st.integers(1, 4096), st.integers(1, 4096)),
       st.lists(st.booleans() | st.tuples(st.integers(-9999, 9999),
                                          st.integers(-9999, 9999))))
def test_no_move_loses_the_maze(cells, moves):
    fitted = viewport = Viewport.fitting(cells, (800, 500))
    for move in moves:
        viewport = (viewport.zoomed(move, (700, 20)) if isinstance(move, bool)
                    else viewport.panned(*move))
        for start, extent, room in zip(viewport.origin, viewport.extent,
                                       viewport.area):
            assert start == (room - extent) // 2 or (
                start <= MARGIN and start + extent >= room - MARGIN)
    for _ in moves + moves:
        viewport = viewport.zoomed(False, (0, 0))
    assert viewport.scale == fitted.scale
