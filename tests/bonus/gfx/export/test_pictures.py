"""The pictures at a maze's ends, judged from the rendered page."""

import io
import random
import re
from math import hypot

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfReader

from gfx.bonus.books import booklet
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.pictures import NAMES, Clipart
from mazegen import TILINGS, MazeError, MazeGenerator
from tests.bonus.gfx.export.test_pdf import book

FORM = pypdfium2.raw.FPDF_PAGEOBJ_FORM
MM = 72 / 25.4
RING = tuple("".join("#" if 7 < hypot(x, y) < 20 else "."
                     for x in range(-20, 21)) for y in range(-20, 21))
ARROWS = (150, 0, 146), (196, 0, 8)


def picture_boxes(page):
    """The left, bottom, right and top of each picture, in points."""
    return [form.get_bounds() for form in page.get_objects([FORM])]


def ink_near(image, box, reach, colour=None):
    """Whether a box, grown by some points, has dark ink or some colour."""
    left, bottom, right, top = box
    part = image.crop((left - reach, image.height - top - reach,
                       right + reach, image.height - bottom + reach))
    colours = [each for _, each in part.getcolors(2**15)]
    return colour in colours if colour else min(map(sum, colours)) < 350


def puzzle(generator, **options):
    """The first page without its pictures, and where those stood."""
    spec = generator.spec
    data = booklet.booklet(
        [Page(generator.generate(), spec)],
        ExportOptions(plain=True, **{"start": "bird", "finish": "house",
                                     **options}), lambda share: None)
    document = pypdfium2.PdfDocument(data)
    page = document[0]
    boxes = picture_boxes(page)
    for form in list(page.get_objects([FORM])):
        page.remove_obj(form)
    page.gen_content()
    return page.render().to_pil().convert("RGB"), boxes


