"""A book's titles, texts and pages of words, and where they stand."""

import re

import pypdfium2
import pytest
from PIL import ImageChops

from tests.bonus.gfx.export.test_books import PUZZLE, each, images
from tests.bonus.gfx.export.test_pdf import book, figures

BOOK = ("--page --text 'Copyright 2026'", "SEED=1 --text 'Go on'",
        "--page --title 'Level\\ntwo' --text 'One.\\n\\nTwo.'", "WIDTH=21",
        "--page --title 'The end'")


def lines_of(project):
    pages = pypdfium2.PdfDocument((project.folder / "book.pdf").read_bytes())
    return [page.get_textpage().get_text_bounded().splitlines()
            for page in pages]


def test_a_plain_book_has_all_of_the_users_words_and_no_others(project):
    book(project, "--plain", "--title-page", "--title", "Book", "--text",
         "Sub\ntitle", "--solutions", "Answers", *each(project, *BOOK))
    assert lines_of(project) == [
        ["Book", "Sub", "title"], ["Copyright 2026", "2"],
        ["Book", "Go on", "1", "3"], ["Level", "two", "One.", "Two.", "4"],
        ["Book", "2", "5"], ["The end", "6"], ["Answers"],
        ["Book", "Answers", "1", "2", "8"]]


def test_without_a_title_page_the_commands_text_is_on_each_puzzle(project):
    book(project, "--text", "Name:", "--count", "2")
    pages = lines_of(project)
    assert ["Name:" in page for page in pages] == [True, True, False]


def test_a_page_of_words_takes_no_seed_and_is_not_counted(project):
    def files(*lines):
        book(project, "--count", "2", "--export", "m.txt",
             *each(project, *lines))
        return {path.name: path.read_text()
                for path in project.folder.glob("m-*.txt")}

    assert files(*BOOK) == files("SEED=1", "WIDTH=21")
    assert len(files(*BOOK)) == 4
    assert sum("The end" in page for page in lines_of(project)) == 1


def test_what_stderr_says_has_the_words_too(project):
    options = "config.txt", "--no-display", "--export", "book.pdf"
    said = project.run(*options, "--count", "2", *each(project, *BOOK)).stderr
    first = (project.folder / "book.pdf").read_bytes()
    project.run(*options, *each(project, said))
    assert (project.folder / "book.pdf").read_bytes() == first


def test_with_blank_backs_every_puzzle_has_a_leaf_of_its_own(project):
    pages = book(project, "--blank-backs", "--title-page", "--per-page", "2",
                 *each(project, *BOOK)).pages
    assert "".join("M" if figures(page) else "w" if page.extract_text()
                   else "-" for page in pages) == "MwM-w-M-w-M-M"


def test_puzzles_that_share_a_page_each_have_their_text(project):
    book(project, "--per-page", "2", "--plain",
         *each(project, "--text One", "--text Two"))
    assert lines_of(project)[0] == ["1", "One", "2", "Two", "1"]


@pytest.mark.parametrize("text", [
    "<b>A & B</b> <br/> &amp; (x) \\ 100% {0} **", "word " * 300, "W" * 900],
    ids=range(3))
def test_a_text_wraps_and_stays_whole(project, text):
    page = book(project, "--paper", "6x9", *each(
        project, f"--page --text '{text}'", "SEED=1")).pages[0]
    assert "".join(page.extract_text().split()) == "".join(text.split()) + "1"
    image = images(project)[0]
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert min(left, top, image.width - right, image.height - bottom) >= 35


@pytest.mark.parametrize("line, words", [
    (f"--page --text '{'word ' * 1900}'", "the text does not fit"),
    ("--text '" + "a\\n" * 60 + "'", "the text does not fit"),
    ("--title '" + "a\\n" * 40 + "'", "the page leaves under 20 mm"),
    (f"--text {'a' * 10_001}", "a text has at most 10,000"),
    ("--page --text \u4e2d", "in the text, FiraGO has no"),
    ("--page WIDTH=9", "a line with --page makes no maze"),
    ("--page --start cat", "a line with --page makes no maze"),
    ("--title Help the cat", "expected KEY=VALUE, not 'the': a title"),
    ("--solutions A", "--solutions cannot stand")], ids=range(9))
