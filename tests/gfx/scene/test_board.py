"""The board, and the pixels that it is widened into."""

import pytest

from gfx.scene import board as board_module
from gfx.scene.board import board_of, without
from gfx.scene.overview import overview_of
from gfx.scene.palette import Tile
from gfx.scene.picture import picture_of, with_solid
from gfx.scene.pixels import pixels_of, widen
from gfx.scene.scale import Scale
from mazegen.maze_generator import MazeGenerator
from tests.support.checker import MazeFile

MARKS = {Tile.WALL: "#", Tile.CORRIDOR: " ", Tile.PATTERN: "4", Tile.PATH: ".",
         Tile.ENTRY: "S", Tile.EXIT: "E"}


def as_text(board):
    return ["".join(MARKS[tile] for tile in row) for row in board]


def pixels_with(rows, tile):
    return {(x, y) for y, row in enumerate(rows)
            for x, each in enumerate(row) if each == tile}


@pytest.mark.parametrize("size", [(2, 1), (1, 5), (20, 15), (61, 40)])
def test_the_board_is_the_files(size):
    maze = MazeGenerator(*size, perfect=True, seed=1).generate()
    board = with_solid(board_of(maze), Tile.PATTERN)
    assert as_text(board) == MazeFile(maze.to_text()).board(True)
    assert as_text(without(board, Tile.PATH)) == MazeFile(
        maze.to_text()).board(False)


def test_the_docstring_shows_a_real_board():
    drawn = [line[8::2] for line in board_module.__doc__.splitlines()[-5:]]
    maze = MazeGenerator(3, 2, perfect=True, seed=3).generate()
    assert drawn == as_text(board_of(maze))


def test_widening_repeats_each_position():
    rows = widen([bytearray(b"+-+"), bytearray(b"|.|"), bytearray(b"+-+")],
                 (1, 2))
    assert rows == [b"+--+", b"|..|", b"|..|", b"+--+"]


@pytest.mark.parametrize("pitch", [6, 7, 11, 16, 33])
def test_the_path_is_a_thin_line_that_touches_no_wall(pitch):
    maze = MazeGenerator(9, 7, seed=1).generate()
    rows = pixels_of(board_of(maze), Scale(pitch))
    path = pixels_with(rows, Tile.PATH)
    assert 0.15 < len(path) / (len(maze.solution) * pitch ** 2) < 0.4
    assert not pixels_with(rows, Tile.WALL) & {
        (x + dx, y + dy) for x, y in path
        for dx in (-1, 0, 1) for dy in (-1, 0, 1)}


def test_the_entry_is_a_disc_and_the_exit_a_diamond():
    maze = MazeGenerator(2, 1, perfect=True).generate()
    rows = pixels_of(board_of(maze), Scale(60))
    for tile, share_of_its_box in (Tile.ENTRY, 0.785), (Tile.EXIT, 0.5):
        found = pixels_with(rows, tile)
        side = len({x for x, _ in found})
        assert len(found) / side ** 2 == pytest.approx(share_of_its_box,
                                                       abs=0.04)


@pytest.mark.parametrize("block", [3, 5, 16])
def test_an_overview_shows_each_block_that_the_path_visits(block):
    maze = MazeGenerator(50, 40, entry=(7, 31), exit=(49, 4), perfect=True,
                         seed=2).generate()
    rows = as_text(overview_of(board_of(maze), block, show_path=True))
    assert {(x, y) for y, row in enumerate(rows[1::2])
            for x, mark in enumerate(row[1::2]) if mark in "S.E"} == {
        (x // block, y // block) for x, y in maze.path()}
    assert "." not in "".join(as_text(overview_of(board_of(maze), block,
                                                  show_path=False)))


def test_painting_leaves_the_board_as_it_is():
    maze = MazeGenerator(20, 15, seed=1).generate()
    board = board_of(maze)
    for area in (40, 30), (100, 80), (800, 600):
        rows, _ = picture_of(board, area, False, "white")
        assert {(len(row), len(rows)) for row in rows} == {area}
    assert board == board_of(maze)
