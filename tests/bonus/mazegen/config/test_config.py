"""Config and pattern files with the bonus's keys, as people write them."""

import pytest

from mazegen import ALGORITHMS, MazeError, MazeGenerator
from mazegen.bonus.config.loading import Config
from tests.bonus.support.user import parse_config
from tests.mazegen.config import test_config as plain
from tests.support.checker import cells_of

CLEAN = plain.CLEAN + "ALGORITHM=prim\n"


@pytest.fixture(autouse=True)
def bonus_in_the_plain_tests(monkeypatch, tmp_path):
    monkeypatch.setattr(plain, "Config", Config)
    monkeypatch.chdir(tmp_path)


def read(data):
    warnings = []
    config = parse_config(data, "c.txt", warnings.append)
    return config.generator.generate(), config.values["OUTPUT_FILE"], warnings


@pytest.mark.parametrize("data", [
    *plain.spellings(CLEAN), CLEAN.replace("prim", "Prim"),
    CLEAN + "perfect=yes\nENTRY=(3,4)\nPATTERN=42"], ids=lambda data: "")
def test_reads_as_the_clean_file(data):
    expected = MazeGenerator(20, 15, (3, 4), (19, 14), True, 7, "prim")
    assert read(data) == (expected.generate(), "maze.txt", [])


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


@pytest.mark.parametrize("old, new, words", [
    ("WIDTH=20", "953b", "line 1: expected KEY=VALUE.*--load"),
    ("prim", "astar", "line 8: .*'astar'.*" + ", ".join(ALGORITHMS)),
    ("SEED=7", "PATTERN=nowhere", "line 7: cannot read nowhere.*42.*MASK"),
    ("prim", "krusakl", "line 8: .*did you mean kruskal"),
    ("SEED=7", "SEED=5 ALGORITHM=prim PERFECT=True", "line 7: .*--set"),
], ids=lambda value: value[:20])
def test_errors_name_the_bonus_that_is_meant(old, new, words):
    with pytest.raises(MazeError, match="^c.txt.*" + words):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize("data", [
    b"#.#\n###\n", b"\xef\xbb\xbf#.#\r\n###", b"\n #.#  \n\n ###\t\n\n",
    b"x x\nXXX", b"101\n111\n", b"  # #\n  ###\n", b"x.x \nxxx",
    "#.#\r\n###\r\n".encode("utf-16")])
def test_a_pattern_lies_beside_its_config(tmp_path, data):
    (tmp_path / "U.txt").write_bytes(data)
    (tmp_path / "c.txt").write_text(CLEAN + "PATTERN=U.txt\n")
    config = Config(str(tmp_path / "c.txt"), pytest.fail)
    assert config.generator.generate().pattern == cells_of(
        ["#.#", "###"], 9, 6)


def test_a_faulty_pattern_is_named_with_its_line(tmp_path):
    (tmp_path / "u.txt").write_text("#.#\n#?#\n")
    with pytest.raises(MazeError, match="line 9: .*u.txt, line 2: column 2"):
        parse_config(CLEAN + "PATTERN=u.txt", str(tmp_path / "c"), pytest.fail)


def test_no_pattern():
    assert read(CLEAN + "PATTERN=None")[0].pattern == set()


# These tests of the plain code must pass with the bonus's code too.
test_false_words = plain.test_false_words
test_file_names_are_kept = plain.test_file_names_are_kept
test_no_seed_is_a_random_one = plain.test_no_seed_is_a_random_one
test_a_flood_of_unknown_keys_is_counted = (
    plain.test_a_flood_of_unknown_keys_is_counted)
test_files_that_are_not_text = plain.test_files_that_are_not_text
test_the_committed_config = plain.test_the_committed_config
test_errors_name_the_cause = plain.test_errors_name_the_cause
test_a_misspelt_key_warns_with_the_nearest = (
    plain.test_a_misspelt_key_warns_with_the_nearest)
