"""Reading other programs' maze files, and reporting on them."""

import json
import re

import pytest

from mazegen import ALGORITHMS, Maze, MazeError, MazeGenerator, analyse
from tests.support.checker import EXAMPLE, MazeFile
GRID = "953b\nabc2\nc47e\n"


@pytest.mark.parametrize("data", [
    EXAMPLE.upper(), EXAMPLE.lower(), EXAMPLE.strip(),
    *(EXAMPLE.replace("\n", end)
      for end in ("\r\n", "\r", "\r\r\n", " \t\n", "\n\n\n", "\n  ")),
    *(EXAMPLE.encode(name) for name in ("utf-8", "utf-8-sig", "utf-16")),
    "\n\n# a maze\n" + EXAMPLE + "\n\n# the end\n",
    EXAMPLE.replace("\n\n", "\n"), EXAMPLE.replace("EESES", "E E S E S"),
    GRID + "\n(0, 0)\n(3, 2)\nEESES\n", GRID + "0, 0\n3, 2\nEESES\n",
    GRID + "\n0 0\n3 2\nEESES\n", GRID + "0 0\n3 2\nEESES\n",
    GRID + "\n(0 0)\n3\t2 # exit\nEESES\n", GRID + "\n0,0\n3  2\nEESES\n",
    GRID + "\n0,0  # entry (x,y)\n3,2\t# exit\nEESES # path\n",
    (GRID + "\n0,0 # entr\u00e9e\n3,2\nEESES\n").encode("latin-1"),
], ids=lambda data: "")
def test_reads_as_the_clean_file(data):
    assert Maze.from_text(data).to_text() == EXAMPLE


@pytest.mark.parametrize("text, words", [
    ("953b\nabc\nc47e\n", "line 2, column 4: this row has 3 cells"),
    ("953b\nabc22\n", "line 2, column 5: this row has 5 cells"),
    ("\n953b\n abg2\n", "line 3, column 4: 'g' is not a hex digit"),
    ("953b\n\nabg2\n", "line 3, column 3: 'g' is not a hex digit"),
    ("953b\n12,4\nc47e\n", "line 2, column 3: ',' is not a hex digit"),
    ("953b\n#bc2\nc47e\n", "line 2, column 1: '#' is not a hex digit"),
    ("#53b\nabc2\nc47e\n", "line 1, column 1: '#' is not a hex digit"),
    ("9 5 3 b\n", "line 1, column 2"), ("0,0\n3,2\n", "line 1, column 2"),
    ("f" * 4097, "line 1, column 4097: .* at most 4096"),
    ("f\n" * 4097, "line 4097, column 1: .* at most 4096"),
    ("", "empty"), ("# only this\n", "ordinary text"),
    ("953b\n" * 3 + "# a note\nabg2", "line 5, column 3"),
    (None, "must be text"),
], ids=lambda value: "")
def test_a_faulty_grid_is_an_error(text, words):
    with pytest.raises(MazeError, match=words):
        Maze.from_text(text)


