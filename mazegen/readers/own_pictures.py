"""Recognising this program's own pictures by their disc and their diamond.

They need more care than others: they may have a pattern, a mask, and arrows in
the same colours as the two marks.
"""

import re
from typing import TYPE_CHECKING

from mazegen.base.paths import flood
from mazegen.readers.cells import to_cells
from mazegen.readers.lattice import Lattice
from mazegen.readers.tiles import Tiles
from mazegen.walls import SIDES, Cell

if TYPE_CHECKING:
    from PIL.Image import Image

# These are the colours of gfx.scene.palette, which mazegen may not import.
_ENTRY, _EXIT, _PATH = (232, 48, 224), (244, 48, 52), (0, 190, 214)
_TOLERANCE = 56
_MOST_CANDIDATES = 20_000
# The pixels that gfx.export.raster leaves around the whole grid.
_WINDOW_MARGIN = 16


def marks_and_path(picture: "Image") -> "Image":
    """Return an image that is white at the marks and along the path."""
    from PIL.ImageChops import lighter

    return lighter(lighter(_near(picture, _ENTRY), _near(picture, _EXIT)),
                   _near(picture, _PATH))


def read(picture: "Image", box: tuple[int, int, int, int], lattice: Lattice,
         rows: list[bytes]) -> Tiles | None:
    """Return a picture's tiles with their marks, if it is one of our own.

    ``box`` is the part of the picture that the lattice and the rows cover.
    """
    if picture.mode != "RGB" or not lattice.thickness:
        return None
    lattice = lattice._replace(
        columns=[(box[0] + a, box[0] + b) for a, b in lattice.columns],
        rows=[(box[1] + a, box[1] + b) for a, b in lattice.rows])
    middles = _middles(picture, lattice)
    grid, ends = list(map(bytearray, rows)), []
    for colour in _ENTRY, _EXIT:
        coloured = _near(middles, colour)
        end = _find_mark(picture, colour, coloured, lattice)
        if not end:
            return None
        ends.append(end)
        for side in SIDES:  # Close the gap at which an arrow points.
            x, y = end[0] + side.dx, end[1] + side.dy
            if (0 <= x < middles.width and 0 <= y < middles.height
                    and coloured.getpixel((x, y))):
                grid[y + end[1] + 1][x + end[0] + 1] = True
    _close_the_rest(grid, ends)
    left, top, right, bottom = _blank_cells(picture, box, lattice.pitch)
    grid = [bytearray(b"\1\1") * left + row + b"\1\1" * right for row in grid]
    solid = [b"\1" * len(grid[0])] * 2
    return Tiles([*solid * top, *map(bytes, grid), *solid * bottom],
                 *([(2 * (x + left) + 1, 2 * (y + top) + 1)] for x, y in ends))


def _middles(picture: "Image", lattice: Lattice) -> "Image":
    """Return an image with one pixel from the middle of each cell."""
    from PIL import Image

    columns, rows = lattice.columns[1::2], lattice.rows[1::2]
    (left, across), (top, down) = (
        (sum(bands[0]) / 2, (sum(bands[-1]) - sum(bands[0])) / 2
         / max(1, len(bands) - 1)) for bands in (columns, rows))
    return picture.transform(
        (len(columns), len(rows)), Image.Transform.AFFINE,
        (across, 0, left - across / 2, 0, down, top - down / 2))


def _find_mark(picture: "Image", colour: tuple[int, int, int],
               coloured: "Image", lattice: Lattice) -> Cell | None:
    """Return the one cell with a centred mark, which an arrow never is."""
    flags = coloured.tobytes()
    if not 0 < flags.count(255) < _MOST_CANDIDATES:
        return None
    cells = [divmod(match.start(), coloured.width)[::-1]
             for match in re.finditer(b"\xff", flags)]

    def has_mark(cell: Cell) -> bool:
        (left, right), (top, bottom) = (
            map(round, bands[2 * at + 1])
            for bands, at in zip(lattice[:2], cell))
        inside = _near(picture.crop((left, top, right, bottom)), colour)
        start_x, start_y, end_x, end_y = inside.getbbox() or (0, 0, 0, 0)
        margins = start_x, start_y, inside.width - end_x, inside.height - end_y
        share = inside.histogram()[255] / max(1, inside.width * inside.height)
        return (max(margins) - min(margins) <= 1 + inside.width / 12
                and 0.1 < share < 0.9)

    marked = cells if len(cells) == 1 else list(filter(has_mark, cells))
    return marked[0] if len(marked) == 1 else None


def _close_the_rest(grid: list[bytearray], ends: list[Cell]) -> None:
    """Close the cells that neither end can reach: the pattern and outside."""
    width, walls, *_ = to_cells(Tiles(list(map(bytes, grid))))
    reached = bytearray(len(walls))
    flood(walls, width, [y * width + x for x, y in ends], reached)
    for run in re.finditer(b"\0+", reached):
        for index in range(*run.span()):
            y, x = divmod(index, width)
            for row in grid[2 * y:2 * y + 3]:
                row[2 * x:2 * x + 3] = b"\1\1\1"


def _blank_cells(picture: "Image", box: tuple[int, int, int, int],
                 pitch: float) -> list[int]:
    """Count the blank rows and columns that a mask leaves on each side."""
    margins = (*box[:2], picture.width - box[2], picture.height - box[3])
    cells = [(margin - _WINDOW_MARGIN) / pitch for margin in margins]
    is_dark = picture.crop((0, 0, 1, 1)).convert("L").tobytes() < b"\x40"
    if is_dark and all(count >= 0 and abs(count - round(count)) < 0.01
                       for count in cells):
        return list(map(round, cells))
    return [0] * 4


def _near(picture: "Image", colour: tuple[int, int, int]) -> "Image":
    """Return an image that is white where a picture has about some colour."""
    from PIL.ImageChops import darker

    red, green, blue = picture.point([
        255 * (abs(level - wanted) <= _TOLERANCE)
        for wanted in colour for level in range(256)]).split()
    return darker(darker(red, green), blue)
