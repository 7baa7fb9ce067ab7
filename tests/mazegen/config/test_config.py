"""Config and pattern files, as people write them."""

import pytest

from mazegen import ALGORITHMS, MazeError, MazeGenerator
from mazegen.config.loading import read_config
from tests.conftest import ROOT
from tests.support.checker import cells_of
from tests.bonus.support.user import parse_config

CLEAN = ("WIDTH=20\nHEIGHT=15\nENTRY=3,4\nEXIT=19,14\nOUTPUT_FILE=maze.txt\n"
         "PERFECT=True\nSEED=7\nALGORITHM=prim\n")


def read(data):
    warnings = []
    config = parse_config(data, "c.txt", warnings.append)
    return config.generator.generate(), config.values["OUTPUT_FILE"], warnings


@pytest.mark.parametrize("data", [
    CLEAN, CLEAN.lower(), CLEAN.replace("True", "TRUE"),
    CLEAN.replace("prim", "Prim"), CLEAN.replace("=", " \t= \t"),
    CLEAN.replace(",", "\t, "), CLEAN.replace("3,4", "(3, 4)"),
    CLEAN.replace("3,4", "[3, 4]"), CLEAN.replace("=20", "=+020"),
    CLEAN.replace("=", '="').replace("\n", '"\n'),
    CLEAN.replace("=", "= '").replace("\n", "' # it's so\n"),
    CLEAN.replace("=", "=\u201c").replace("\n", "\u201d\n"),
    CLEAN.replace("\n", " # a=b\n"), CLEAN.replace("\n", "\t#\n"),
    *(CLEAN.replace("True", word) for word in ("yes", "On", "1")),
    CLEAN.replace("\n", "\n\n  \n  # WIDTH=3\n   "),
    CLEAN.replace("=", "\u00a0=\u00a0"), CLEAN.replace("\n", "\r\n"),
    CLEAN.replace("\n", "\r"), CLEAN.strip(), CLEAN + "\x1a",
    CLEAN + "\ufeff" + CLEAN, CLEAN + "perfect=yes\nENTRY=(3,4)\nPATTERN=42",
    CLEAN + "# form\x0cfeed, next\x85line, \u2028separator\n",
    *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")),
    ("\ufeff" + CLEAN).encode("utf-16-be"),
    ("# d\u00e9j\u00e0\n" + CLEAN.replace("\n", " # \u00e9\n")
     ).encode("latin-1"),
], ids=lambda data: "")
def test_reads_as_the_clean_file(data):
    expected = MazeGenerator(20, 15, (3, 4), (19, 14), True, 7, "prim")
    assert read(data) == (expected.generate(), "maze.txt", [])


@pytest.mark.parametrize("word", ["False", "no", "OFF", "0"])
def test_false_words(word):
    config = parse_config(CLEAN.replace("True", word), "c.txt", pytest.fail)
    assert config.generator.perfect is False


@pytest.mark.parametrize("written, meant", [
    ("maze#1.txt", "maze#1.txt"), ('"a #1.txt" # name', "a #1.txt"),
    ("My Maze.TXT", "My Maze.TXT"), ("a=b", "a=b"), ("it's.txt", "it's.txt")])
def test_file_names_are_kept(written, meant):
    assert read(CLEAN.replace("maze.txt", written))[1] == meant


@pytest.mark.parametrize("line", ["", "SEED=", "SEED=None", "seed= # any"])
def test_no_seed_is_a_random_one(line):
    text = CLEAN.replace("SEED=7", line)
    assert len({read(text)[0].seed for _ in range(3)}) > 1


def test_unknown_keys_warn_with_the_nearest():
    assert read(CLEAN + "algoritm=x\nZZZ=1\n")[2] == [
        "c.txt, line 9: unknown key 'algoritm' is ignored; did you mean "
        "ALGORITHM?", "c.txt, line 10: unknown key 'ZZZ' is ignored"]


@pytest.mark.parametrize("name, meant", [
    ("WIDHT", "WIDTH"), ("ALGO", "ALGORITHM"), ("GEN_ALGORITHM", "ALGORITHM"),
    ("generator", "ALGORITHM"), ("HEIGTH", "HEIGHT"), ("EXTI", "EXIT"),
    ("OUTPUT-FILE", "OUTPUT_FILE"), ("OUTPUTFILE", "OUTPUT_FILE"),
    ("MAZE_WIDTH", "WIDTH"), ("SHAPE", "MASK"), *((name, None) for name in (
        "ICON_FILE", "STORY", "RUN_SPEED", "SPEED", "WEIGHT", "PATTERN_COLOR",
        "ENTRY_COLOR", "WINDOW_WIDTH", "INPUT_FILE", "PATH", "SOLVER",
        "SOLVE_ALGORITHM", "IMPERFECT", "SPEEDS", "MAZE_"))])
def test_a_hint_only_where_it_is_sure(name, meant):
    warning, = read(f"{CLEAN}{name}=1\n")[2]
    assert warning.endswith(f"did you mean {meant}?" if meant else "ignored")


@pytest.mark.parametrize("written, meant", [
    ("Prim's", "prim"), ("prim\u2019s", "prim"), ("wilsons", "wilson"),
    ("HuntAndKill", "hunt-and-kill"), ("hunt & kill", "hunt-and-kill"),
    ("recursive_division", "division"), ("AldousBroder", "aldous-broder"),
    *((name, "backtracker") for name in (
        "recursive_backtracker", "Recursive Backtracking", "DFS", "None",
        "auto", "default", ""))])
def test_an_algorithm_however_it_is_spelled(written, meant):
    assert read(CLEAN.replace("prim", written))[0].algorithm == meant


