"""Pictures show the maze of the file."""

import csv
import json
import re
import shutil
import subprocess
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

from mazegen import MazeGenerator
from tests.conftest import needs_unix
from tests.support.checker import EXAMPLE, MOVES
from tests.support.pixels import box_of, colour_name, colour_names, read_board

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


def corners(polygon):
    return [tuple(map(float, point.split(",")))
            for point in polygon.get("points").split()]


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
    assert {point for wall in walls for point in wall} == positions("#") - {
        (1, 0), (39, 30)}, "a gap at each end"
    assert [(x, 0) for x in range(2, 41)] in walls, "lines are merged"
    assert ("path" in parts) == show_path
    if show_path:
        assert set().union(*strokes(parts["path"])) == positions("S.E")
    assert {(int(parts["entry"].get("cx")), int(parts["entry"].get("cy")))
            } == positions("S")
    xs, ys = zip(*corners(parts["exit"]))
    assert {(round(sum(xs) / 4), round(sum(ys) / 4))} == positions("E")
    for name, tip in ("entry", 0), ("exit", 31):  # Both point down the page.
        points = corners(parts[f"{name}-arrow"])
        assert points[3] == max(points, key=lambda point: point[1])
        assert abs(points[3][1] - tip) < 2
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


@pytest.mark.parametrize("size", [(4096, 2), (2, 4096)])
def test_the_longest_svg_has_a_size(project, size):
    project.configure(*size)
    root = ElementTree.parse(export(project, "m.svg")).getroot()
    assert all(0 < int(root.get(side)) < 32768 for side in ("width", "height"))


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
    ("m.jpg", ".png, .svg, .gif, .pdf, .txt, .json"), ("m.pdf", "too large"),
    ("m.json", "too large"), ("m.gif", "too large"),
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


@pytest.mark.parametrize("keys, gaps", [
    (dict(ENTRY="auto", EXIT="auto", MASK="heart"), 2),
    (dict(ENTRY="5,5", EXIT="0,7"), 1),
    (dict(ENTRY="5,2", EXIT="2,5", MASK="ring.txt", WIDTH=9, HEIGHT=9), 2),
    (dict(ENTRY="5,5", EXIT="7,7"), 0)])
def test_only_an_end_at_the_edge_or_a_hole_gets_a_gap(project, keys, gaps):
    (project.folder / "ring.txt").write_text("###\n#.#\n###\n")
    project.configure(**keys, PATTERN="none")
    root = ElementTree.parse(export(project, "m.svg")).getroot()
    parts, file = {each.get("id"): each for each in root}, project.maze()
    assert sum("arrow" in str(name) for name in parts) == gaps
    drawn = {point for wall in strokes(parts["walls"]) for point in wall}
    walls = {(2 * x + 1 + dx, 2 * y + 1 + dy) for (x, y), bits in
             file.bits.items() for dx, dy, bit in MOVES.values()
             if bits & bit and bits != 15}
    assert {(x, y) for x, y in drawn if (x + y) % 2} <= walls
    assert len(walls - drawn) == gaps and not data(parts["pattern"])


@pytest.mark.parametrize("percent", [5, 25, 50])
def test_wall_thickness_and_a_png_for_print(project, percent):
    project.configure(ENTRY="3,3", EXIT="15,12")
    options = "config.txt", "--no-display", "--wall", str(percent)
    project.run(*options, "--export", "m.png", "--export", "m.svg")
    project.run(*options, "--export", "p.png", "--print")
    assert f'stroke-width="{percent / 50:.2f}"' in (
        project.folder / "m.svg").read_text()
    for name, ink in ("m.png", "white"), ("p.png", "black"):
        with Image.open(project.folder / name) as image:
            picture = image.convert("RGB")
        left, top, right, _ = box_of(picture, ink)
        wall = next(at for at in range(99) if colour_name(
            picture.getpixel((left + at, top + at))) != ink)
        assert wall / ((right - left - wall) / 20) == pytest.approx(
            percent / 100, abs=0.02)
    assert colour_name(picture.getpixel((0, 0))) == "white"
    assert {"magenta", "red"} <= colour_names(picture)


def test_counted_files_are_numbered_and_the_first_is_the_output(project):
    result = project.run("config.txt", "--no-display", "--count", "3",
                         "--export", "m.txt", "--export", "m.json")
    generator = MazeGenerator(20, 15, seed=42)
    for number, line in enumerate(result.stderr.splitlines(), 1):
        maze, stem = generator.generate(), project.folder / f"m-0{number}"
        assert line.startswith(f"SEED={maze.seed} ")
        assert stem.with_suffix(".txt").read_text() == maze.to_text()
        assert json.loads(stem.with_suffix(".json").read_text()) == (
            maze.to_dict())
    assert len(project.files()) == 8 and number == 3
    assert project.output.read_text() == (
        project.folder / "m-01.txt").read_text()


