"""An export that is refused changes no file, not even the maze's own."""

import shlex

import pytest

from tests.conftest import needs_unix


def refusal(project, *words):
    project.output.write_text("old")
    before = project.files()
    error = project.error("config.txt", "--no-display", *words)
    assert (project.output.read_text(), project.files()) == ("old", before)
    return error


@pytest.mark.parametrize("words, cause", [
    ("--export r.pdf --paper 4x4 --per-page 4 --title A", "under 20 mm"),
    ("--export a.svg --export r.pdf --paper 4x4 --text " + r"a\\n" * 8,
     "does not fit"),
    pytest.param("--export 'a\tb.tmx'", "control characters",
                 marks=needs_unix)])
def test_a_refusal_that_comes_after_the_maze_is_made(project, words, cause):
    assert cause in refusal(project, *shlex.split(words))


def test_a_later_maze_that_cannot_be_made(project):
    (project.folder / "lazy.py").write_text(
        "def carve(cells, neighbours, rng):\n    yield from ()\n")
    (project.folder / "pages.txt").write_text(
        "ALGORITHM=prim\nALGORITHM=lazy")
    assert "left out cell" in refusal(project, "--plugin", "lazy.py", "--each",
                                      "pages.txt", "--export", "a.svg")


@pytest.mark.parametrize("words", [
    "--set OUTPUT_FILE=Level.json --export level.json",
    "--export a.svg --export A.SVG", "--export É.svg --export é.svg",
    "--export a.tmx --export A-Tiles.png",
    "--set OUTPUT_FILE=M-02.txt --count 2 --export m.txt"])
def test_two_targets_that_differ_only_in_case(project, words):
    assert "where case does not count" in refusal(project, *words.split())
