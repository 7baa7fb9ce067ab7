"""Mazes in blocks, lines and JSON, as people have them."""

import json

import numpy
import pytest
from hypothesis import given, strategies as st

from mazegen import Maze, MazeError, MazeGenerator, analyse, read
from mazegen.bonus.analysis.repair import outlined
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
BOXES = """\
┌───────────┬───┐
│ S         │   │
│   ┌───┐   ╵   │
│   │   │       │
│   ╵   └───┐   │
│           │ G │
└───────────┴───┘
"""
MOUSE = """\
0 0 1 0 1 1
0 1 0 0 1 1
0 2 1 1 0 1
1 0 1 0 1 0
1 1 0 1 1 0
1 2 1 0 0 1
2 0 0 1 1 0
2 1 0 1 0 1
2 2 1 1 0 0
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
        table(" ", "{:.18e}".format), table(", ", str, "[", "],"),
        "012345678\n" + MARKED, "012345678\n" + table(""), "#SE\n" + MARKED,
        "908070605040\n" + MARKED, MARKED + "\nS E", MARKED + "\n.........",
        "> " + MARKED.replace("\n", "\n> "), MARKED + "\n[(1,1),(1,2),(1,3)]",
        MARKED.replace(" ", ".").replace("S....", "S****"),
        f"maze = {[list(map(bool, row)) for row in NUMBERS]}",
        f"maze = {NUMBERS}\nsteps = [(0, 1), (0, -1), (-1, 0)]",
        "".join(f'"{row}",  # a row\n' for row in MARKED.split("\n")),
        "# map 1\n" + MARKED, f"```text\n{MARKED}\n```\n", "0\n" + GAPS,
        f"### Maze ###\n{GAPS}=========\nS = start, # = wall\n",
        table("") + "\nS = start\n1 1\n", "\u8ff7\u8def\n" + GAPS,
        MARKED.replace("#", "W"), MARKED.replace("E", "F"),
        MARKED.replace("#", "B").replace(" ", "0"),
        MARKED.replace("#", "\u2b1b\ufe0f").replace(" ", "\u2b1c"),
        GAPS.replace("#", "\U0001f9f1").replace(" ", "  "),
        MARKED.replace("S    ", "S 7 k"), MARKED.replace("S    ", "S...."),
        "\n".join(map(",".join, MARKED.split("\n"))).replace(" ", ""),
        "sep=;\nMy maze;;;\n" + table(";"), "0,1,2,3,4,5,6,7,8\n" + table(","),
        ",0,1,2,3,4,5,6,7,8\n" + "".join(
            f"{y},{row}\n" for y, row in enumerate(table(",").split())),
        table(",", lambda tile: str(1 - tile)), str(numpy.array(NUMBERS)),
        f"maze = {NUMBERS}", "const maze = [\n" + table(
            ", ", str, "  [", "], // a row") + "];\nstart = (0, 0)",
        "int maze[7][9] = {\n" + table(",", str, "{", "},") + "};",
        "maze = " + json.dumps(MARKED.split("\n"), indent=4),
        "maze = " + str(list(map(list, MARKED.split("\n"))))]),
    *(("lines", text) for text in [
        POSTS, POSTS.replace("+", "o"), BOXES, "# map 1\n" + POSTS,
        f"Maze\n-----------------\n{POSTS}by the class",
        "\n".join("".join(mark for x, mark in enumerate(row) if x % 4 != 1)
                  for row in POSTS.splitlines()),
        "\n".join(row if "+" in row else f"{row}\n{row}".replace("S", " ", 1)
                  for row in POSTS.splitlines()),
        " _______\n   _  | |\n| | |_  |\n|_____|__\n"]),
    ("json", json.dumps(NUMBERS)), ("json", json.dumps(NUMBERS, indent=2)),
    ("json", json.dumps([list(map(bool, row)) for row in NUMBERS])),
], ids=lambda value: "")
def test_each_form_gives_the_example(form, text):
    maze = Maze.from_text(text)
    assert (maze.to_text(), maze.notes) == (EXAMPLE, ())
    assert analyse(maze).to_dict()["format"] == form


@given(st.integers(2, 20), st.integers(3, 16), st.booleans(), st.integers(),
       st.sampled_from([None, "heart"]))
def test_what_is_printed_reads_back(width, height, perfect, seed, mask):
    if mask:
        width, height = width + 6, height + 6
    maze = MazeGenerator(width, height, "random", "random", perfect, seed,
                         mask=mask, pattern=None).generate()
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
     [(1, 0), (1, 1)], 1),
    ("type octile\nheight 3\nwidth 5\nmap\n@@@@@\n@...@\n@@@@@\n", (5, 3),
     [(1, 1), (3, 1)], 2),
    ("#######\n# S  E#\n#######", (7, 3), [(2, 1), (5, 1)], 3),
    ("%%%%%%\n%GP..%\n%%%%%%\n", (6, 3), [(2, 1), (4, 1)], 2),
    ("####\n#S #\n    \n# E#\n####", (4, 5), [(1, 1), (2, 3)], 3),
], ids=lambda value: "")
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
    (GAPS + "\n" + GAPS, "line 8, '', splits the drawing"),
    (GAPS + "Level 2\n" + GAPS, "line 8, 'Level 2', splits"),
    ("8 8\n" + GAPS, "line 1 gives the size '8 8', but the drawing is 9x7"),
    ("Maze\n4x4\n" + POSTS, "line 2 gives the size"),
    ("#.#\n#.\n#.#", "line 2, column 3: this row is 2 long"),
    ("1,0,1\n1,12,0\n1,0,1", "line 2, column 2: '12'"),
    ("NaN" + table(",")[1:], "line 1, column 1: 'NaN'"),
    (table(",")[1:], "line 1, column 1: this is the table's only empty"),
    (MARKED + "\n" + MARKED, "second drawing"),
    (MARKED.replace("E", "S"), "both 0,0 and 3,2 are marked"),
    (GAPS + GAPS, "line 8, column 1: a second drawing"),
    (GAPS.replace("\n", "\n    "), "line 1"), (MARKED[:-2], "line 7"),
    ("\n".join(["0" * 11, *(f"0{row}0" for row in MARKED.replace(
        "#", "1").replace(" ", "0").split()), "0" * 11]), "either '0' or '1'"),
    ("### B ###\n" + MARKED, "line 1, column 1: this row lies outside"),
    ("rows: 8\ncols: 9\n" + GAPS, "size"), ("Size: 12x9\n" + GAPS, "size"),
    ("1 = path, 0 = wall\n1000\n1101\n0100\n1111", "legend.*--walls"),
    (GAPS.replace(" ", "  ").replace("#", "[]"), "--walls"),
    ("101\n10\n101\n", "line 2, column 3"), ("###\n###", "no two open cells"),
    (MARKED.replace("S ", "S3"), "line 2, column 3: '3'.*--walls"),
    ("Title\n\n  " + MARKED.replace("\n", "\n  ").replace("S ", "S3"),
     "line 4, column 5: '3'"),
    (MARKED.replace("\n# #", "\n##", 1), "line 3, column 9: this row is 8"),
    (MARKED.replace("\n# #", "\n # #", 1), "line 3, column 10"),
    (MARKED.replace("#########", "###abc###", 1), "line 1, column 6: 'c'"),
    ('maze = """' + MARKED + '"""', "line 1"),
    (table("").replace("0", "2", 1), "line 2, column 1: '2'"),
    (POSTS.replace("|   |   |", "|   !   |"), "line 4, column 5: '!"),
    (POSTS.replace("+   +---+", "+   +- -+"), "line 3, column 6"),
    ("5x7* o12\n*1*****\n* *   *\n* * * *\n*   * *\n*****2*",
     "'1'.*--walls"),
    ("@@@@@@@\n@S.T.G@\n@..T..@\n@.....@\n@@@@@@@", "'T'.*--walls"),
    ("00000\n01S10\n01110\n0F010\n11110", "either '0' or '1'.*--walls"),
    ("..T.\nT...\n..T.", "no outer wall.*--walls"),
    (MOUSE.replace("1 1 0 1 1 0\n", ""), "lacks the cell 1,1"),
    (MOUSE + "1 1 0 1 1 0", "line 10.*listed twice"),
    (MOUSE.replace("1 1 0 1 1 0", "1 1 0 1 1"), "line 5"),
    ("type octile\nheight 1\nwidth 3\nmap\n.?.", "line 5, column 2"),
    ('{"tiles": [[0, 0]], "tunnels": [7]}', "tunnels must be"),
    ('{"tiles": [[0, 0]], "house": 3}', "house must be"),
    ('{"tiles": [[0, 0]], "outside": [[0]]}', "outside"),
    ("+--+---+\n|      |\n+--+---+", "line 1.*evenly"),
    ('{"a": 1}', "rows of 0 and 1"),
    ('{"maze": [[{"north": true}]], "path": [[0, 0], [0, 1]]}', "0 and 1"),
    ('{"a": [[0, 0, 1]], "b": [[1, 0, 0]]}', "either 'a' or 'b'"),
    ('{"maze": [[0, 0, 1], [0, 0]]}', "one length"),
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


@pytest.mark.parametrize("text, walls, size, steps", [
    ("00000\n11011\n01110\n00000", None, (5, 4), 6),
    ("000000\n010010\n010000\n000110\n000000", None, (6, 5), 9),
    ("S0000\n01110\n00010\n01110\n0000E", None, (5, 5), 8),
    (".....\n.###.\n...#.\n.###.\n.....", None, (5, 5), 8),
    ("00000\n01S10\n01110\n0F010\n11110", "0", (5, 5), 3),
    ("@@@@@@@\n@S.T.G@\n@..T..@\n@.....@\n@@@@@@@", "@T", (7, 5), 8),
    ("*1*****\n* *   *\n* * * *\n*   * *\n*****2*", "*", (3, 2), 5),
    ("┌─┬───┐\n│ ╵ ╷ │\n└───┴─┘", None, (3, 2), 5),
    (" __ __ __\n| S|  .  |\n .. .. ..\n|  .  |  |\n __ __ ..\n| G.  .  |\n"
     " __ __ __", None, (3, 3), 8)], ids=lambda value: "")
def test_which_character_is_the_wall(text, walls, size, steps):
    maze = Maze.from_text(text, walls=walls)
    assert ((maze.width, maze.height), len(maze.solution)) == (size, steps)


def test_the_command_takes_the_walls_and_says_when_there_is_no_way(project):
    project.output.write_text("@@@@@@\n@S.TG@\n@..T.@\n@@@@@@")
    assert "--walls" in project.error("--check", "maze.txt")
    report = project.run("--check", "maze.txt", "--walls", "@T").stdout
    assert "no way from the entry 1,1 to the exit 4,1" in report
    assert "missing-footer" not in report
    assert project.run("config.txt", "--walls", "#").returncode == 2


def test_lists_of_cells():
    rows = [list(map(int, line.split())) for line in MOUSE.splitlines()]
    mouse = Maze.from_text(MOUSE)
    assert mouse.to_text() == "b93\nc6a\nd56\n\n0,2\n1,1\nEENNWS\n"
    table = Maze.from_text("  cell  ,E,W,N,S\n" + "".join(
        f'"({3 - y}, {x + 1})",{1 - e},{1 - w},{1 - n},{1 - s}\n'
        for x, y, n, e, s, w in rows))
    assert (table.walls, table.entry, table.exit) == (mouse.walls, (0, 0),
                                                      (2, 2))
    large = MazeGenerator(16, 16, seed=1).generate()
    binary = Maze.from_text(bytes(large.grid[15 - y][x] for x in range(16)
                                  for y in range(16)))
    assert (binary.walls, binary.entry) == (large.walls, (0, 15))
    assert {mouse.format, table.format, binary.format} == {"cells"}


@pytest.mark.parametrize("options", [
    {"arcade": True, "tunnels": 2}, {"mask": "heart"},
    {"mask": ["#####", "#####", "##.##", "#####", "#####"], "pattern": None}])
def test_our_json_comes_back_whole(options):
    maze = MazeGenerator(21, 17, seed=1, **options).generate()
    loaded = outlined(Maze.from_text(json.dumps(maze.to_dict())))
    assert loaded.to_dict() == {**maze.to_dict(), "seed": None}
    assert (loaded.outside, loaded.house) == (maze.outside, maze.house)


@pytest.mark.parametrize("row, exit", [
    ("SG.E..", 4), ("SF.e..", 4), ("SB.E..", 4), ("SB.G..", 4), ("SB.F..", 4),
    ("AE.B..", 4), ("aG.b..", 4), ("A..E..", 4), ("SG.E.F", 4), ("S..G.g", 4),
    ("SB....", 6)])
def test_only_one_letter_marks_the_exit(row, exit):
    maze = Maze.from_text(f"########\n#{row}#\n########")
    assert (maze.entry, maze.exit) == ((1, 1), (exit, 1))


def test_a_monster_between_two_gaps_is_no_exit():
    maze = Maze.from_text("#I#####\n#  #  #\n# ## ##\n# B  ##\n###   #\n"
                          "#####X#", walls="#")
    assert (maze.width, maze.height, len(maze.solution)) == (7, 6, 9)


@pytest.mark.parametrize("text", [POSTS.replace("|   |   |", "| F |   |"),
                                  MARKED.replace("E", "G").replace(
                                      "S  ", "S F")])
def test_g_and_f_together_need_a_choice(tmp_path, text):
    (path := tmp_path / "m").write_text(text)
    with pytest.raises(MazeError, match="G or F.*--set EXIT="):
        read(path)
    assert read(path, exit=(3, 2)).to_text() == EXAMPLE


@pytest.mark.parametrize("across, down", [(3, 1), (4, 1), (5, 1), (2, 2),
                                          (3, 3), (4, 2)])
def test_a_tile_may_have_any_size(across, down):
    rows = ["".join(mark * across for mark in row.ljust(9))
            for row in GAPS.splitlines() for _ in range(down)]
    assert Maze.from_text("\n".join(rows)).to_text() == EXAMPLE
    rows[2 * down] = "# " + rows[2 * down][2:]
    with pytest.raises(MazeError, match="column 1: this is a part of a wall"):
        Maze.from_text("\n".join(rows))


@pytest.mark.parametrize("spaces", [2, 3, 4, 20])
@pytest.mark.parametrize("floor", ". ")
def test_any_spaces_may_stand_between_tiles(spaces, floor):
    rows = [(" " * spaces).join(row.replace(" ", floor))
            for row in MARKED.splitlines()]
    assert Maze.from_text("\n".join(rows)).to_text() == EXAMPLE
    rows[2] = " " + rows[2]
    with pytest.raises(MazeError, match="line 3, column 2"):
        Maze.from_text("\n".join(rows))


@pytest.mark.parametrize("text", [POSTS, BOXES], ids=["posts", "boxes"])
@pytest.mark.parametrize("lost", range(7))
def test_a_drawing_in_lines_that_lost_a_line_is_refused(text, lost):
    rows = text.splitlines()
    del rows[lost]
    with pytest.raises(MazeError, match="line" if lost else "no outer wall"):
        Maze.from_text("\n".join(rows))


@pytest.mark.parametrize("separator", [",", ";", "\t", " ", ", "])
@pytest.mark.parametrize("y", range(1, 7))
def test_an_empty_line_in_a_table_is_skipped(separator, y):
    rows = table(separator).splitlines()
    rows.insert(y, "")
    assert Maze.from_text("\n".join(rows)).to_text() == EXAMPLE


@pytest.mark.parametrize("text", [
    table(","), "1,1,1,1\n1,0,0,1\n1,1,1,1\n", "0,0,0,0\n0,1,1,0\n0,0,1,0\n"])
def test_an_empty_line_does_not_join_two_tables(text):
    with pytest.raises(MazeError, match="splits the drawing in two"):
        Maze.from_text(text + "\n" + text)


@pytest.mark.parametrize("separator", [",", ";", "\t", " "])
@pytest.mark.parametrize("text, words", [
    ("4 4 4 4 4 4 4\n4 2 1 0 1 1 4\n4 1 0 0 1 0 4\n4 1 1 1 1 0 4\n"
     "4 0 0 1 1 3 4\n4 4 4 4 4 4 4", "--walls.*table"),
    ("9 5 3 b\na b c 2\nc 4 7 e", "--walls.*table"),
    ("13 3 13 3\n11 12 5 2\n12 5 5 6", "line 1, column 1: '13'.*table"),
    ("4 12 12 10\n2 6 10 3\n5 9 5 9", "line 1, column 2: '12'.*table")])
def test_a_table_of_digits_is_not_called_a_hex_file(separator, text, words):
    with pytest.raises(MazeError, match=words):
        Maze.from_text(text.replace(" ", separator))


@pytest.mark.parametrize("ends", ["0 0\n3 4", "1,2\n2,3", "0 0"])
def test_ends_above_a_drawing_are_not_called_a_size(ends):
    with pytest.raises(MazeError, match="line 1.*unknown meaning.*ENTRY="):
        Maze.from_text(ends + "\n..#..\n#.#.#\n#...#\n###..")


@pytest.mark.parametrize("wall", [1, 0])
def test_the_only_list_of_rows_in_an_object_is_the_maze(wall):
    rows = [[wall if mark == "#" else 1 - wall for mark in row] for row in (
        "#######", "#  #  #", "# ## ##", "#    ##", "###   #", "#######")]
    text = json.dumps({"start": [1, 1], "end": [5, 4], "maze": rows,
                       "path": [[1, 1], [0, 1]]})
    maze = Maze.from_text(text, walls="0" if wall == 0 else None)
    assert (maze.width, maze.height, maze.format) == (7, 6, "json")
    assert "the entry is 1,1 and the exit is 5,4" in maze.notes[0]


def test_a_maze_of_blocks_has_dead_ends_like_its_hex_file():
    maze = Maze.from_text("#######\n#S #  #\n# ## ##\n#    ##\n### #E#\n"
                          "###   #\n#######")
    assert analyse(maze).dead_ends == 3
    assert analyse(Maze.from_text(maze.to_text())).dead_ends == 3


def test_a_pocket_in_a_pattern_is_still_no_dead_end():
    maze = Maze.from_text("S....\n.###.\n...#.\n.###.\n....E")
    assert analyse(maze).dead_ends == 0


@pytest.mark.parametrize("cells", [4, 7, 10, 13])
@pytest.mark.parametrize("across", [1, 2])
def test_a_straight_corridor_keeps_its_length(cells, across):
    wall = "#" * across * (2 * cells + 1)
    maze = Maze.from_text(f"{wall}\nS{' ' * (len(wall) - 2)}G\n{wall}")
    assert (maze.width, maze.height) == (cells, 1)


def test_two_columns_of_obstacles_show_no_spacing():
    maze = Maze.from_text("#    #\n     #\n#     \n     #")
    assert (maze.width, maze.height) == (6, 4)


def test_boxes_that_hide_the_width_of_a_cell_are_refused():
    text = ("┌─────┬─────┐\n│     │     │\n│     ╵     │\n│  E     S  │\n"
            "└───────────┘")
    assert Maze.from_text(text).width == 2
    with pytest.raises(MazeError, match="line 4, column 2.*width of a cell"):
        Maze.from_text(text.replace("  E", "E  "))


def test_only_wall_bits_are_sent_to_a_hex_file():
    with pytest.raises(MazeError, match="'12' is no tile.*hex file$"):
        Maze.from_text(table(",").replace("1", "12", 1))
    with pytest.raises(MazeError, match="'NaN' is no tile.*each field$"):
        Maze.from_text(table(",").replace("1", "NaN", 1))


def test_the_header_of_a_list_of_cells_may_have_any_case():
    maze = Maze.from_text('CELL,e,w,n,s\n"(1, 1)",1,0,0,0\n"(1, 2)",0,1,0,0\n')
    assert (maze.format, maze.grid) == ("cells", ((13, 7),))