@needs_unix
def test_one_failure_leaves_every_old_file_whole(project):
    (project.folder / "m-01.svg").write_text("old")
    (project.folder / "m-03.svg").symlink_to("/dev/full")
    assert "No space left" in project.error(
        "config.txt", "--no-display", "--count", "3", "--export", "m.svg")
    assert (project.folder / "m-01.svg").read_text() == "old"
    assert project.files() == {"config.txt", "m-01.svg", "m-03.svg"}


@pytest.mark.parametrize("path", ["", "EEE", "SNEESES", "5\nEESES\na note"])
def test_a_text_export_always_has_a_shortest_path(project, path):
    project.output.write_text(EXAMPLE.replace("EESES", path))
    project.run("--load", "maze.txt", "--no-display", "--export", "fixed.txt",
                "--export", "m.json")
    assert '"solution":"EESES"' in (project.folder / "m.json").read_text()
    assert (project.folder / "fixed.txt").read_text() == EXAMPLE


def test_a_maze_with_no_way_cannot_be_fixed(project):
    project.output.write_text("d7\nd7\n\n0,0\n1,1\nES\n")
    assert "no way" in project.error("--load", "maze.txt", "--no-display",
                                     "--export", "fixed.txt")


def test_a_drawing_fits_the_outline_also_of_a_loaded_file(project):
    project.configure(60, 21, ENTRY="30,10", EXIT="30,12", MASK="circle")
    made = export(project, "m.svg").read_text()
    project.run("--load", "maze.txt", "--no-display", "--export", "m.svg")
    assert 'viewBox="37 -1 44 44"' in made
    assert (project.folder / "m.svg").read_text() == made


def test_an_option_that_changes_nothing_says_so(project):
    assert "--title only affects .pdf" in project.run(
        "config.txt", "--no-display", "--title", "a", "--export", "m.svg"
    ).stderr


@pytest.mark.parametrize("call, written", [("fsync", 0), ("replace", 5)])
def test_a_signal_leaves_all_the_files_or_none(project, call, written):
    env = project.hook(
        f"import os, signal\nreal, calls = os.{call}, []\n"
        "def third(*arguments):\n"
        "    calls.append(real(*arguments))\n"
        "    if len(calls) == 3: signal.raise_signal(signal.SIGTERM)\n"
        f"os.{call} = third")
    result = project.run("config.txt", "--no-display", "--count", "5",
                         "--export", "a.svg", env=env)
    assert len(project.files() - {"config.txt", "maze.txt"}) == written
    assert ("interrupted before" in result.stderr) == (not written)
    assert result.returncode == 130


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
@pytest.mark.parametrize("source", ["config.txt --count 3", "--load maze.txt"])
def test_a_signal_while_a_book_is_drawn(project, name, source):
    project.run("config.txt", "--no-display")
    (project.folder / "b.pdf").write_text("old")
    env = project.hook(
        "import signal\nfrom reportlab.pdfgen.canvas import Canvas\n"
        f"Canvas.showPage = lambda _: signal.raise_signal(signal.{name})")
    result = project.run(*source.split(), "--no-display", "--export", "b.pdf",
                         env=env)
    assert result.returncode == 130
    assert (project.folder / "b.pdf").read_text() == "old"


def test_every_export_numbers_the_mazes_as_the_book_does(project):
    result = project.run(
        "config.txt", "--seed", "1", "--set", "PERFECT=True", "--count", "4",
        "--export", "o.csv", "--export", "o.pdf", "--export", "o.json")
    seeds = re.findall(r"SEED=(\d+)", result.stderr)
    assert len(seeds) == 4 and seeds[0] != "1", "the book changes the order"
    pages = PdfReader(project.folder / "o.pdf").pages
    with open(project.folder / "o.csv") as file:
        shortest = {row["maze"]: row["shortest"]
                    for row in csv.DictReader(file)}
    for number, seed in enumerate(seeds, 1):
        maze = MazeGenerator(20, 15, perfect=True, seed=int(seed)).generate()
        assert f"SEED={seed} " in pages[number - 1].extract_text()
        assert shortest[str(number)] == str(len(maze.solution))
        data = json.loads((project.folder / f"o-0{number}.json").read_text())
        assert data == maze.to_dict()
    assert project.output.read_text() == MazeGenerator(
        20, 15, perfect=True, seed=1).generate().to_text()
