"""MASK, and the other keys of a puzzle, as a config gives them."""

import sys

import pytest
from PIL import Image, ImageDraw

from mazegen import MazeError, MazeGenerator
from mazegen.config import parse_config
from tests.support.checker import cells_of

CONFIG = ("WIDTH=8\nHEIGHT=8\nENTRY=Auto\nEXIT=RANDOM\nOUTPUT_FILE=m\n"
          "PERFECT=True\nSEED=1\n")
L_SHAPE = ["####...."] * 4 + ["########"] * 4


def read(folder, lines):
    return parse_config(CONFIG + lines, str(folder / "c.txt"), pytest.fail)


def open_cells(folder, name):
    config = read(folder, f"MASK={name}")
    assert config.sources[1:] == (str(folder / name),)
    return set(config.generator.generate().cells())


def letter_l(mode, ink, paper, side=100):
    image = Image.new(mode, (side, side), paper)
    low, middle, high = side // 10, side // 2, side * 9 // 10 - 1
    ImageDraw.Draw(image).rectangle((low, low, high, high), ink)
    ImageDraw.Draw(image).rectangle((middle, 0, side, middle - 1), paper)
    return image


@pytest.mark.parametrize("name, arguments", [
    ("l.png", ("RGB", "navy", "white")), ("L.JPG", ("RGB", "black", "yellow")),
    ("l.png", ("RGBA", "black", (0, 0, 0, 0))), ("l.gif", ("L", 20, 200)),
    ("l.png", ("I;16", 9000, 60000)), ("l.pbm", ("1", 0, 1)),
    ("l.png", ("LA", (0, 255), (0, 60), 3000))])
def test_what_is_dark_and_opaque_is_maze(tmp_path, name, arguments):
    letter_l(*arguments).save(tmp_path / name)
    assert open_cells(tmp_path, name) == cells_of(L_SHAPE, 0, 0)


def test_a_photograph_is_turned_as_its_camera_says(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 3  # Upside down.
    letter_l("L", 0, 255).rotate(180).save(tmp_path / "l.jpg", exif=exif)
    assert open_cells(tmp_path, "l.jpg") == cells_of(L_SHAPE, 0, 0)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_text_file(tmp_path, encoding):
    (tmp_path / "l").write_bytes("#.\r\n##\r\n".encode(encoding))
    assert open_cells(tmp_path, "l") == cells_of(L_SHAPE, 0, 0)


@pytest.mark.parametrize("name, write, words", [
    ("a.png", Image.new("L", (9, 9), 255).save, "nothing that is dark"),
    ("a.png", Image.new("1", (7100, 7100)).save, "50 megapixels"),
    ("a.png", lambda path: path.write_text("##"), "damaged, or is not"),
    ("a.png", lambda path: (letter_l("L", 0, 255).save(path), path.write_bytes(
        path.read_bytes()[:60])), "damaged"),
    ("a.txt", lambda path: path.write_text(""), "empty; MASK takes heart"),
    ("a.txt", lambda path: path.write_text("#x"), "line 1: column 2"),
    ("hart", lambda path: None, "No such file.*MASK takes heart")],
    ids=lambda value: "")
def test_a_faulty_mask_gets_one_sentence(tmp_path, name, write, words):
    write(tmp_path / name)
    with pytest.raises(MazeError, match=f"line 8: .*{words}"):
        read(tmp_path, f"MASK={name}")


def test_without_pillow(tmp_path, monkeypatch):
    letter_l("L", 0, 255).save(tmp_path / "l.png")
    monkeypatch.setitem(sys.modules, "PIL", None)
    with pytest.raises(MazeError, match="pip install Pillow"):
        read(tmp_path, "MASK=l.png")


@pytest.mark.parametrize("lines, arguments", [
    ("mask = Heart\ndifficulty='Easy'", dict(mask="heart", difficulty="easy")),
    ("MASK=None\nDIFFICULTY=", {}), ("MASK=off\nDIFFICULTY=none", {}),
    ("PATTERN=Text: i # a letter", dict(pattern="text:I"))])
def test_the_keys_are_the_librarys_arguments(tmp_path, lines, arguments):
    assert read(tmp_path, lines).generator.spec == MazeGenerator(
        8, 8, "auto", "random", True, 1, **arguments).spec
