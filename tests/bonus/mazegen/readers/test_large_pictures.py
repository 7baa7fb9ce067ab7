"""Our own PNG files come back at sizes at which other pictures are refused."""

import io
import zlib

import pytest
from PIL import Image
from PIL.PngImagePlugin import PngInfo

from gfx.bonus.export.raster import png_file
from mazegen import TILINGS, Maze, MazeError, MazeGenerator, read
from mazegen.bonus.readers.pictures import images, stamps
from tests.bonus.support import artist

MAZE = MazeGenerator(13, 9, seed=3, mud=30).generate()


def test_a_stamped_picture_may_have_over_50_megapixels():
    found = Maze.from_text(png_file(Image.new("L", (7100, 7100)), MAZE))
    assert (found, found.mud) == (MAZE, MAZE.mud)


@pytest.mark.parametrize("look", [[], ["--print"]])
@pytest.mark.parametrize("tiling", TILINGS)
def test_neither_our_limit_nor_pillows_applies(project, monkeypatch, tiling,
                                               look):
    for name in "m.png", "m.json":
        project.run("config.txt", "--no-display", "--export", name,
                    *(look if name == "m.png" else []), "--set", "SEED=1",
                    f"TILING={tiling}", "MUD=60", "ENTRY=auto", "EXIT=auto")
    monkeypatch.setattr(images, "MOST_UNSTAMPED_PIXELS", 100)
    monkeypatch.setattr(Image, "MAX_IMAGE_PIXELS", 1_100_000)
    found, made = (read(project.folder / name) for name in ("m.png", "m.json"))
    assert found.mud and found.to_dict() == made.to_dict()


def test_a_changed_picture_has_the_usual_limit(monkeypatch):
    picture = Image.open(io.BytesIO(png_file(Image.new("L", (20, 20)), MAZE)))
    chunks = PngInfo()
    chunks.add_text(stamps.KEY, picture.info[stamps.KEY])
    picture.putpixel((19, 19), 255)
    monkeypatch.setattr(images, "MOST_UNSTAMPED_PIXELS", 100)
    with pytest.raises(MazeError, match="too large"):
        Maze.from_text(artist.saved(picture, pnginfo=chunks))


def test_the_checksum_covers_every_row_as_it_always_has():
    picture = Image.effect_noise((1500, 1500), 50).convert("P")
    checksum, _ = stamps.make(picture, stamps.Stamp("", {})).split()
    assert int(checksum, 16) == zlib.crc32(picture.convert("RGB").tobytes())


def test_the_largest_muddy_maze_would_fit_in_a_file_that_can_be_read():
    """A strip of the widest maze takes no more than its share of 64 MiB."""
    maze = MazeGenerator(4096, 32, seed=1, mud=60).generate()
    assert len(png_file(Image.new("L", (1, 1)), maze)) < 50 * 2**20 / 128
