"""A setting that cannot be obeyed is never dropped in silence."""

import re
import shlex
from dataclasses import replace

import pytest

from gfx.bonus.controller.document import Document, MazeFile
from mazegen import MazeError, MazeGenerator
from mazegen.bonus.config.loading import Config
from tests.support.both_programs import SWAP_HINTS

CONFIG = ("WIDTH=20\nHEIGHT=15\nENTRY=0,0\nEXIT=auto\nOUTPUT_FILE=m\n"
          "PERFECT=False\nSEED=1\n")


def read(words, lines="", warn=pytest.fail, path="c.txt"):
    config = Config(str(path), warn, shlex.split(words),
                    (CONFIG + lines).encode())
    return config.generator, config.overrides


@pytest.mark.parametrize("words, hint", [
    ("PERFCT=True", "did you mean PERFECT"), ("ZZZ=1", "the keys are WIDTH")])
def test_an_unknown_key_after_set_is_an_error(words, hint):
    with pytest.raises(MazeError, match=f"--set: unknown key .*; {hint}"):
        read(words)


@pytest.mark.parametrize("mask", ["none", "heart", "star"])
@pytest.mark.parametrize("pattern", ["'Text: Emma'", "text:WWWWW", "wide.txt"])
def test_the_size_in_the_error_is_large_enough(tmp_path, pattern, mask):
    (tmp_path / "wide.txt").write_text("#" * 30)
    words, path = f"PATTERN={pattern} MASK={mask}", tmp_path / "c.txt"
    with pytest.raises(MazeError, match="does not fit .* 20x15") as caught:
        read(words, path=path)
    size = re.search(r"WIDTH=\d+ HEIGHT=\d+", str(caught.value))[0]
    generator, _ = read(f"{words} {size}", path=path)
    assert (generator.generate().pattern
            > read(f"MASK={mask} {size} PATTERN=none")[0].generate().pattern)


def test_the_42_and_the_library_go_on_without(tmp_path):
    assert "42" in read("WIDTH=5")[0].notes[0]
    (tmp_path / "c.txt").write_text(CONFIG + "PATTERN=text:EMMA")
    assert "24x9" in MazeGenerator.from_config(tmp_path / "c.txt").notes[0]


@pytest.mark.parametrize("mask", ["none", "circle"])
def test_the_line_of_a_maze_that_lost_its_words_makes_it_again(mask):
    lines = f"PATTERN=text:BOB\nMASK={mask}"
    generator, overrides = read("WIDTH=40 HEIGHT=40", lines)
    smaller = MazeGenerator.from_spec(replace(generator.spec, width=15))
    document = Document.of(smaller.generate(), smaller)
    line = MazeFile("m", overrides=overrides).line_of(document)
    assert read(line, lines)[0].generate() == document.maze


def test_what_an_arcade_board_ignores_is_warned_of_and_not_echoed():
    told = []
    generator, overrides = read("ARCADE=True PATTERN=text:EMMA",
                                "ALGORITHM=prim", told.append)
    assert told == [
        "c.txt, line 8: ALGORITHM plays no part in an arcade board",
        "--set: PATTERN plays no part in an arcade board"]
    line = overrides.line(generator.spec)
    assert line == "SEED=1 PERFECT=False ARCADE=True"
    assert read(line)[0].generate().walls == generator.generate().walls


@pytest.mark.parametrize("cell, hint", SWAP_HINTS)
def test_a_swap_of_x_and_y_is_suggested_only_if_it_fits(cell, hint):
    with pytest.raises(MazeError, match=f"{hint}$"):
        read(f"WIDTH=6 HEIGHT=4 EXIT={cell}")