def test_wrong_words_are_refused_with_their_line(project, line, words):
    assert f"pages.txt, line 2: {words}" in project.error(
        "config.txt", "--export", "b.pdf", *each(project, "SEED=1", line))
    assert project.files() == {"config.txt", "pages.txt"}


@pytest.mark.parametrize("words, lines", [
    ("--title '#1 The cat' # It's a comment.", ["#1 The cat"]),
    (r"--text Hello\nWorld", ["Hello", "World"]),
    (r'--text "Hello\nWorld"', ["Hello", "World"]),
    (r"--text a\ b\\c", ["a b\\c"]),
    ("--text 'Laby\u00adrinth\u200b\tend'", ["Labyrinth end"])], ids=range(5))
def test_words_as_people_type_or_paste_them(project, words, lines):
    book(project, *each(project, f"--page {words}", "SEED=1"))
    assert lines_of(project)[0] == [*lines, "1"]


def test_a_lines_option_that_affects_no_export_gets_a_warning(project):
    said = project.run("config.txt", "--no-display", "--export", "m.png",
                       *each(project, "--page", *["--start cat"] * 2)).stderr
    assert said.count("--page only affects .pdf") == 1
    assert said.count("unless you add --print") == 1


def test_wrong_words_in_the_command(project):
    export = "config.txt", "--export", "b.pdf"
    assert "does not fit" in project.error(*export, "--title-page", "--text",
                                           "a\n" * 40)
    assert "solutions" in project.error(*export, "--solutions", "\u4e2d")
    assert "asks for a maze" in project.error(*export,
                                              *each(project, "--page"))
    assert "--each" in project.run(*export, "--page").stderr.splitlines()[-1]
    assert project.files() == {"config.txt", "pages.txt"}


@pytest.mark.parametrize("title", [
    "The Big Book of Birthday Mazes for Jeff",
    "\u00ef is the first letter and the last is \u00ee"])
def test_no_ink_is_in_the_margin_at_the_binding(project, title):
    project.configure(4, 3, PERFECT=True)
    pages = book(project, "--count", "66", "--blank-backs", "--title-page",
                 "--paper", "6x9", "--title", title).pages
    assert len(pages) == 153
    for number in 1, 3, 137, 138:
        image, = images(project, 25.4 / 72 * 20, [number - 1])
        left, _, right, _ = ImageChops.invert(image).getbbox()
        assert min(left, image.width - right) / 20 >= 12.7


def numbers_of(page):
    """Where each puzzle's number stands."""
    places = []
    for numbers, operator in page.get_contents().operations:
        if operator == b"Tm":
            places.append(tuple(map(float, numbers[4:])))
    return places[:-1]


@pytest.mark.parametrize("paper", ["a4", "6x9", "8.5x11"])
def test_two_puzzles_stand_one_above_the_other(project, paper):
    page = book(project, *PUZZLE, "WIDTH=5", "HEIGHT=9", "--count", "2",
                "--per-page", "2", "--paper", paper, "--plain").pages[0]
    upper, lower = figures(page)
    assert lower[3] < page.mediabox.height / 2 < upper[1]


@pytest.mark.parametrize("options", [
    ["--per-page", "2", "--paper", "9x6"], ["--per-page", "4"]])
def test_numbers_that_are_side_by_side_are_level(project, options):
    page = book(project, *PUZZLE, "--plain", *options, *each(
        project, "WIDTH=20 HEIGHT=9", "WIDTH=9 HEIGHT=9 --start cat")).pages[0]
    assert re.findall(r"\d", page.extract_text()) == ["1", "2", "1"]
    (left, first), (right, second) = numbers_of(page)
    assert left < right and first == second
