"""Booklets, read back with another library."""

import re
import shlex
from itertools import combinations
from pathlib import Path

import pytest
import reportlab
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
    ([], (595, 842)), (["--paper", "Letter"], (612, 792)),
    (["--paper", "a5"], (420, 595)), (["--paper", "6x9"], (432, 648)),
    (["--paper", "8.5X8.5in"], (612, 612)),
    (["--paper", "297x210mm"], (842, 595))])
def test_paper(project, options, size):
    box = book(project, *options).pages[0].mediabox
    assert (round(box.width), round(box.height)) == size


@pytest.mark.parametrize("title", [
    ") Tj 0 0 m (\\", "<b>A & B</b> 100%", "Zoe\u0308 \u20ac",
    "Świat labiryntów", "Λαβύρινθοι", "Лабиринты ґї", "ĂȘțőħŋŵẞəĳ ≤∞"])
def test_a_title_stays_text(project, title):
    reader = book(project, f"--title={title}")
    title = title.replace("e\u0308", "\u00eb")
    assert reader.pages[0].extract_text().startswith(title + "\n")
    assert reader.metadata.title == title


@pytest.mark.parametrize("options, words", [
    (["--title", "a\u4e2d"], "no '\u4e2d' (U+4E2D)"),
    (["--title", "a\ab"], "U+0007"), (["--title", "a" * 121], "at most 120"),
    (["--count", "99", "--set", "WIDTH=500", "HEIGHT=500"], "10,000,000"),
    (["--title", "\u05d0"], "to left"), (["--title", "\u0628"], "joined"),
    (["--title", "\u0915\u093f"], "joined"), (["--title", "q\u0301"], "0301"),
    (["--paper", "39x90mm"], "under 20 mm"), (["--paper", "0x0"], "20 mm"),
    (["--gutter", "170"], "20 mm"),
    (["--paper", "3x4", "--per-page", "6"], "20 mm"),
    (["--font", "absent.ttf"], "absent.ttf"),
    (["--font", "config.txt"], "not a TrueType font")])
def test_refused_before_any_work(project, options, words):
    assert words in project.error("config.txt", "--export", "b.pdf", *options)
    assert project.files() == {"config.txt"}


@pytest.mark.parametrize("options", [
    ["--paper", "a3"], ["--paper", "297x210"], ["--paper", "nanxinf"],
    ["--paper", "127x178"], ["--paper", "201x9in"],
    ["--per-page", "3"], ["--gutter", "-1"], ["--gutter", "nan"]])
def test_wrong_usage(project, options):
    result = project.run("config.txt", "--export", "b.pdf", *options)
    assert result.returncode == 2 and options[0] in result.stderr


@pytest.mark.parametrize("module", ["reportlab", "pymupdf_fonts"])
def test_without_the_extra(project, module):
    assert f"pip install {module.replace('_', '-')}" in project.error(
        "config.txt", "--export", "b.pdf",
        env=project.hook(f"import sys; sys.modules[{module!r}] = None"))


def figures(page):
    """The left, bottom, right and top of each maze's walls, and their pen."""
    found = []
    for numbers, operator in page.get_contents().operations:
        if operator == b"cm":
            (unit, _, _, _, left, top), points = map(float, numbers), []
        elif operator == b"RG":
            colour, points = list(numbers), []
        elif operator == b"w":
            pen = float(numbers[0]) * unit
        elif operator in (b"m", b"l"):
            points.append((left + numbers[0] * unit, top - numbers[1] * unit))
        elif operator == b"S" and colour == [0, 0, 0]:
            xs, ys = zip(*points)
            found.append((min(xs), min(ys), max(xs), max(ys), pen))
    return found


@pytest.mark.parametrize("per_page, counts", [
    (1, [1] * 7 + [4, 3]), (2, [2, 2, 2, 1, 4, 3]), (4, [4, 3, 4, 3]),
    (6, [6, 1, 6, 1])])
def test_black_mazes_share_a_page_inside_margins(project, per_page, counts):
    pages = book(project, "--count", "7", "--per-page", str(per_page),
                 "--paper", "6x9", "--title", "W" * 120).pages
    assert [len(figures(page)) for page in pages] == counts
    for page in pages:
        for first, second in combinations(figures(page), 2):
            assert first[2] < second[0] or second[3] < first[1]
        assert all(min(left, bottom, 432 - right, 648 - top) >= 27
                   for left, bottom, right, top, _ in figures(page))
        assert page.extract_text().count("W") == 120
        colour = None
        for numbers, operator in page.get_contents().operations:
            colour = list(numbers) if operator == b"rg" else colour
            assert operator != b"Tj" or colour == [0, 0, 0]
            assert operator != b"Tf" or numbers[1] >= 7
        assert all("/FontFile2" in font.get_object()["/FontDescriptor"]
                   for font in page["/Resources"]["/Font"].values())


def test_a_lone_solution_fills_its_page(project):
    project.configure(4, 3)
    (puzzle,), (solution,) = map(figures, book(project).pages)
    assert solution[2] - solution[0] >= puzzle[2] - puzzle[0] > 400


def test_the_gutter_is_at_the_binding(project):
    pages = book(project, "--count", "2", "--gutter", "25.4").pages
    assert [round(left + right - 595.3) for page in pages[:2]
            for left, _, right, _, _ in figures(page)] == [72, -72]


def test_plain_pages_have_no_word_but_the_title(project):
    reader = book(project, "--count", "2", "--plain", "--title", "Żuk")
    assert [page.extract_text().split() for page in reader.pages] == [
        ["Żuk", "1", "1"], ["Żuk", "2", "2"], ["Żuk", "1", "2", "3"]]


def test_the_title_in_another_font(project):
    font = str(Path(reportlab.__file__).with_name("fonts") / "VeraIt.ttf")
    page = book(project, "--font", font, "--title", "Emma").pages[0]
    assert any("Oblique" in each.get_object()["/BaseFont"]
               for each in page["/Resources"]["/Font"].values())
    assert "has no 'Ж'" in project.error("config.txt", "--export", "b.pdf",
                                         "--font", font, "--title", "Ж")


@pytest.mark.parametrize("side, warned", [(40, False), (100, True)])
def test_thin_walls_get_a_warning(project, side, warned):
    project.configure(side, side)
    result = project.run("config.txt", "--no-display", "--export", "b.pdf",
                         "--paper", "6x9", "--count", "4")
    assert result.stderr.count("0.75 pt") == warned
    assert warned == any(figure[4] < 0.75 for page in PdfReader(
        project.folder / "b.pdf").pages for figure in figures(page))


@pytest.mark.parametrize("entry, gap", [("left", (0, 1)), ("top", (1, 0))])
def test_the_gap_is_on_the_side_that_was_asked_for(project, entry, gap):
    project.configure(*((9, 1) if entry == "left" else (1, 9)), PERFECT=True,
                      ENTRY=entry)
    assert gap not in strokes(book(project).pages[0])[0]


def test_a_loaded_file_with_its_path_shown(project):
    project.output.write_bytes(EXAMPLE.encode())
    pages = book(project, "--show-path", source=["--load", "maze.txt"]).pages
    assert strokes(pages[0])[0] == positions(project.maze(), "S.E")


def test_every_kind_of_space_is_printed(project):
    page = book(project, "--title", "a\u00a0b\u202fc\u2009d").pages[0]
    assert page.extract_text().startswith("a b c d\n")
