"""The gap in a letter's loop is tinted, so that an A is not read as FI."""

import pytest
from PIL import Image

from mazegen import MazeGenerator, read

WORDS = ("config.txt", "--no-display", "--set", "WIDTH=30", "PATTERN=text:MIA")
GAP = 20, 7


@pytest.mark.parametrize("tiling", ["square", "hex", "weave"])
def test_the_gap_is_the_open_cell_in_the_bar_of_the_a(tiling):
    maze = MazeGenerator(30, 15, pattern="text:MIA", tiling=tiling).generate()
    assert maze.letter_gaps == {GAP}
    assert GAP not in maze.pattern and {(19, 7), (21, 7)} < maze.pattern


@pytest.mark.parametrize("look", [(), ("--print",),
                                  ("--print", "--style", "paths")])
def test_its_floor_is_nearly_the_colour_of_its_letter(project, look):
    project.run(*WORDS, *look, "--export", "a.png")
    picture = Image.open(project.folder / "a.png").convert("L")
    # The maze is centred, and its margins are equal.
    pitch = (picture.width - picture.height) / 15

    def grey(x, y):
        return picture.getpixel((picture.width / 2 + (x - 14.5) * pitch,
                                 picture.height / 2 + (y - 7) * pitch))

    letter, gap, corridor = grey(19, 7), grey(*GAP), grey(20, 8)
    assert 0 < abs(gap - letter) < abs(gap - corridor) / 2


@pytest.mark.parametrize("tiling", ["square", "hex"])
@pytest.mark.parametrize("name", ["a.json", "a.png"])
def test_our_own_files_keep_the_gaps(project, tiling, name):
    project.run(*WORDS, f"TILING={tiling}", "--export", name)
    assert read(project.folder / name).letter_gaps == {GAP}