@pytest.mark.parametrize("text, problems", [
    (EXAMPLE, {}),
    (EXAMPLE.replace("abc2", "a9c2"), {"incoherent-walls": "1,1"}),
    (EXAMPLE.replace("c47e", "c47a"), {"open-border": "3,2"}),
    ("d7\nd7\n\n0,0\n1,0\nE\n", {"disconnected": "0,1"}),
    ("d7f\n\n0,0\n1,0\nE\n", {}),
    ("913\n802\nc46\n\n0,0\n1,0\nE\n", {"open-area": "1,1"}),
    ("913\n842\nc56\n\n0,0\n1,0\nE\n", {}),
    (GRID, {"missing-footer": "3,2"}),
    (GRID + "\n0,0\n3,2\n", {"missing-footer": "3,2"}),
    (GRID + "\n0,0\n9,9\n", {"missing-footer": "3,2", "bad-endpoints": "9,9"}),
    (GRID + "\n0,0\n3,2\n5\n",
     {"missing-footer": "3,2", "extra-footer": "3,2"}),
    (GRID + "\n0,0\n3,2\n5\nEXSES\n",
     {"extra-footer": "3,2", "bad-path": "1,0"}),
    (GRID + "\n0,0\n3,2\nEEXES\nsee\n",
     {"extra-footer": "3,2", "bad-path": "2,0"}),
    (GRID + "\nEESES\n0,0\n3,2\n",
     {"missing-footer": "3,2", "extra-footer": "3,2"}),
    (GRID + "\n-1,0\n3,2\nE\n", {"bad-endpoints": "-1,0"}),
    (GRID + "\n1,1\n1,1\nE\n", {"bad-endpoints": "1,1"}),
    (GRID + "\nstart\n3,2\nE\n", {"bad-endpoints": "0,0"}),
    (GRID + "\n0,0\n3,x\n",
     {"missing-footer": "3,2", "bad-endpoints": "0,0"}),
    ("d57\n\n0 0 0\n2 0\nEE\n", {"bad-endpoints": "0,0"}),
    ("d7f\n\n0,0\n2,0\nEE\n", {"bad-endpoints": "2,0"}),
    (EXAMPLE.replace("EESES", "EEE"), {"bad-path": "2,0"}),
    (EXAMPLE.replace("EESES", "EESE"), {"bad-path": "3,1"}),
    (EXAMPLE.replace("EESES", "EXSES"), {"bad-path": "1,0"}),
    (EXAMPLE.replace("EESES", "SNEESES"), {"path-not-shortest": "0,0"}),
    ("57\n\n0,0\n1,0\nWEE\n", {"open-border": "0,0", "bad-path": "0,0"}),
])
def test_each_problem_names_its_cell(text, problems):
    found = analyse(Maze.from_text(text)).problems
    assert [problem.code for problem in found] == list(problems)
    for problem in found:
        assert problems[problem.code] in re.findall(r"-?\d+,\d+",
                                                    problem.message)


@pytest.mark.parametrize("footer", [
    "0,0\n3,2\n5\nEESES", "0,0\n3,2\nEESES\n5", "5\n0,0\n3,2\nEESES",
    "0,0\n3,2\nEESES\nRoutes tried:\n(0, 0) > (1, 0)\n1,1\nSSEEN",
    "4 3\n0,0\n3,2\nEESES", "5\n0 0\n3 2\nEESES",
    "Seed: 42\n0,0\n3,2\nEESES", "0,0\n3,2\nNews\nPath:\neeses # best",
    "entry\n0,0\nexit\n3,2\n" + "a note\n" * 500 + "EESES",
], ids=lambda footer: "")
def test_other_lines_in_the_footer_are_one_problem(footer):
    maze = Maze.from_text(f"{GRID}\n{footer}\n")
    problem, = analyse(maze).problems
    assert maze.to_text() == EXAMPLE
    assert problem.code == "extra-footer" and "3,2" in problem.message


def test_a_file_with_no_path_is_shown_with_a_shortest_one(project):
    shown = []
    for text in EXAMPLE, GRID + "\n0,0\n3,2\n":
        project.output.write_text(text)
        result = project.run("--load", "maze.txt", "--terminal", "--show-path")
        shown.append(result.stdout)
    assert shown[0] == shown[1] and "a shortest one is shown" in result.stderr


def test_counts_are_the_entrys_region_or_else_the_largest():
    grid = "b913\nec46\n"
    in_largest = analyse(Maze.from_text(grid))
    at_entry = analyse(Maze.from_text(grid + "\n0,0\n0,1\nS\n"))
    assert (in_largest.loops, in_largest.dead_ends) == (2, 0)
    assert (at_entry.loops, at_entry.dead_ends) == (0, 2)


@pytest.mark.parametrize("text", ["93\nc6\n", "9117\nc447\n", "913f\nc46f\n",
                                  "f\n", "d5\n"])
def test_neither_perfect_nor_a_board(text):
    assert analyse(Maze.from_text(text)).kind == "other"


