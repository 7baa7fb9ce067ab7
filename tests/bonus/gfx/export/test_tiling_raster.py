"""PNG, GIF and --load for the other tilings, judged from the pixels."""

import json

import pytest
from PIL import Image

from tests.support.pixels import colour_name, colour_names
from tests.bonus.support.tiled_pixels import TILINGS, TiledFile


def make(project, tiling, *arguments):
    assert project.run("config.txt", "--no-display", *arguments, "--set",
                       f"TILING={tiling}").returncode == 0
    return TiledFile(project.output.read_text())


@pytest.mark.parametrize("tiling", TILINGS)
def test_the_png_and_the_gifs_last_frame_are_the_maze(project, tiling):
    file = make(project, tiling, "--export", "a.png", "--export", "a.gif")
    with Image.open(project.folder / "a.png") as png:
        assert file.is_shown(png.convert("RGB"))
        file.passages.pop()
        assert not file.is_shown(png.convert("RGB"))
    with Image.open(project.folder / "a.gif") as gif:
        assert not {"white", "cyan"} & colour_names(gif.convert("RGB"))
        gif.seek(gif.n_frames - 1)
        assert TiledFile(project.output.read_text()).is_shown(
            gif.convert("RGB"), True)


def test_a_maze_too_large_to_draw_for_each_frame(project):
    project.configure(120, 90)
    file = make(project, "hex", "--export", "a.png", "--show-path")
    with Image.open(project.folder / "a.png") as png:
        assert file.is_shown(png.convert("RGB"), True)


def test_the_path_passes_under_a_bridge(project):
    project.configure(PERFECT=True)
    file = make(project, "weave", "--export", "a.png", "--show-path")
    centres = list(map(file.centre, file.path))
    under = {(start + end) / 2 for start, end in zip(centres, centres[1:])
             if abs(end - start) == 2} - set(centres)
    with Image.open(project.folder / "a.png") as png:
        image = png.convert("RGB")
    pixel = file.locator(image)
    seen = {colour_name(image.getpixel(pixel(at))) for at in under}
    assert seen == {"black"}


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_loaded_file_with_no_path_gets_a_shortest_one(project, tiling):
    file = make(project, tiling)
    data = json.loads(project.output.read_text())
    project.output.write_text(json.dumps({**data, "path": []}))
    result = project.run("--load", "maze.txt", "--no-display", "--show-path",
                         "--export", "a.png")
    assert "a shortest one is shown" in result.stderr
    with Image.open(project.folder / "a.png") as png:
        assert file.is_shown(png.convert("RGB"), True)


def test_a_loaded_files_problems_are_warnings(project):
    file = make(project, "hex")
    data = json.loads(project.output.read_text())
    data["passages"] = [pair for pair in data["passages"]
                        if list(file.exit) not in pair]
    project.output.write_text(json.dumps(data))
    result = project.run("--load", "maze.txt", "--terminal", typed=b"2\n1\n")
    assert result.returncode == 0 and "bad-endpoints: " in result.stderr
    assert "TILING=hex" in result.stderr
