"""The drawing is the maze, judged from its pixels in each style."""

import io
import re
import shutil
import subprocess
from math import ceil, dist
from xml.etree import ElementTree

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageDraw
from pypdf import PdfReader

from gfx.bonus.books import booklet
from gfx.bonus.export import printed, svg, svg_walls
from gfx.bonus.export.page import ExportOptions, Page
from mazegen import TILINGS, MazeGenerator
from tests.bonus.support.tilings import centres, lattice


def ignore(share):
    pass


def rendered(page, options, kind):
    """A grey picture of a page, and where a point of the maze lies in it."""
    if kind == "pdf":
        data = booklet.booklet([page], options, ignore)
        image = pypdfium2.PdfDocument(data)[0].render(2).to_pil()
        unit, _, _, _, left, top = next(
            list(map(float, numbers)) for numbers, operator in PdfReader(
                io.BytesIO(data)).pages[0].get_contents().operations
            if operator == b"cm" and numbers[3] < 0)
        return image.convert("L"), lambda x, y: (
            2 * (left + 2 * x * unit), image.height - 2 * (top - 2 * y * unit))
    data = svg.svg(page, options, ignore)
    left, top, width, _ = map(int, ElementTree.fromstring(data).get(
        "viewBox").split())
    if kind == "svg" and not shutil.which("rsvg-convert"):
        pytest.skip("this needs: apt install librsvg2-bin")
    image = Image.open(io.BytesIO(
        printed.png(page, options, ignore) if kind == "png" else
        subprocess.check_output(["rsvg-convert", "-w", "1200"], input=data)))
    unit = image.width / width
    return image.convert("L"), lambda x, y: ((2 * x - left) * unit,
                                             (2 * y - top) * unit)


def darkest(image, *points):
    """The darkest pixel along a line through some points."""
    return min(image.getpixel((x + (u - x) * step / steps,
                               y + (v - y) * step / steps))
               for (x, y), (u, v) in zip(points, points[1:])
               for steps in [ceil(dist((x, y), (u, v))) + 1]
               for step in range(steps + 1))


def page_of(tiling, mask=None, **more):
    generator = MazeGenerator(11, 10, "top", "bottom", seed=4, mask=mask,
                              tiling=tiling, **{"pattern": None, **more})
    spec = generator.spec
    return Page(generator.generate(), spec)


def shared_side(maze, cell, other):
    """The two ends of the side between two cells."""
    return sorted({*maze.corners(cell)} & {*maze.corners(other)})


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
@pytest.mark.parametrize("style", ["lines", "rounded", "paths"])
@pytest.mark.parametrize("tiling", TILINGS)
def test_there_is_ink_exactly_where_there_is_no_passage(tiling, style, kind):
    page = page_of(tiling, "heart" * (kind == "svg" and tiling != "round")
                   or None, perfect=kind != "png",
                   pattern="42" if kind == "pdf" else None)
    maze = page.maze
    image, at = rendered(page, ExportOptions(style=style), kind)
    places = centres(tiling, 11, 10)
    passages = set(map(frozenset, maze.edges()))
    pairs = list(lattice(tiling, 11, 10).subgraph(maze.cells()).edges)
    assert len(pairs) > 40
    for cell, other in pairs:
        (x, y), (u, v) = start, end = places[cell], places[other]
        if tiling == "round":  # Its corridors bend, so cross at the door.
            (x, y), (u, v) = shared_side(maze, cell, other)
            door, reach = complex(x + u, y + v) / 2, 0.25j * complex(
                u - x, v - y) / dist((x, y), (u, v))
            reach *= 2 if style == "paths" and cell[1] == other[1] else 1.3
            start, end = ((point.real, point.imag)
                          for point in (door - reach, door + reach))
        elif style != "lines":  # A rounded corner does not reach the middle.
            start, end = ((x + (u - x) * share, y + (v - y) * share)
                          for share in (0.12, 0.88))
        grey = darkest(image, at(*start), at(*end))
        # Between the white paths of a wide ring there may be only green.
        wall = 240 if (tiling, style) == ("round", "paths") else 50
        assert grey > 50 if {cell, other} in passages else grey < wall, cell