@pytest.mark.parametrize("algorithm", ALGORITHMS)
@pytest.mark.parametrize("kind", ["perfect", "board"])
def test_the_report_agrees_with_the_checker(algorithm, kind):
    text = MazeGenerator(21, 13, perfect=kind == "perfect", seed=5,
                         algorithm=algorithm).generate().to_text()
    file = MazeFile(text)
    assert analyse(Maze.from_text(text)).to_dict() == {
        "width": 21, "height": 13, "kind": kind, "loops": file.loops(),
        "dead_ends": len(file.dead_ends()),
        "junctions": sum(len(ways) > 2 for ways in file.ways.values()),
        "solution_length": len(file.path), "problems": [],
        "decoys": file.decoys(),
        "effort": file.effort(), "format": "hex"}


@pytest.mark.parametrize("path", ["EESES", "SNEESES", ""])
def test_the_effort_is_that_of_a_shortest_path(path):
    assert analyse(Maze.from_text(EXAMPLE.replace("EESES", path))).effort == 9
    assert analyse(Maze.from_text(GRID)).effort is None


def test_check_prints_a_report_and_fails_on_a_problem(project):
    project.output.write_text(EXAMPLE)
    sound = project.run("--check", "maze.txt")
    assert sound.returncode == 0 and "perfect" in sound.stdout
    project.output.write_text(GRID)
    faulty = project.run("--check", "maze.txt", "--json")
    assert faulty.returncode == 1
    assert json.loads(faulty.stdout)["problems"][0]["code"] == "missing-footer"
    project.output.write_text("953b\nabc\n")
    assert "maze.txt, line 2, column 4" in project.error("--check", "maze.txt")


@pytest.mark.parametrize("text, warning", [
    (GRID, "missing-footer"), ("00\n00\n\n0,0\n1,1\nNNNN\n", "open-border"),
    (GRID + "\n7,7\n3,2\nE\n", "bad-endpoints")])
def test_load_shows_a_faulty_file_and_never_writes(project, text, warning):
    project.output.write_text(text)
    result = project.run("--load", "maze.txt", "--terminal", typed=b"2\n1\n")
    assert result.returncode == 0
    assert result.stdout.count("=== A-Maze-ing ===") == 3
    assert warning in result.stderr and "in memory only" in result.stderr
    assert "42 pattern" in result.stderr
    assert project.output.read_text() == text
    assert project.files() == {"config.txt", "maze.txt"}


def test_a_loaded_single_cell_cannot_be_made_anew(project):
    project.output.write_text("f\n")
    result = project.run("--load", "maze.txt", "--terminal", typed=b"1\n4\n")
    assert result.returncode == 0 and "single cell" in result.stderr


@pytest.mark.parametrize("footer", ["0,0\n3,2EESES", "0,03,2", "0,0\n3,x"])
def test_an_unreadable_end_is_not_also_called_missing(footer):
    text = analyse(Maze.from_text(f"{GRID}\n{footer}\n")).to_text()
    assert "is not a cell" in text and "lacks the path\n" in text


def test_pairs_of_numbers_under_a_grid_of_0_and_1_make_no_hex_file():
    maze = Maze.from_text("11111\n10001\n10101\n10001\n11111\n\n1 1\n3 3\n0 0")
    assert (maze.format, maze.width) == ("blocks", 2)


@pytest.mark.parametrize("footer, code, hint", [
    ("0,0\n1,2\nEES", "bad-path", "the path fits.*from 0,0 to 2,1"),
    ("0,1\n1,2\nES", "bad-path", "the path fits.*from 1,0 to 2,1"),
    ("0,0\n2,3\nEESES", "bad-endpoints", "the path fits.*from 0,0 to 3,2"),
    ("0,0\n2,3", "bad-endpoints", "the ends fit.*from 0,0 to 3,2"),
    ("0,0\n1,2\nESE", "bad-path", None), ("0,0\n1,2\nEE", "bad-path", None),
    ("0,0\n1,2\nEESX", "bad-path", None), ("0,0\n4,4", "bad-endpoints", None),
    ("0,0\n2,3\nEESE", "bad-endpoints", None)])
def test_a_swap_of_x_and_y_is_suggested_only_if_it_fits(footer, code, hint):
    problem = analyse(Maze.from_text(f"{GRID}\n{footer}\n")).problems[-1]
    assert problem.code == code
    assert ("x and y are swapped" in problem.message) == bool(hint)
    assert re.search(hint or "", problem.message)
