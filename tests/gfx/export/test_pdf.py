"""Booklets, read back with another library."""

import re
import shlex

import pytest
from pypdf import PdfReader

from tests.support.checker import EXAMPLE


def book(project, *options, source=("config.txt",)):
    result = project.run(*source, "--no-display", "--export", "book.pdf",
                         *options)
    assert result.returncode == 0, result.stderr
    return PdfReader(project.folder / "book.pdf", strict=True)


def strokes(page):
    """The positions that each stroking operator covers."""
    found, points = [], set()
    for numbers, operator in page.get_contents().operations:
        if operator == b"m":
            x, y = map(round, numbers)
        elif operator == b"l":
            xs, ys = (sorted((start, round(end)))
                      for start, end in zip((x, y), numbers))
            points |= {(a, b) for a in range(xs[0], xs[1] + 1)
                       for b in range(ys[0], ys[1] + 1)}
        elif operator in (b"S", b"f"):
            found += [points] * (operator == b"S")
            points = set()
    return found


def positions(file, wanted):
    return {(x, y) for y, row in enumerate(file.board(True))
            for x, mark in enumerate(row) if mark in wanted}


def test_each_page_is_the_maze_of_its_line_in_order_of_effort(project):
    project.configure(PERFECT=True)
    pages = book(project, "--count", "6", "--title", "Emma").pages
    first, files = project.output.read_text(), []
    assert len(pages) == 8
    for number, page in enumerate(pages[:6], 1):
        text = page.extract_text()
        assert text.startswith(f"Emma\nPuzzle {number}\n")
        project.run("config.txt", "--no-display", "--set",
                    *shlex.split(re.search("SEED=.*", text)[0]))
        files.append(project.maze())
        assert strokes(page) == [
            positions(files[-1], "#") - {(1, 0), (39, 30)}]
        assert ("SEED=42 " in text) == (project.output.read_text() == first)
    efforts = [file.effort() for file in files]
    assert efforts == sorted(efforts) and len(set(efforts)) > 3
    assert [re.findall(r"Puzzle (\d)", page.extract_text())
            for page in pages[6:]] == [list("1234"), list("56")]
    assert [each for page in pages[6:] for each in strokes(page)[::2]] == [
        positions(file, "S.E") for file in files]
    assert not any(page.images for page in pages)


@pytest.mark.parametrize("options, size", [
    ([], (595, 842)), (["--paper", "Letter"], (612, 792))])
def test_paper(project, options, size):
    box = book(project, *options).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize("title", [
    ") Tj 0 0 m (\\", "<b>A & B</b> 100%", "Zoe\u0308 \u20ac", "W" * 120])
def test_a_title_stays_text(project, title):
    reader = book(project, f"--title={title}")
    title = title.replace("e\u0308", "\u00eb")
    assert reader.pages[0].extract_text().startswith(title + "\n")
    assert reader.metadata.title == title


@pytest.mark.parametrize("options, words", [
    (["--title", "a\u4e2d"], "no '\u4e2d' (U+4E2D)"),
    (["--title", "a\nb"], "U+000A"), (["--title", "a" * 121], "at most 120"),
    (["--count", "99", "--set", "WIDTH=500", "HEIGHT=500"], "at most 40")])
def test_refused_before_any_work(project, options, words):
    assert words in project.error("config.txt", "--export", "b.pdf", *options)
    assert project.files() == {"config.txt"}


def test_without_reportlab(project):
    assert "pip install reportlab" in project.error(
        "config.txt", "--export", "b.pdf",
        env=project.hook("import sys; sys.modules['reportlab'] = None"))


def test_a_loaded_file_with_its_path_shown(project):
    project.output.write_bytes(EXAMPLE.encode())
    pages = book(project, "--show-path", source=["--load", "maze.txt"]).pages
    assert strokes(pages[0])[0] == positions(project.maze(), "S.E")


def test_every_kind_of_space_is_printed(project):
    page = book(project, "--title", "a\u00a0b\u202fc\u2009d").pages[0]
    assert page.extract_text().startswith("a b c d\n")
