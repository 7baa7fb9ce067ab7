"""Tables with empty edges, half blocks, and ends with unknown marks."""

import re
from itertools import zip_longest
from random import Random

import pytest

from mazegen import Maze, MazeError, MazeGenerator, read
from tests.support.checker import EXAMPLE, MazeFile

BOARD = MazeFile(EXAMPLE).board()
HALVES = {"  ": " ", "# ": "▀", " #": "▄", "##": "█"}


def table(rows, separator=","):
    return "".join(separator.join(row).replace(" ", "") + "\n" for row in rows)


def summary(maze):
    return maze.width, maze.height, maze.entry, maze.exit, len(maze.solution)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("rows, expected", [
    ([" S X ", " XX  ", " X X ", "    E"], (5, 4, (1, 0), (4, 3), 8)),
    ([" X S ", "  XX ", " X X ", "E    "], (5, 4, (3, 0), (0, 3), 8)),
    (["     ", "S X E", " XX X", "X X  "], (5, 4, (0, 1), (4, 1), 6)),
    (["X X  ", " XX X", "S X E", "     "], (5, 4, (0, 2), (4, 2), 6)),
    (["S   ", " E  ", "XXXX", " XX "], (4, 4, (0, 0), (1, 1), 2)),
    (["S X X", "     ", "X X E"], (5, 3, (0, 0), (4, 2), 6))])
def test_an_empty_edge_is_floor_if_there_is_no_outer_wall(
        separator, rows, expected):
    assert summary(Maze.from_text(table(rows, separator))) == expected


@pytest.mark.parametrize("separator", [",", ";", "\t"])
def test_obstacles_in_empty_fields_keep_their_places(separator):
    dice = Random(1)
    for _ in range(100):
        width, height = dice.randint(5, 9), dice.randint(4, 8)
        cells = [(x, y) for y in range(height) for x in range(width)]
        entry, exit, *solid = dice.sample(cells, dice.randint(5, 9))
        tiles = {entry: "S", exit: "E", **dict.fromkeys(solid, "X")}
        rows = [[tiles.get((x, y), "") for x in range(width)]
                for y in range(height)]
        maze = Maze.from_text(table(rows, separator))
        assert summary(maze)[:4] == (width, height, entry, exit)
        assert maze.pattern >= set(solid)


def test_an_empty_first_column_is_kept_beside_a_header_and_an_index():
    rows = [" 01234", "0 S X ", "1 XX  ", "2 X X ", "3    E"]
    assert summary(Maze.from_text(table(rows))) == (5, 4, (1, 0), (4, 3), 8)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize("floor", " .")
def test_empty_fields_round_an_outer_wall_are_a_margin(separator, floor):
    rows = [f"  {row.replace(' ', floor)} " for row in BOARD]
    text = table([" " * 12, *rows, " " * 12], separator)
    assert Maze.from_text(text).to_text() == EXAMPLE


def test_empty_fields_round_a_field_of_digits_are_a_margin():
    text = table(["     ", " S01 ", " 100 ", " 01E "])
    assert summary(Maze.from_text(text)) == (3, 3, (0, 0), (2, 2), 4)


def in_half_blocks(rows):
    lines = []
    for upper, lower in zip_longest(rows[::2], rows[1::2], fillvalue=""):
        pairs = map("".join, zip_longest(upper, lower, fillvalue=" "))
        lines.append("".join(HALVES.get(pair) or pair.strip()
                             for pair in pairs))
    return "\n".join(lines)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("above", [[], [""]], ids=["upper", "lower"])
@pytest.mark.parametrize("across", [1, 2])
def test_half_blocks_hold_two_rows_in_a_line(seed, above, across):
    maze = MazeGenerator(3 + seed, 2 + seed % 5, perfect=True,
                         seed=seed, pattern=None).generate()
    rows = ["".join(" #"[tile] * across for tile in row)
            for row in maze.tiles()]
    assert Maze.from_text("My maze\n" + in_half_blocks(above + rows)) == maze


def test_a_mark_among_half_blocks_stands_in_a_cell():
    maze = Maze.from_text("▄▄▄▄▄▄▄\n█E█ ▄S█\n█▄▄▄█▄█")
    assert summary(maze) == (3, 2, (2, 0), (0, 0), 4)


def test_one_kind_of_block_is_a_whole_tile():
    text = "\n".join(BOARD).replace("#", "▄")
    assert Maze.from_text(text).to_text() == EXAMPLE


def test_quarters_of_blocks_are_refused():
    with pytest.raises(MazeError, match="line 1, column 1.*part of a block"):
        Maze.from_text("▛▀▛▀▀▌\n▌▌▘▛▘▌\n▌▀▀▘▘▌\n▀▀▀▀▀▘")


@pytest.mark.parametrize("text, offer, expected", [
    (".......\n.S.#...\n...#.X.\n...#...", "EXIT=5,2",
     (7, 4, (1, 1), (5, 2), 7)),
    (".......\n.@.#...\n...#.E.\n...#...", "ENTRY=1,1",
     (7, 4, (1, 1), (5, 2), 7)),
    (table(["1111111", "2000101", "1110101", "1000003", "1111111"]),
     "ENTRY=0,0 EXIT=2,1", (3, 2, (0, 0), (2, 1), 3)),
    ("#O#####\n#   # #\n### # #\n#     #\n#####I#", "ENTRY=2,1 EXIT=0,0",
     (3, 2, (2, 1), (0, 0), 3))], ids=["exit", "entry", "digits", "letters"])
def test_an_unknown_mark_is_offered_as_an_end(tmp_path, text, offer, expected):
    (path := tmp_path / "m").write_text(text)
    with pytest.raises(MazeError, match=f"--walls.*use --set {offer}"):
        read(path)
    ends = {key.lower(): (int(x), int(y))
            for key, x, y in re.findall(r"(\w+)=(\d),(\d)", offer)}
    maze = read(path, **ends)
    assert (summary(maze), maze.notes) == (expected, ())
    with pytest.raises(MazeError, match="is not the wall"):
        read(path, (1, 0), (2, 0))


@pytest.mark.parametrize("text", [
    ".......\n.S.#.T.\n...#.T.\n...#...", ".......\n.S.#.E.\n...#.X.\n...#...",
    "#######\n#S?   #\n### # #\n#     #\n#######"],
    ids=["too many", "both ends are marked", "between two cells"])
def test_what_cannot_be_an_end_is_not_offered(text):
    with pytest.raises(MazeError, match="--walls CHARS$"):
        Maze.from_text(text)