def random_generator(tiling, dice):
    while True:
        width, height = dice.randint(4, 26), dice.randint(4, 26)
        x, y = dice.randrange(width - 1), dice.choice([0, height // 2])
        words = ["auto", "random", "top", "bottom", "left", "right", "centre"]
        ends = dice.choice([[(x, y), (x + 1, y)], dice.sample(words, 2),
                            dice.sample(words, 2)])
        mask = dice.choice([None, "heart", "star", "diamond", RING, RING])
        try:
            generator = MazeGenerator(
                width, height, *ends, perfect=True, pattern=None, mask=mask,
                tiling=tiling, seed=dice.randrange(1000))
            MazeGenerator.from_spec(generator.spec).generate()
            return generator
        except MazeError:  # Not every mix of these is a maze.
            continue


def check_pictures(tiling, seed):
    dice = random.Random(seed)
    image, boxes = puzzle(random_generator(tiling, dice),
                          style=dice.choice(["lines", "rounded", "paths"]),
                          start=dice.choice(["bird", "car", "key"]))
    first, second = boxes
    assert (first[2] < second[0] or second[2] < first[0]
            or first[3] < second[1] or second[3] < first[1])
    for box, arrow in zip(boxes, ARROWS):
        assert not ink_near(image, box, -0.5)
        side = max(box[2] - box[0], box[3] - box[1])
        if ink_near(image, box, 1000, arrow):
            assert ink_near(image, box, 0.6 * side + 7 * MM, arrow)


@pytest.mark.parametrize("seed", range(100, 112))
@pytest.mark.parametrize("tiling", TILINGS)
def test_a_picture_is_at_its_arrow_and_hides_nothing(tiling, seed):
    check_pictures(tiling, seed)


@pytest.mark.parametrize("tiling, width", [
    ("square", 17), ("hex", 17), ("triangle", 33), ("weave", 17)])
def test_an_end_beside_a_hole_has_its_picture_in_it(tiling, width):
    generator = MazeGenerator(width, 19, exit="centre", mask=RING, seed=5,
                              perfect=True, pattern=None, tiling=tiling)
    assert not any("exit" in note for note in generator.notes)
    image, boxes = puzzle(generator, start="earth", finish="ball")
    for box, arrow in zip(boxes, ARROWS):
        assert box[2] - box[0] > 18 * MM
        assert ink_near(image, box, 10 * MM, arrow)
    left, _, right, _ = boxes[1]
    assert left < image.width / 2 < right


def test_two_ends_side_by_side_both_have_large_pictures():
    _, boxes = puzzle(MazeGenerator(20, 20, (3, 0), (4, 0), seed=1))
    assert all(top - bottom > 14 * MM for _, bottom, _, top in boxes)


def save_disc(project, pixels, margin=0, background=(0, 0, 0, 0)):
    image = Image.new("RGBA", (pixels + 2 * margin,) * 2, background)
    ImageDraw.Draw(image).ellipse([margin] * 2 + [margin + pixels - 1] * 2,
                                  (0, 0, 255, 128))
    image.save(project.folder / "a.png")


@pytest.mark.parametrize("black", [[], ["--black"]])
def test_a_pdf_has_no_transparency(project, black):
    save_disc(project, 600)
    page = book(project, "--start", "a.png", "--finish", "cat",
                *black).pages[0]
    assert not re.search(rb"/SMask|/Mask|/Transparency|/ExtGState",
                         (project.folder / "book.pdf").read_bytes())
    image = page.images[0].image
    assert image.mode == ("L" if black else "RGB")
    assert image.convert("RGB").getpixel((3, 3)) == (255, 255, 255)
    assert image.convert("RGB").getpixel((99, 99)) == pytest.approx(
        (142, 142, 142) if black else (127, 127, 255), abs=2)


@pytest.mark.parametrize("background", [(0, 0, 0, 0), "white"])
def test_a_picture_is_cropped_before_it_is_shrunk(project, background):
    save_disc(project, 500, 1500, background)
    result = project.run("config.txt", "--no-display", "--start", "a.png",
                         "--export", "b.pdf")
    assert "dpi" not in result.stderr
    data = (project.folder / "b.pdf").read_bytes()
    (left, _, right, _), = picture_boxes(pypdfium2.PdfDocument(data)[0])
    image = PdfReader(io.BytesIO(data)).pages[0].images[0].image
    assert image.width / ((right - left) / 72) >= 300
    assert ImageChops.invert(image).getbbox() == (0, 0, *image.size)


@pytest.mark.parametrize("name", ["b.pdf", "b.svg", "b.png"])
def test_a_coarse_picture_gets_one_warning(project, name):
    save_disc(project, 90)
    result = project.run("config.txt", "--no-display", "--start", "a.png",
                         "--finish", "cat", "--export", name, "--print",
                         "--count", "2")
    assert result.returncode == 0 and result.stderr.count(" dpi") == 1
    assert "a.png is printed at" in result.stderr


def test_a_weaves_puzzle_shows_nothing_of_its_solution():
    image, _ = puzzle(MazeGenerator(15, 15, tiling="weave", perfect=True,
                                    seed=1))
    assert not any(blue - red > 100 and green > red
                   for _, (red, green, blue) in image.getcolors(2**15))


@pytest.mark.parametrize("colour", ["white", (0, 0, 0, 0)])
def test_a_picture_that_would_not_show_is_refused(project, colour):
    Image.new("RGBA", (9, 9), colour).save(project.folder / "a.png")
    assert "nothing that would show" in project.error(
        "config.txt", "--start", "a.png", "--export", "b.pdf")


@pytest.mark.parametrize("side, is_warned", [(12, False), (40, True)])
def test_a_picture_in_a_tiny_cell_gets_a_warning(project, side, is_warned):
    project.configure(side, side, EXIT="centre", PATTERN="none")
    said = project.run("config.txt", "--no-display", "--finish", "fish",
                       "--export", "b.pdf").stderr
    assert ("a picture on page 1 is only" in said) == is_warned


@pytest.mark.parametrize("name", NAMES)
def test_each_of_our_pictures_has_enough_pixels_both_ways(name):
    picture = Clipart(name)
    for pixels in 5, 40, 233, 301, 900, 2500:
        for found, share in zip(picture.image(pixels).size,
                                picture.proportions):
            assert pixels * share <= found <= 1.1 * pixels * share + 6


def test_a_tent_is_printed_at_300_dpi(project):
    image = book(project, "--start", "tent").pages[0].images[0].image
    [(left, bottom, right, top)] = picture_boxes(
        pypdfium2.PdfDocument((project.folder / "book.pdf").read_bytes())[0])
    assert image.width / ((right - left) / 72) >= 300
    assert image.height / ((top - bottom) / 72) >= 300
