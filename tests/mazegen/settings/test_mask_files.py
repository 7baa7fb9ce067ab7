"""MASK, and the other keys of a puzzle, as a config gives them."""

import struct
import sys
import zlib
from contextlib import suppress

import pytest
from PIL import Image, ImageDraw

from mazegen import MazeError, MazeGenerator
from mazegen.config import parse_config
from tests.support.checker import cells_of

CONFIG = ("WIDTH=8\nHEIGHT=8\nENTRY=Auto\nEXIT=RANDOM\nOUTPUT_FILE=m\n"
          "PERFECT=True\nSEED=1\n")
L_SHAPE = ["####...."] * 4 + ["########"] * 4


def read(folder, lines, warn=pytest.fail):
    return parse_config(CONFIG + lines, str(folder / "c.txt"), warn)


def open_cells(folder, name):
    # An L that touches the edge all round also gets the hint to try light:.
    config = read(folder, f"MASK={name}", lambda warning: None)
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
    ("a.svg", lambda path: path.write_text("<svg/>"), "save it as a .png"),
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


def test_too_old_a_pillow_counts_as_absent(tmp_path, monkeypatch):
    letter_l("L", 0, 255).save(tmp_path / "l.png")
    monkeypatch.setattr("PIL.__version__", "9.4.0")
    with pytest.raises(MazeError, match="Pillow 10.1 or later, not 9.4.0"):
        read(tmp_path, "MASK=l.png")


def packed_l(bits, ink, paper):
    """The rows of the L, with so many bits for each pixel."""
    return [int("".join(f"{ink if mark == '#' else paper:0{bits}b}"
                        for mark in row), 2).to_bytes(bits, "big")
            for row in L_SHAPE]


def grey_tiff(bits, ink, paper, photometric=1):
    pixels = b"".join(packed_l(bits, ink, paper))
    tags = {256: 8, 257: 8, 258: bits, 259: 1, 262: photometric, 273: 8,
            278: 8, 279: len(pixels)}
    return (b"II*\0" + struct.pack("<I", 8 + len(pixels)) + pixels
            + struct.pack("<H", len(tags)) + b"".join(
                struct.pack("<HHII", tag, 3, 1, value)
                for tag, value in tags.items()) + bytes(4))


def see_through_png(bits, ink, paper):
    rows = b"".join(b"\0" + row for row in packed_l(bits, ink, paper))
    chunks = [b"IHDR" + struct.pack(">2I5B", 8, 8, bits, 0, 0, 0, 0),
              b"tRNS" + struct.pack(">H", paper),
              b"IDAT" + zlib.compress(rows), b"IEND"]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(chunk) - 4) + chunk
        + struct.pack(">I", zlib.crc32(chunk)) for chunk in chunks)


@pytest.mark.parametrize("name, data", [
    ("l.tif", grey_tiff(12, 900, 4000)),
    ("l.tif", grey_tiff(16, 0xFFFF, 0, photometric=0)),
    ("l.png", see_through_png(16, 0, 8192)),
    ("l.png", see_through_png(4, 0, 3)), ("l.png", see_through_png(2, 0, 1))],
    ids=lambda value: "")
def test_other_depths_give_the_same_outline(tmp_path, name, data):
    (tmp_path / name).write_bytes(data)
    assert open_cells(tmp_path, name) == cells_of(L_SHAPE, 0, 0)


@pytest.mark.parametrize("mode, paper", [("F", 1.0), ("I", 2**31 - 1)])
def test_pixels_with_no_known_range_are_an_error(tmp_path, mode, paper):
    letter_l(mode, 0, paper).save(tmp_path / "l.tif")
    with pytest.raises(MazeError, match="l.tif .* cannot be read faithfully"):
        read(tmp_path, "MASK=l.tif")


def test_a_mistyped_tag_does_not_spoil_a_photograph(tmp_path):
    exif = (b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2)
            + struct.pack("<HHII", 0x0112, 3, 1, 3)  # Upside down.
            + struct.pack("<HHI4s", 0x011A, 2, 3, b"72") + bytes(4))
    letter_l("L", 0, 255).rotate(180).save(tmp_path / "l.jpg", exif=exif)
    assert open_cells(tmp_path, "l.jpg") == cells_of(L_SHAPE, 0, 0)


def test_a_truncated_tiff_gets_one_line(project):
    path = project.folder / "l.tif"
    letter_l("1", 0, 1).save(path, compression="group4")
    path.write_bytes(path.read_bytes()[:-50])
    assert "l.tif is damaged" in project.error("config.txt", "--set",
                                               "MASK=l.tif")


def disc(mode, paper, fill, outline=None):
    image = Image.new(mode, (120, 120), paper)
    ImageDraw.Draw(image).ellipse((10, 10, 109, 109), fill, outline, 2)
    return image


def with_a_mouth(image):
    ImageDraw.Draw(image).rectangle((40, 70, 80, 85), "black")
    return image


@pytest.mark.parametrize("image, prefix", [
    (disc("L", 255, 0), ""), (disc("RGBA", (0, 0, 0, 0), "yellow"), ""),
    (disc("L", 0, 255), "light:"), (disc("L", 255, None, 0), "filled:"),
    (with_a_mouth(disc("RGBA", (0, 0, 0, 0), "gold")), "filled:"),
    (with_a_mouth(disc("RGB", "white", "gold")), "filled:")],
    ids=lambda value: "")
def test_the_hint_names_the_prefix_that_gives_the_shape(tmp_path, image,
                                                        prefix):
    disc("L", 255, 0).save(tmp_path / "plain.png")
    image.save(tmp_path / "m.png")
    hints = []
    with suppress(MazeError):  # Thin lines may leave no room for a maze.
        read(tmp_path, "MASK=m.png", hints.append)
    assert [prefix in hint for hint in hints] == [True] * bool(prefix)
    maze = read(tmp_path, f"MASK={prefix.title()}m.png").generator.generate()
    assert set(maze.cells()) == open_cells(tmp_path, "plain.png")


@pytest.mark.parametrize("text", [
    "....XXXX\n" * 4 + "........\n" * 4, "8 8\n" + "    xxxx\n" * 4
    + "        \n" * 4])
def test_a_file_of_x(tmp_path, text):
    (tmp_path / "l").write_text(text)
    assert open_cells(tmp_path, "l") == cells_of(L_SHAPE, 0, 0)
