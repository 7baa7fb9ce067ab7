"""Pictures show the maze of the file."""

import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image

from tests.support.checker import EXAMPLE
from tests.support.pixels import colour_names, read_board

with_and_without_path = pytest.mark.parametrize("show_path", [False, True])


def export(project, name, show_path=False):
    result = project.run("config.txt", "--no-display", "--export", name,
                         *["--show-path"] * show_path)
    assert result.returncode == 0, result.stderr
    return project.folder / name


@with_and_without_path
@pytest.mark.parametrize("size", [(2, 1), (20, 15), (300, 9)])
def test_png(project, size, show_path):
    project.configure(*size, PERFECT=True)
    with Image.open(export(project, "m.PNG", show_path)) as picture:
        assert picture.format == "PNG"
        assert read_board(picture.convert("RGB"), *size) == (
            project.maze().board(show_path))


def data(group):
    return "".join(path.get("d") for path in group)


def strokes(element):
    """The positions along each stroke of an SVG path."""
    for x, y, moves in re.findall(r"M(\d+) (\d+)([^M]*)", data(element)):
        points = [(int(x), int(y))]
        for axis, length in re.findall(r"([hv])(-?\d+)", moves):
            step = -1 if length.startswith("-") else 1
            for _ in range(abs(int(length))):
                x, y = points[-1]
                points.append((x + step, y) if axis == "h" else (x, y + step))
        yield points


@with_and_without_path
def test_svg(project, show_path):
    root = ElementTree.parse(export(project, "m.svg", show_path)).getroot()
    parts = {element.get("id"): element for element in root}
    board = project.maze().board(show_path)

    def positions(wanted):
        return {(x, y) for y, row in enumerate(board)
                for x, mark in enumerate(row) if mark in wanted}

    walls = list(strokes(parts["walls"]))
    assert {point for wall in walls for point in wall} == positions("#")
    assert [(x, 0) for x in range(41)] in walls, "lines are merged"
    assert ("path" in parts) == show_path
    if show_path:
        assert set().union(*strokes(parts["path"])) == positions("S.E")
    for name, mark in ("entry", "S"), ("exit", "E"):
        assert {(int(parts[name].get("cx")), int(parts[name].get("cy")))} == (
            positions(mark))
    boxes = re.findall(r"M(\d+) (\d+)h(\d+)", data(parts["pattern"]))
    assert {(int(x) + offset, int(y) + 1) for x, y, width in boxes
            for offset in range(1, int(width), 2)} == {
        (2 * x + 1, 2 * y + 1) for x, y in project.maze().closed}


def test_a_large_svg_opens_in_the_usual_tools(project):
    project.configure(1400, 1400, ALGORITHM="binary-tree")
    path = export(project, "m.svg", show_path=True)
    assert path.stat().st_size > 10**7
    root = ElementTree.parse(path).getroot()
    assert max(int(root.get("width")), int(root.get("height"))) < 32768
    if not shutil.which("xmllint"):
        pytest.skip("this needs: apt install libxml2-utils")
    subprocess.run(["xmllint", "--noout", path], check=True)


def test_gif_is_the_generation_and_then_the_path(project):
    with Image.open(export(project, "m.gif")) as picture:
        frames = []
        for number in range(picture.n_frames):
            picture.seek(number)
            frames.append(picture.convert("RGB"))
    assert len(frames) > 60
    assert not {"white", "cyan"} & colour_names(frames[30])
    assert read_board(frames[-1], 20, 15) == project.maze().board(True)


def test_a_loaded_file_can_be_exported_in_several_formats(project):
    project.output.write_text(EXAMPLE)
    project.run("--load", "maze.txt", "--no-display", "--export", "m.gif",
                "--export", "m.svg")
    with Image.open(project.folder / "m.gif") as picture:
        assert picture.n_frames > 5
    assert "m.svg" in project.files()


@pytest.mark.parametrize("name, words", [
    ("m.jpg", ".png, .svg, .gif"), ("m.gif", "too large"),
    ("m.svg", "too large")])
def test_refused_before_the_work_starts(project, name, words):
    project.configure(4096, 4096, ALGORITHM="aldous-broder")
    assert words in project.error("config.txt", "--export", name)
    assert project.files() == {"config.txt"}


def test_without_pillow(project):
    env = project.hook("import sys; sys.modules['PIL'] = None")
    for name in "m.png", "m.gif":
        assert "pip install Pillow" in project.error(
            "config.txt", "--export", name, env=env)
    project.run("config.txt", "--no-display", "--export", "m.svg", env=env)
    assert "m.svg" in project.files()
