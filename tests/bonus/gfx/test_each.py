"""--each, which makes a maze for each line of a file."""

import re
from itertools import pairwise
from math import dist

import pytest
from pypdf import PdfReader

from mazegen import read
from tests.conftest import ROOT
from tests.support.checker import MazeFile

EACH = "config.txt", "--no-display", "--each", "pages.txt"


def mazes(project, text, *options):
    (project.folder / "pages.txt").write_bytes(text.encode())
    result = project.run(*EACH, "--export", "m.txt", *options)
    assert result.returncode == 0, result.stderr
    return result.stderr, [path.read_text() for path in sorted(
        project.folder.glob("m-*.txt"))]


def test_each_line_makes_its_mazes_in_order(project):
    _, files = mazes(project, "\ufeff# It's it.\r\n\r\nWIDTH=30  # Tom's\r\n"
                     "  height=9\tWIDTH=10 'PATTERN=text:! !'", "--count", "2",
                     "--set", "HEIGHT=20", "PERFECT=True")
    assert [(file.width, file.height) for file in (
        MazeFile(text).check(perfect=True) for text in files)] == [
            (30, 20), (30, 20), (10, 9), (10, 9)]
    assert project.output.read_text() == files[0]


@pytest.mark.parametrize("options", [[], ["--count", "3"], ["--set", "SEED="]])
def test_lines_without_a_seed_all_differ(project, options):
    told, files = mazes(project, "WIDTH=20\n" * 2 + "DIFFICULTY=easy\n" * 2
                        + "SEED=7\nWIDTH=20\n", *options)
    seeds = re.findall(r"SEED=(\d+)", told)
    assert len(set(seeds)) == len(set(files)) == len(files) >= 6
    assert "7" in seeds


def test_a_stated_seed_is_not_given_to_another_line(project):
    _, (first, second, third) = mazes(project, "WIDTH=20\nSEED=42\nSEED=42")
    assert first != second == third


def test_the_stderr_of_a_run_is_a_book(project):
    told, files = mazes(
        project, "WIDTH=5 HEIGHT=5\nWIDTH=50 \"PATTERN=text:IT'S ME\"\n"
        "ARCADE=True TUNNELS=1\nMASK=star ENTRY=top DIFFICULTY=tricky",
        "--set", "SEED=")
    assert "Warning: pages.txt, line 1: the exit" in told
    assert mazes(project, told)[1] == files


def test_a_warning_about_the_config_is_given_once(project):
    project.configure(COLOUR="red")
    told, _ = mazes(project, "WIDTH=20\nWIDTH=21")
    assert told.count("COLOUR") == 1


@pytest.mark.parametrize("line, words", [
    ("WIDHT=21", "line 3: unknown key 'WIDHT'; did you mean WIDTH?"),
    ("PATTERN=text:EMMA", "line 3: the pattern does not fit in 20x15"),
    ("WIDTH=x", "line 3: WIDTH"), ("WIDTH 9", "line 3: expected KEY=VALUE"),
    ("MASK='a", "line 3: a quote"), ("MASK=absent.png", "line 3: cannot read"),
    ("ENTRY=19,14", "line 3: "), ("WIDTH=1 ENTRY=top EXIT=top", "line 3: "),
    ("WIDTH=600 HEIGHT=600", "line 3: a 600x600 maze is too large"),
    ("WIDTH=20\n" * 1000, "asks for 1001 mazes")], ids=range(10))
def test_every_line_is_checked_before_any_work(project, line, words):
    (project.folder / "pages.txt").write_text(f"WIDTH=20\n\n{line}\n")
    error = project.error(*EACH, "--export", "b.pdf")
    assert words in error and error.count("pages.txt") == 1
    assert project.files() == {"config.txt", "pages.txt"}


def test_a_book_is_not_empty_and_is_never_overwritten(project):
    (book := project.folder / "pages.txt").write_text("# Nothing yet.")
    assert "no line" in project.error(*EACH, "--export", "b.pdf")
    book.write_text("OUTPUT_FILE=pages.txt")
    assert "overwrite" in project.error(*EACH, "--export", "b.pdf")
    assert project.run(*EACH).returncode == 2


def test_a_pdf_keeps_the_files_order(project):
    (project.folder / "pages.txt").write_text("WIDTH=40\nWIDTH=21\nWIDTH=30")
    project.run(*EACH, "--export", "b.pdf", "--set", "EXIT=right")
    assert [re.findall(r"WIDTH=(\d+)", page.extract_text()) for page in
            PdfReader(project.folder / "b.pdf").pages] == [
                ["40"], ["21"], ["30"], []]


def test_the_manuals_book_rises_and_needs_no_warning(project):
    result = project.run(
        "config.txt", "--no-display", "--set", "PERFECT=True", "ENTRY=top",
        "EXIT=bottom", "PATTERN=none", "--each", ROOT / "docs/bonus/pages.txt",
        "--export", "b.pdf", "--paper", "6x9", "--gutter", "6", "--plain",
        "--export", "m.json")
    assert result.returncode == 0 and "Warning" not in result.stderr
    assert len(PdfReader(project.folder / "b.pdf").pages) == 43
    mazes = [read(path) for path in sorted(project.folder.glob("m-*.json"))]
    assert len(mazes) == 30
    for easier, harder in pairwise(mazes):
        assert len(easier.path()) < len(harder.path())
        assert easier.decoys <= harder.decoys
    assert mazes[20].decoys >= 5
    for maze in mazes:
        steps_under = sum(1 for step in pairwise(maze.path())
                          if dist(*step) == 2)
        assert maze.tiling != "weave" or steps_under >= 2
