"""MASK, and the other keys of a puzzle, as a config gives them."""

import struct
import sys
import zlib

import pytest
from PIL import Image, ImageDraw, ImageFilter

from mazegen import MazeError, MazeGenerator
from tests.support.checker import cells_of
from tests.bonus.support.user import parse_config

CONFIG = ("WIDTH=8\nHEIGHT=8\nENTRY=Auto\nEXIT=RANDOM\nOUTPUT_FILE=m\n"
          "PERFECT=True\nSEED=1\n")
L_SHAPE = ["####...."] * 4 + ["########"] * 4


def read(folder, lines, warn=pytest.fail):
    return parse_config(CONFIG + lines, str(folder / "c.txt"), warn)


def open_cells(folder, name):
    config = read(folder, f"MASK={name}")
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
def test_a_dark_shape_is_maze(tmp_path, name, arguments):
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
    ("a.png", Image.new("L", (9, 9), 255).save, "nothing that stands out"),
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
    ("MASK=None\nDIFFICULTY=", {}), ("MASK=off\nDIFFICULTY=none", {})])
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


def with_a_window(image):
    ImageDraw.Draw(image).rectangle((52, 30, 57, 90), "gold")
    return image


def half_red(image):
    image.paste(disc("RGB", "white", "red").crop((0, 0, 120, 60)))
    return image


def cells_of_image(folder, image, prefix=""):
    image.save(folder / "m.png")
    return open_cells(folder, prefix + "m.png")


@pytest.mark.parametrize("image, prefix", [
    (disc("RGBA", (0, 0, 0, 0), "yellow"), ""), (disc("L", 0, 255), ""),
    (disc("L", 255, None, 0), ""), (disc("L", 0, None, 255), ""),
    (disc("RGBA", (0, 0, 0, 0), None, "red"), ""),
    (disc("RGB", "skyblue", "pink"), ""), (disc("L", 255, 228), ""),
    (half_red(disc("RGB", "white", "gold")), ""),
    (with_a_mouth(disc("RGBA", (0, 0, 0, 0), "gold")), ""),
    (with_a_mouth(disc("RGB", "white", "gold")), ""),
    (with_a_mouth(disc("RGB", "white", "wheat")), ""),
    (with_a_window(disc("RGB", "white", "black")), ""),
    (disc("L", 0, 255), "Light:"), (disc("L", 255, None, 0), "filled:"),
    (with_a_mouth(disc("L", 0, 255)), "filled:")], ids=lambda value: "")
def test_each_of_these_is_a_whole_disc(tmp_path, image, prefix):
    assert cells_of_image(tmp_path, image, prefix) == cells_of_image(
        tmp_path, disc("L", 255, 0), "dark:")


def test_dark_takes_only_what_is_dark(tmp_path):
    face = with_a_mouth(disc("RGB", "white", "gold"))
    assert cells_of_image(tmp_path, face, "dark:") == cells_of(
        ["########"] * 3, 0, 2)


def test_a_shape_that_is_cropped_tight_lies_on_white(tmp_path):
    image = letter_l("RGB", "gold", "white").crop((10, 10, 90, 90))
    assert cells_of_image(tmp_path, image) == cells_of(L_SHAPE, 0, 0)


@pytest.mark.parametrize("name", ["m.png", "m.jpg"])
@pytest.mark.parametrize("blur", [0, 1, 2])
def test_a_black_ring_on_white_is_what_is_dark_in_it(tmp_path, name, blur):
    image = disc("L", 255, 0)
    ImageDraw.Draw(image).ellipse((25, 25, 94, 94), 255)
    image.filter(ImageFilter.GaussianBlur(blur)).save(tmp_path / name)
    plain, dark = (read(tmp_path, f"MASK={prefix}{name}").generator.spec.mask
                   for prefix in ("", "dark:"))
    assert plain == dark and plain[60][15] + plain[60][60] == "#."


@pytest.mark.parametrize("text", [
    "....XXXX\n" * 4 + "........\n" * 4,
    "8 8\n" + "xxxx\n" * 4 + "XXXXXXXX\n" * 4])
def test_x_is_left_out_among_dots_and_is_the_shape_among_spaces(tmp_path,
                                                                text):
    (tmp_path / "l").write_text(text)
    assert open_cells(tmp_path, "l") == cells_of(L_SHAPE, 0, 0)