@pytest.mark.parametrize("word, cells", [
    ("True", 18), ("yes", 18), ("1", 18), ("off", 0), ("False", 0), ("0", 0)])
def test_the_pattern_is_switched_by_a_word(word, cells):
    assert len(read(f"{CLEAN}PATTERN={word}")[0].pattern) == cells


def test_a_pattern_file_named_like_such_a_word_needs_a_folder(tmp_path):
    (tmp_path / "1").write_text("##")
    config = parse_config(CLEAN + "PATTERN=./1", str(tmp_path / "c"), print)
    assert len(config.generator.generate().pattern) == 2


def test_an_image_is_no_pattern(tmp_path):
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\0")
    with pytest.raises(MazeError, match="binary file, not text; .*MASK"):
        parse_config(CLEAN + "PATTERN=logo.png", str(tmp_path / "c"), print)


def test_a_flood_of_unknown_keys_is_counted():
    warnings = read(CLEAN + "k=1\n" * 5000)[2]
    assert (len(warnings), warnings[-1]) == (
        11, "c.txt: 4990 more unknown keys")


@pytest.mark.parametrize("old, new, words", [
    ("WIDTH=20\nHEIGHT=15\n", "", "missing keys WIDTH, HEIGHT"),
    ("HEIGHT=15", "HEIGHT 15", "line 2: expected KEY=VALUE"),
    ("WIDTH=20", "953b", "line 1: expected KEY=VALUE.*--load"),
    ("HEIGHT=15", "=15", "line 2: expected KEY=VALUE"),
    ("SEED=7", "SEED 7 # a=b", "line 7: expected KEY=VALUE"),
    *(("=20", f"={bad}", "line 1: WIDTH: expected a whole number") for bad in
      ("", "abc", "2.5", "1_0", "\u0662\u0660", "0x14", "20#c", "2 0")),
    *(("=20", f"={bad}", "line 1: width must be .* 1 to 4096")
      for bad in (0, -3, 4097, 10**30)),
    *(("3,4", bad, "line 3: ENTRY: expected a cell")
      for bad in ("3", "3,4,5", "a,b", "(3,4", "3;4", "3.0,4", "")),
    ("3,4", "20,0", "line 3: entry 20,0 is outside"),
    ("3,4", "19,14", "line 4: entry and exit must be different"),
    ("True", "maybe", "line 6: PERFECT: expected True or False"),
    ("maze.txt", "", "line 5: OUTPUT_FILE: expected a file name"),
    ("maze.txt", '"maze.txt', "line 5: OUTPUT_FILE: the quotes"),
    ("SEED=7", "SEED=" + "9" * 5000, "line 7: SEED: .* 4000 digits"),
    ("SEED=7", "SEED=7\nseed=8", "SEED has two .* line 7 and line 8"),
    ("prim", "astar", "line 8: .*'astar'.*" + ", ".join(ALGORITHMS)),
    ("SEED=7", "PATTERN=nowhere", "line 7: cannot read nowhere.*42.*MASK"),
    ("prim", "krusakl", "line 8: .*did you mean kruskal"),
    ("19,14", "20,15", "line 4: exit 20,15 is outside.*counted from 0"),
    ("19,14", "21,15", "line 4: exit 21,15 is outside.* to 19,14$"),
    ("SEED=7", "SEED=5 ALGORITHM=prim PERFECT=True", "line 7: .*--set"),
], ids=lambda value: value[:20])
def test_errors_name_the_cause(old, new, words):
    with pytest.raises(MazeError, match="^c.txt.*" + words):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize("data, words", [
    (b"", "empty"), (b" \r\n", "empty"), (b"\x89PNG\0\0", "binary"),
    (CLEAN.encode("utf-16-le"), "save it as UTF-8"),
    (CLEAN.replace("maze", "d\u00e9dale").encode("latin-1"), "not in UTF-8"),
], ids=lambda value: "")
def test_files_that_are_not_text(data, words):
    with pytest.raises(MazeError, match=words):
        read(data)


@pytest.mark.parametrize("data", [
    b"#.#\n###\n", b"\xef\xbb\xbf#.#\r\n###", b"\n #.#  \n\n ###\t\n\n",
    b"x x\nXXX", b"101\n111\n", b"  # #\n  ###\n", b"x.x \nxxx",
    "#.#\r\n###\r\n".encode("utf-16")])
def test_a_pattern_lies_beside_its_config(tmp_path, data):
    (tmp_path / "U.txt").write_bytes(data)
    (tmp_path / "c.txt").write_text(CLEAN + "PATTERN=U.txt\n")
    config = read_config(str(tmp_path / "c.txt"), pytest.fail)
    assert config.generator.generate().pattern == cells_of(
        ["#.#", "###"], 9, 6)


def test_a_faulty_pattern_is_named_with_its_line(tmp_path):
    (tmp_path / "u.txt").write_text("#.#\n#?#\n")
    with pytest.raises(MazeError, match="line 9: .*u.txt, line 2: column 2"):
        parse_config(CLEAN + "PATTERN=u.txt", str(tmp_path / "c"), pytest.fail)


def test_no_pattern():
    assert read(CLEAN + "PATTERN=None")[0].pattern == set()


def test_the_committed_config():
    generator, values, _ = read_config(str(ROOT / "config.txt"), pytest.fail)
    maze = generator.generate()
    assert (maze.width, maze.height, maze.perfect, maze.entry, maze.exit,
            values["OUTPUT_FILE"]) == (20, 15, False, (0, 0), (19, 14),
                                       "maze.txt")
