"""Config files, as people write them."""

import os
from pathlib import Path

import pytest

from mazegen.config.keys import BONUS_KEYS
from mazegen.config.reader import Config
from mazegen.errors import MazeError
from mazegen.maze_generator import MazeGenerator
from tests.conftest import ROOT, needs_unix
from tests.support.both_programs import SWAP_HINTS

CLEAN = ("WIDTH=20\nHEIGHT=15\nENTRY=3,4\nEXIT=19,14\nOUTPUT_FILE=maze.txt\n"
         "PERFECT=True\nSEED=7\n")


@pytest.fixture(autouse=True)
def in_an_empty_folder(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)


def config_of(data, warn):
    Path("c.txt").write_bytes(data.encode() if isinstance(data, str) else data)
    return Config("c.txt", warn)


def read(data):
    warnings = []
    config = config_of(data, warnings.append)
    return config.generator.generate(), config.values["OUTPUT_FILE"], warnings


def spellings(clean):
    """Many ways of writing one config."""
    return [
        clean, clean.lower(), clean.replace("True", "TRUE"),
        clean.replace("=", " \t= \t"),
        clean.replace(",", "\t, "), clean.replace("3,4", "(3, 4)"),
        clean.replace("3,4", "[3, 4]"), clean.replace("=20", "=+020"),
        clean.replace("=", '="').replace("\n", '"\n'),
        clean.replace("=", "= '").replace("\n", "' # it's so\n"),
        clean.replace("=", "=\u201c").replace("\n", "\u201d\n"),
        clean.replace("\n", " # a=b\n"), clean.replace("\n", "\t#\n"),
        *(clean.replace("True", word) for word in ("yes", "On", "1")),
        clean.replace("\n", "\n\n  \n  # WIDTH=3\n   "),
        clean.replace("=", "\u00a0=\u00a0"), clean.replace("\n", "\r\n"),
        clean.replace("\n", "\r"), clean.strip(), clean + "\x1a",
        clean + "\ufeff" + clean, clean + "perfect=yes\nENTRY=(3,4)",
        clean + "# form\x0cfeed, next\x85line, \u2028separator\n",
        *(clean.encode(name) for name in ("utf-8-sig", "utf-16", "utf-32")),
        ("\ufeff" + clean).encode("utf-16-be"),
        ("# d\u00e9j\u00e0\n" + clean.replace("\n", " # \u00e9\n")
         ).encode("latin-1"),
    ]


@pytest.mark.parametrize("data", spellings(CLEAN), ids=lambda data: "")
def test_reads_as_the_clean_file(data):
    expected = MazeGenerator(20, 15, (3, 4), (19, 14), True, 7)
    assert read(data) == (expected.generate(), "maze.txt", [])


@pytest.mark.parametrize("word", ["False", "no", "OFF", "0"])
def test_false_words(word):
    config = config_of(CLEAN.replace("True", word), pytest.fail)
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


def test_a_flood_of_unknown_keys_is_counted():
    warnings = read(CLEAN + "k=1\n" * 5000)[2]
    assert (len(warnings), warnings[-1]) == (
        11, "c.txt: 4990 more unknown keys")


@pytest.mark.parametrize("data, words", [
    (b"", "empty"), (b" \r\n", "empty"), (b"\x89PNG\0\0", "binary"),
    (CLEAN.encode("utf-16-le"), "save it as UTF-8"),
    (CLEAN.replace("maze", "d\u00e9dale").encode("latin-1"), "not in UTF-8"),
], ids=lambda value: "")
def test_files_that_are_not_text(data, words):
    with pytest.raises(MazeError, match=words):
        read(data)


def test_the_committed_config():
    config = Config(str(ROOT / "config.txt"), pytest.fail)
    maze = config.generator.generate()
    assert (maze.width, maze.height, maze.perfect, maze.entry, maze.exit) == (
        20, 15, False, (0, 0), (19, 14))
    assert config.values["OUTPUT_FILE"] == "maze.txt"


@pytest.mark.parametrize("name, meant", [
    ("WIDHT", "WIDTH"), ("heigth", "HEIGHT"), ("PERFCT", "PERFECT"),
    ("OUTPUT-FILE", "OUTPUT_FILE"), ("OUTPUTFILE", "OUTPUT_FILE"),
    ("ZZZ", None), ("STORY", None), ("ENTRY_COLOR", None)])
def test_a_misspelt_key_warns_with_the_nearest(name, meant):
    hint = f"; did you mean {meant}?" if meant else ""
    assert read(f"{CLEAN}{name}=1\n")[2] == [
        f"c.txt, line 8: unknown key '{name}' is ignored{hint}"]


def test_no_hint_offers_a_bonus():
    assert read(CLEAN + "algoritm=x\n")[2] == [
        "c.txt, line 8: unknown key 'algoritm' is ignored"]


@pytest.mark.parametrize("key", [*BONUS_KEYS, "algorithm"])
def test_a_key_of_the_bonus_is_refused(key):
    with pytest.raises(MazeError) as caught:
        read(f"{CLEAN}{key}=1\n")
    assert str(caught.value) == (
        f"c.txt, line 8: this program has no bonus, so remove the key {key}")


def test_an_end_is_a_cell_and_no_word():
    with pytest.raises(MazeError, match="expected a cell x,y, not 'auto'$"):
        read(CLEAN.replace("19,14", "auto"))


@pytest.mark.parametrize("old, new, words", [
    ("WIDTH=20\nHEIGHT=15\n", "", "missing keys WIDTH, HEIGHT"),
    ("HEIGHT=15", "HEIGHT 15", "line 2: expected KEY=VALUE"),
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
    ("19,14", "20,15", "line 4: exit 20,15 is outside.*counted from 0"),
    ("19,14", "21,15", "line 4: exit 21,15 is outside.* to 19,14$"),
], ids=lambda value: value[:20])
def test_errors_name_the_cause(old, new, words):
    with pytest.raises(MazeError, match="^c.txt.*" + words):
        read(CLEAN.replace(old, new))


@pytest.mark.parametrize("cell, hint", SWAP_HINTS)
def test_a_swap_of_x_and_y_is_suggested_only_if_it_fits(cell, hint):
    with pytest.raises(MazeError, match=f"{hint}$"):
        read(f"WIDTH=6\nHEIGHT=4\nENTRY=0,0\nEXIT={cell}\nOUTPUT_FILE=m\n"
             "PERFECT=False\n")


@pytest.mark.parametrize("name, words", [
    ("absent.txt", "No such file"), (".", "folder"), ("", "No such file"),
    (os.devnull, "empty"),
    pytest.param("/dev/zero", "1 MiB", marks=needs_unix),
    pytest.param("x" * 5000, "too long", marks=needs_unix)],
    ids=lambda value: value[:12])
def test_an_unreadable_config(name, words):
    with pytest.raises(MazeError, match=words):
        Config(name, pytest.fail)


@needs_unix
def test_a_pipe_is_refused_and_not_waited_for():
    os.mkfifo("pipe")
    with pytest.raises(MazeError, match="^cannot read pipe: it is a pipe"):
        Config("pipe", pytest.fail)
    config = config_of(CLEAN.replace("maze.txt", "pipe"), pytest.fail)
    with pytest.raises(MazeError, match="^cannot write pipe: it is a pipe"):
        config.save(config.generator.generate())
