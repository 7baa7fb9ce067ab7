"""Mazes in blocks, lines and JSON, as people have them."""

import json

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from mazegen import Maze, MazeError, MazeGenerator, analyse, outlined, read
from tests.support.checker import EXAMPLE, MazeFile

MARKED = "\n".join(MazeFile(EXAMPLE).board())
GAPS = """\
#########
      # #
# ### # #
# # #   #
# # ### #
#     #
#########
"""
NUMBERS = [[int(mark == "#") for mark in row.ljust(9)]
           for row in GAPS.splitlines()]
POSTS = """\
+---+---+---+---+
| S         |   |
+   +---+   +   +
|   |   |       |
+   +   +---+   +
|           | G |
+---+---+---+---+
"""


def table(separator, number=str, start="", end=""):
    return "".join(start + separator.join(map(number, row)) + end + "\n"
                   for row in NUMBERS)


@pytest.mark.parametrize("form, text", [
    *(("blocks", text) for text in [
        GAPS, GAPS.replace("\n", "  \r\n"), GAPS.replace("\n", "\n\n"),
        "\n\n" + GAPS.replace("\n", "\n   ").join(["   ", ""]),
        "7 9\n" + GAPS, "9x7\n" + GAPS, "4 3\n" + GAPS, "7\n9\n" + GAPS,
        *(GAPS.replace("#", wall) for wall in "%\u2588@Xx1*"),
        GAPS.replace("#", "\u2588").encode("utf-16"),
        MARKED.replace(" ", "."), MARKED.lower(),
        MARKED.replace("S", "A").replace("E", "B"),
        MARKED.replace("#", "%").replace("S", "P").replace("E", "."),
        "\n".join(map(" ".join, MARKED.replace(" ", ".").split())),
        "".join(mark * (1 + (mark != "\n")) for mark in GAPS),
        *map(table, ["", ",", " ", "\t", "; "]), "7,9\n" + table(","),
        '"7","9"\n,,\n' + table(",", '"{}"'.format),
        table(",", "{:.0E}".format),
        table(",").replace("1", "\uff11"),
        table(" ", "{:.18e}".format), table(", ", str, "[", "],")]),
    *(("lines", text) for text in [
        POSTS, POSTS.replace("+", "o"),
        "\n".join("".join(mark for x, mark in enumerate(row) if x % 4 != 1)
                  for row in POSTS.splitlines()),
        "\n".join(row if "+" in row else f"{row}\n{row}".replace("S", " ", 1)
                  for row in POSTS.splitlines()),
        " _______\n   _  | |\n| | |_  |\n|_____|__\n"]),
    ("json", json.dumps(NUMBERS)), ("json", json.dumps(NUMBERS, indent=2)),
], ids=lambda value: "")
def test_each_form_gives_the_example(form, text):
    maze = Maze.from_text(text)
    assert (maze.to_text(), maze.notes) == (EXAMPLE, ())
    assert analyse(maze).to_dict()["format"] == form


@given(st.integers(2, 20), st.integers(3, 16), st.booleans(), st.integers(),
       st.sampled_from([None, "heart"]))
def test_what_is_printed_reads_back(width, height, perfect, seed, mask):
    maze = MazeGenerator(width + 6 * bool(mask), height + 6 * bool(mask),
                         "random", "random", perfect, seed, mask=mask,
                         pattern=None).generate()
    assert Maze.from_text(str(maze)) == maze
    assert Maze.from_text(json.dumps(maze.to_dict())) == maze
    assert Maze.from_tiles(numpy.array(maze.tiles())).walls == maze.walls


@pytest.mark.parametrize("text, size, ends, steps", [
    ("S.#...\n#.#.#.\n#...#.\n##.##E\n", (6, 4), [(0, 0), (5, 3)], 12),
    ("#####B#\n##### #\n####  #\n#### ##\n     ##\nA######\n", (7, 6),
     [(0, 5), (5, 0)], 10),
    ("########\n#G..S.G#\n########\n", (8, 3), [(4, 1), (6, 1)], 2),
    ("%%%%%%\n%G P.%\n%%%%%%\n", (6, 3), [(3, 1), (4, 1)], 1),
    ("#  ###\n#    #\n###  #\n", (6, 3), [(1, 0), (3, 2)], 4),
    ("type octile\nheight 2\nwidth 4\nmap\n@.GT\nWS..\n", (4, 2),
     [(1, 0), (1, 1)], 1)], ids=lambda value: "")
