"""Books with styles, pictures and titles, judged from their rendered pages."""

import re
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops

from gfx.bonus.export.pictures import NAMES, Clipart
from tests.conftest import ROOT
from tests.bonus.gfx.export.test_pdf import book, figures
from tests.bonus.gfx.export.test_pictures import picture_boxes

PUZZLE = ("--set", "PERFECT=True", "ENTRY=top", "EXIT=bottom", "PATTERN=none")


def images(project, scale=1, numbers=None):
    pages = pypdfium2.PdfDocument((project.folder / "book.pdf").read_bytes())
    return [pages[number].render(scale).to_pil().convert("RGB")
            for number in numbers or range(len(pages))]


def has_colour(image):
    red, green, blue = image.split()
    return any(ImageChops.difference(red, other).getbbox()
               for other in (green, blue))


def each(project, *lines):
    (project.folder / "pages.txt").write_text("\n".join(lines), "utf-8")
    return "--each", "pages.txt"


@pytest.mark.parametrize("options", [
    ["--black"], ["--per-page", "4", "--paper", "6x9"]])
def test_the_sample_book_keeps_out_of_its_margins(project, options):
    book(project, *PUZZLE, "--each", str(ROOT / "docs/bonus/pages.txt"),
         "--title", "Jolly quays", "--title-page", *options)
    assert (project.folder / "book.pdf").stat().st_size < 2_000_000
    pages = images(project, 25.4 / 72 * 2)  # Two pixels are 1 mm.
    assert any(map(has_colour, pages)) != ("--black" in options)
    for image in pages:
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 19


def test_what_stderr_says_makes_the_same_book(project):
    options = "config.txt", "--no-display", "--export", "book.pdf"
    said = project.run(*options, "--count", "5", *each(
        project, "WIDTH=8 HEIGHT=8 --start cat --title 'Help the cat'",
        "TILING=round --style=paths --wall 20")).stderr
    first = (project.folder / "book.pdf").read_bytes()
    project.run(*options, *each(project, said))
    assert (project.folder / "book.pdf").read_bytes() == first


@pytest.mark.parametrize("per_page", ["1", "2"])
def test_each_line_has_its_own_title(project, per_page):
    pages = book(project, "--title", "Book", "--per-page", per_page, *each(
        project, "--title 'A (b) \\ <c>'", "SEED=1")).pages
    text = "".join(page.extract_text() for page in pages[:-1])
    assert text.count("A (b) \\ <c>") == text.count("Book") == 1


def test_a_title_page_and_blank_backs(project):
    pages = book(project, "--title", "Emma", "--title-page", "--blank-backs",
                 "--count", "2").pages
    assert [page.extract_text().split()[:2] for page in pages] == [
        ["Emma"], [], ["Emma", "Puzzle"], [], ["Emma", "Puzzle"], [],
        ["Solutions"], [], ["Emma", "Solutions"]]
    assert not any(ImageChops.invert(image).getbbox()
                   for image in images(project)[1::2])


@pytest.mark.parametrize("count, pages, margin", [
    (66, 149, 10), (67, 151, 12.7), (134, 302, 15.9), (312, 702, 22.3)])
def test_the_inside_margin_follows_the_pages(project, count, pages, margin):
    project.configure(9, 2, PERFECT=True)
    read = book(project, "--count", str(count), "--blank-backs", "--paper",
                "120x180mm").pages
    assert len(read) == pages
    (left, _, right, _, _), = figures(read[0])
    outside = 120 - right / 72 * 25.4
    assert left / 72 * 25.4 - outside == pytest.approx(margin - 10, abs=0.1)


def test_a_picture_is_stored_once_and_has_300_dpi(project):
    project.configure(2, 2, PERFECT=True)
    reader = book(project, "--count", "9", "--start", "cat", "--finish", "Cat")
    data = (project.folder / "book.pdf").read_bytes()
    assert data.count(b"/Subtype /Image") == 1
    pixels = reader.pages[0].images[0].image.width
    for page in pypdfium2.PdfDocument(data):
        for left, _, right, _ in picture_boxes(page):
            assert pixels / ((right - left) / 72) >= 300


def test_every_name_has_its_own_picture():
    drawn = {Clipart(name).image(40).getchannel("A").tobytes()
             for name in NAMES}
    assert len(drawn) == len(NAMES) >= 20


def test_an_svg_has_its_pictures_and_may_be_black(project):
    project.run("config.txt", "--no-display", "--export", "m.svg", "--black",
                "--show-path", "--start", "dog", "--finish", "fish",
                "--style", "paths")
    root = ElementTree.parse(project.folder / "m.svg").getroot()
    for name in "entry", "exit":
        picture = root.find(f"*[@id='{name}-picture']")
        link = picture.get("{http://www.w3.org/1999/xlink}href")
        assert link.startswith("data:image/png;base64,")
    colours = {each.get(key) for each in root for key in ("fill", "stroke")}
    assert all(colour[1:] == colour[1:3] * 3
               for colour in colours - {None, "none"})


@pytest.mark.parametrize("line, words", [
    ("--start unicorn", "line 2: there is no picture 'unicorn'.*cat"),
    ("--finish gone.png", "line 2: cannot read gone.png"),
    ("--start config.txt", "line 2: config.txt is damaged"),
    ("--start huge.png", "line 2: huge.png is too large"),
    ("--style wavy", "line 2: argument --style"),
    ("--wall 99", "line 2: argument --wall"), ("--title", "line 2: argument"),
    ("--black", "line 2: --black cannot stand"),
    ("--title \u4e2d", "line 2: in the title")])
def test_a_wrong_line_is_refused_before_any_work(project, line, words):
    Image.new("1", (8000, 8000)).save(project.folder / "huge.png")
    error = project.error("config.txt", "--export", "b.pdf",
                          *each(project, "SEED=1", line))
    assert re.search(words, error) and "maze.txt" not in project.files()


def test_a_tiny_end_gets_a_halo_that_hides_no_wall(project):
    def ink(*words):
        book(project, "--set", "WIDTH=90", "HEIGHT=90", "EXIT=60,60", *words)
        return images(project, 3)[0].crop((0, 400, 1785, 2000))

    first, second = ink("ENTRY=30,30"), ink("ENTRY=30,20")
    left, _, right, _ = ImageChops.difference(first, second).getbbox()
    assert (right - left) / 3 / 72 * 25.4 > 6
    walls = [sum(image.convert("L").histogram()[:30])
             for image in (first, second)]
    assert walls[0] == pytest.approx(walls[1], rel=0.002)