@pytest.mark.parametrize("style", ["lines", "rounded", "paths"])
@pytest.mark.parametrize("tiling", TILINGS)
def test_the_rim_is_closed_but_for_the_two_gaps(tiling, style):
    page = page_of(tiling, None if tiling == "round" else "circle")
    maze = page.maze
    image, at = rendered(page, ExportOptions(style=style), "png")
    image = image.reduce(6).point(lambda grey: 255 * (grey > 190))

    def reached_from_outside(plugged):
        copy = image.copy()
        for cell in plugged:
            ImageDraw.Draw(copy).polygon([
                tuple(each / 6 for each in at(*corner))
                for corner in maze.corners(cell)], 0, 0, 3)
        ImageDraw.floodfill(copy, (0, 0), 128)
        return any(copy.getpixel(tuple(
            each / 6 for each in at(*maze.centre(cell)))) == 128
            for cell in maze.path()[1:-1] if len(maze.neighbours(cell)) > 2)

    assert not reached_from_outside([maze.entry, maze.exit])
    assert reached_from_outside([maze.entry])
    assert reached_from_outside([maze.exit])


@pytest.mark.parametrize("style", ["lines", "paths"])
def test_the_path_disappears_under_a_bridge(style):
    page = page_of("weave", perfect=True)
    image, at = rendered(page, ExportOptions(True, style=style), "png")
    path = page.maze.path()
    hidden = [((x + u) // 2, (y + v) // 2) for (x, y), (u, v)
              in zip(path, path[1:]) if dist((x, y), (u, v)) == 2]
    assert set(hidden) - set(path)
    for cell in hidden:
        grey = image.getpixel(at(*page.maze.centre(cell)))
        assert 140 < grey < 180 if cell in path else grey > 210


@pytest.mark.parametrize("is_quick", [True, False])
def test_walls_are_long_lines_with_true_arcs(is_quick, monkeypatch):
    if not is_quick:
        monkeypatch.setattr(svg_walls, "BY_TILING", {})
    for tiling, arcs in ("hex", False), ("round", True):
        page = page_of(tiling)
        data = ElementTree.fromstring(svg.svg(page, ExportOptions(), ignore)
                                      ).find("*[@id='walls']")[0].get("d")
        assert ("A" in data) == arcs
        # The quick way joins a ring's arcs, but not its radial walls.
        most = 0.7 if is_quick and arcs else 0.6
        assert data.count("M") < len(page.maze.cells()) * most


@pytest.mark.parametrize("arguments", [
    dict(tiling="hex"), dict(tiling="hex", mask="heart", entry="auto"),
    dict(tiling="hex", width=900, height=2), dict(tiling="round"),
    dict(tiling="round", width=2, perfect=True),
    dict(tiling="round", entry="top", exit="centre", perfect=True)], ids=str)
def test_the_quick_svg_has_the_same_walls(arguments, monkeypatch):
    def right_end():
        data = svg.svg(Page(maze, None), ExportOptions(), ignore)
        margin, _, across, _ = map(int, re.search(
            rb'viewBox="(.*?)"', data)[1].split())
        left = max(0, 20 * (across + margin) - 1400)
        return Image.open(io.BytesIO(subprocess.run(
            ["rsvg-convert", "-w", f"{20 * across:.0f}", f"--left={-left}",
             f"--top={20 * margin + 20}", "--page-width=1500",
             "--page-height=1000"], input=data,
            capture_output=True, check=True).stdout)).convert("L")

    if not shutil.which("rsvg-convert"):
        pytest.skip("this needs rsvg-convert")
    maze = MazeGenerator(**{"width": 25, "height": 21, "seed": 1, **arguments}
                         ).generate()
    quick = right_end()
    monkeypatch.setattr(svg_walls, "BY_TILING", {})
    assert quick.histogram()[0] > 1000
    assert ImageChops.difference(quick, right_end()).getextrema()[1] < 128