def test_other_blocks_give_a_cell_for_each_tile(text, size, ends, steps):
    file = MazeFile(Maze.from_text(text).to_text())
    assert ((file.width, file.height), [file.entry, file.exit]) == (size, ends)
    assert len(file.path) == steps == file.distances()[file.exit]
    assert len(file.closed) == sum(map(text.partition("map")[2].count, "@TW")
                                   if "map" in text else map(text.count, "#%"))


@pytest.mark.parametrize("text, words", [
    ("Dear Sam,\nsee you at #1 Main Street.\n", "seems to be ordinary text"),
    ("WIDTH=20\nHEIGHT=15\n", "a config"), ("<svg></svg>", "SVG"),
    (b"%PDF-1.4\n", "a PDF"),
    (b'<?xml version="1.0"?>\n<svg viewBox="0 0 1 1">\n1 0 1\n</svg>', "SVG"),
    ("\u250c\u2500\u2510\n\u2514 \u2518", "box char"),
    ("My maze\n" + GAPS, "row 1, 'My maze', has words"),
    (GAPS + "\n" + GAPS, "row 8 is empty"), ("8 8\n" + GAPS, "size"),
    ("#.#\n#.\n#.#", "row 2 has 2 tiles"),
    ("1,0,1\n1,12,0\n1,0,1", "'12'|hex"),
    ("101\n10\n101\n", "row 2 has 2 tiles"), ("###\n###", "no two open cells"),
    (POSTS + "by Sam Hill", "row 8"),
    ("+--+---+\n|      |\n+--+---+", "evenly"), ('{"a": 1}', '"tiles"'),
    ("[[0, 1], [0]]", "one length"), ("{" * 99, "damaged"),
    ("type octile\nheight 3\nwidth 2\nmap\n..\n", "header"),
    ("#." * 2100 + "\n" + ".." * 2100, "at most 4096"),
    ("#.\n" * 30000, "at most 4096")], ids=lambda value: "")
def test_never_a_wrong_maze_in_silence(text, words):
    with pytest.raises(MazeError, match=f"^m.*({words})"):
        Maze.from_text(text, "m")


@pytest.mark.parametrize("text", [EXAMPLE, GAPS, POSTS])
def test_ends_may_be_given(tmp_path, text):
    (path := tmp_path / "m").write_text(text)
    maze = read(path, (3, 0), (1, 1))
    assert (maze.entry, maze.exit, maze.solution) == ((3, 0), (1, 1),
                                                      "SWNWWSSEN")
    assert read(path, exit=(2, 2)).entry == (0, 0)
    assert len(read(path, "auto", "auto").solution) == 9
    for ends, words in [((4, 0),), "outside"], [((1, 1),) * 2, "different"]:
        with pytest.raises(MazeError, match=words):
            read(path, *ends)


def test_loading_warns_only_of_guessed_ends_and_of_no_way(project):
    def warnings(text, *options):
        project.output.write_text(text)
        result = project.run("--load", "maze.txt", "--no-display", *options)
        assert result.returncode == 0
        return result.stderr.splitlines()

    room = "######\n" + "#....#\n" * 4 + "######\n"
    guess, = warnings(room)
    assert "entry is 1,1 and the exit is 4,4" in guess
    assert not warnings(room, "--set", "ENTRY=2,2", "exit=(3, 1)", "--export",
                        "out.txt")
    assert (project.folder / "out.txt").read_text().endswith("2,2\n3,1\nNE\n")
    checked = project.run("--check", "maze.txt", "--set", "EXIT=1,2")
    assert checked.returncode == 1 and "open-area" in checked.stdout
    assert "blocks" in checked.stdout
    stuck, = warnings("S.#.E\n..#..\n")
    assert "no way" in stuck


def test_the_walls_of_a_maze_of_blocks_are_not_taken_for_a_mask():
    assert outlined(Maze.from_text("######\n#S..E#\n######")).outside is None


def test_json_ends_are_cells_also_where_each_tile_is_a_cell():
    maze = Maze.from_text('{"tiles": [[0, 0, 0, 1], [1, 1, 0, 1], '
                          '[0, 0, 0, 0]], "entry": [0, 0], "exit": [3, 2]}')
    assert (maze.entry, maze.exit, maze.solution) == ((0, 0), (3, 2), "EESSE")


@pytest.mark.parametrize("text, height, path", [
    (" _____\n| |   |\n|___|_|", 2, "SENES"),
    (" _______\n| |   | |\n| | | | |\n|___|___|", 3, "SSENNESSE"),
    (" _______\n|   |   |\n|   |   |\n|       |\n|_______|", 2, "SE")])
def test_rows_with_no_floor_are_still_rows(text, height, path):
    maze = Maze.from_text(text)
    assert (maze.height, maze.solution) == (height, path)
