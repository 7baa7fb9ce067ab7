"""Finding the grid of a maze in a picture, and reading its tiles.

The picture is black and white, white is wall, and it is cropped to its walls.
Going along an axis, floor turns into wall only where a grid line starts, and
wall into floor only where one ends. So both kinds of edge pile up at even
distances, which gives the grid's pitch and the thickness of its lines.
"""

import re
from array import array
from cmath import phase, rect
from collections.abc import Iterator, Sequence
from itertools import pairwise
from math import tau
from statistics import linear_regression, mean
from typing import TYPE_CHECKING, NamedTuple

from mazegen.bonus import planes
from mazegen.bonus.readers.tiles import MOST_TILES

if TYPE_CHECKING:
    from PIL.Image import Image

Band = tuple[float, float]
"""Where a row or a column of tiles starts and ends, in pixels."""

# Edges count where they pile up to this share of the highest pile. The second
# share finds the few short walls of a tiny maze.
_PILE_SHARES = 0.15, 0.01
# A finer grid than this is only believed if it is in whole pixels.
_FINE = 3.5
_IS_WALL = planes.table(lambda level: level > 127)
_IS_UNCLEAR = planes.table(lambda level: 64 < level < 192)


class Lattice(NamedTuple):
    """The columns and rows of tiles in a picture.

    Attributes:
        columns: The band of each column.
        rows: The band of each row.
        pitch: The pixels from one grid line to the next.
        thickness: The share of the pitch that a line takes. If it is 0, every
            tile is a square block. Otherwise lines and cells alternate.
    """

    columns: Sequence[Band]
    rows: Sequence[Band]
    pitch: float
    thickness: float

    @property
    def wall_width(self) -> float:
        """The pixels across a line, or across a block."""
        return self.pitch * (self.thickness or 1)

    @property
    def step(self) -> int:
        """1 if walls are about as thick as cells, and 2 if they are lines."""
        return 2 if self.thickness and abs(self.thickness - 0.5) >= 0.1 else 1


def matches(walls: "Image",
            is_crisp: bool) -> Iterator[tuple[Lattice, list[bytes]]]:
    """Yield each grid on which the picture reads clearly, with its tiles."""
    for lattice in _lattices(walls):
        if rows := tiles_on(walls, lattice):
            yield lattice, rows
    # With one pixel a tile, the edges are everywhere and do not pile up.
    if is_crisp and max(walls.size) <= MOST_TILES:
        columns, lines = (list(pairwise(range(side + 1)))
                          for side in walls.size)
        yield Lattice(columns, lines, 1, 0), [row.translate(planes.IS_SET)
                                              for row in rows_of(walls)]


def tiles_on(walls: "Image", lattice: Lattice) -> list[bytes] | None:
    """Read the tiles on a grid. Lines always meet at solid corners."""
    rows = _read_tiles(walls, lattice)
    if not rows or not lattice.thickness:
        return rows
    cells = b"".join(row[1::2] for row in rows[1::2])
    if cells.count(1) > 0.35 * len(cells):
        return None  # These are not cells, but the blocks of a coarser grid.
    return rows if lattice.step == 1 else as_lines(rows)


def as_lines(rows: list[bytes]) -> list[bytes]:
    """Make every corner solid, and the inside of every cell floor."""
    drawn = list(map(bytearray, rows))
    for y, row in enumerate(drawn):
        row[y % 2::2] = bytes([not y % 2]) * len(row[y % 2::2])
    return list(map(bytes, drawn))


def _lattices(walls: "Image") -> Iterator[Lattice]:
    """Yield the grids that a picture may have, the most likely first."""
    profiles = [_edge_profiles(walls), _edge_profiles(turned(walls))]
    tried = []
    for share in _PILE_SHARES:
        piles = [[_piles(profile, share) for profile in axis]
                 for axis in profiles]
        inner = [run for axis in piles for run in axis]
        whole = [run for (starts, ends), size in zip(piles, walls.size)
                 for run in ([0.0, *starts], [*ends, size])]
        pitches = list(filter(None, map(_shortest_distance, (inner, whole))))
        # Blocks may happen to have most of their edges two blocks apart.
        for pitch in pitches + [each / 2 for each in pitches]:
            count = round(max(walls.size) / pitch)
            if pitch >= 2 and (share, count) not in tried:
                tried.append((share, count))
                axes = [_fit_axis(starts or [0], ends or [side], pitch)
                        for (starts, ends), side in zip(piles, walls.size)]
                if all(_piles_up(profile, step, pitch) for (step, _, _), axis
                       in zip(axes, profiles) for profile in axis):
                    yield from (
                        each for each in _fitted(axes, walls.size, pitch)
                        if pitch in pitches or not each.thickness)


def _read_tiles(walls: "Image", lattice: Lattice) -> list[bytes] | None:
    """Return the tiles on a grid, or None if the picture does not match them.

    Every wall must be clearly there or clearly absent, and the inside of
    nearly every cell or block must be of one colour.
    """
    blur = 0 if lattice.pitch < 6 else 1 + lattice.pitch / 32
    cores = [[_inset(band, blur) for band in bands] for bands in lattice[:2]]
    levels = averages(walls, *cores)
    insides = [row[1::2] for row in levels[1::2]] if lattice.thickness else (
        levels)
    # A stray line, even one pixel wide, makes a cell dirty.
    least = max(1, min(64, int(150 / lattice.pitch)))
    dirty = b"".join(insides).translate(planes.table(
        lambda level: least <= level <= 255 - least))
    if dirty.count(1) > len(dirty) // 20:
        return None
    if lattice.thickness and blur:
        levels = _wall_levels(walls, lattice, levels)
    if any(1 in row.translate(_IS_UNCLEAR) for row in levels):
        return None
    rows = [row.translate(_IS_WALL) for row in levels]
    if not lattice.thickness:  # No thin line may hide between the blocks.
        edges = lattice.pitch * b"".join(rows).count(b"\0\1")
        if walls.tobytes().count(b"\0\xff") > 1.2 * edges + lattice.pitch:
            return None
    return rows


def _wall_levels(walls: "Image", lattice: Lattice,
                 levels: list[bytes]) -> list[bytes]:
    """Measure along how much of its length each wall is there.

    A thin line may be a pixel off its place, so each band of lines is first
    squeezed to one pixel, which is white if any good part of it was.
    """
    lines = [[(start - 0.5, end + 0.5) for start, end in bands[::2]]
             for bands in lattice[:2]]
    cells = [[_inset(band, (band[1] - band[0]) / 5 + 0.5)
              for band in bands[1::2]] for bands in lattice[:2]]
    is_there = [0] * 50 + [255] * 206
    upright = _squeezed(turned(walls), lines[0]).point(is_there)
    flat = _squeezed(walls, lines[1]).point(is_there)
    rows = [bytearray(row.translate(_IS_WALL).replace(b"\1", b"\xff"))
            for row in levels]
    for row, found in zip(rows[::2], rows_of(
            turned(_squeezed(turned(flat), cells[0])))):
        row[1::2] = found
    for row, found in zip(rows[1::2], rows_of(
            _squeezed(turned(upright), cells[1]))):
        row[::2] = found
    return list(map(bytes, rows))


def _edge_profiles(walls: "Image") -> list[list[float]]:
    """Count, between each two columns, the walls that start and that end."""
    from PIL import ImageChops

    width, height = walls.size
    before = walls.crop((0, 0, width - 1, height))
    after = walls.crop((1, 0, width, height))
    return [list(array("f", ImageChops.subtract(a, b)
                       .reduce((1, 64)).convert("F")
                       .reduce((1, -(-height // 64))).tobytes()))
            for a, b in ((after, before), (before, after))]


def _piles(profile: list[float], share: float) -> list[float]:
    """Return the middle of each pile of edges, in pixels."""
    least = share * max(profile)
    high = bytes(count > least for count in profile)
    return [1 + sum(at * profile[at] for at in range(*run.span()))
            / sum(profile[run.start():run.end()])
            for run in re.finditer(b"\1+", high)]


def _shortest_distance(runs: list[list[float]]) -> float | None:
    """Return the usual distance between piles that are one line apart."""
    distances = sorted(after - before for run in runs
                       for before, after in pairwise(run))
    if not distances:
        return None
    short = distances[len(distances) // 5]
    return mean(each for each in distances if 0.6 < each / short < 1.55)


def _piles_up(profile: list[float], step: float, pitch: float) -> bool:
    """Tell whether nearly all edges lie a whole number of steps apart.

    Each edge is an arrow that turns once round in a step. If the edges lie on
    the grid, all the arrows point the same way and their sum is long.
    """
    return 0.9 < step / pitch < 1.1 and abs(sum(
        rect(count, tau * at / step) for at, count in enumerate(profile)
        if count)) >= 0.85 * sum(profile)


def _fitted(axes: list[tuple[float, float, float]], size: tuple[int, int],
            pitch: float) -> Iterator[Lattice]:
    """Yield a grid of blocks if that is plausible, and a grid of lines."""
    if max(size) / pitch > MOST_TILES:
        return
    thickness = mean(((end - start) / step + 0.02) % 1 - 0.02
                     for step, start, end in axes)
    offsets = [abs(((end - start) / step + 0.5) % 1 - 0.5)
               for step, start, end in axes]
    if max(offsets) < 0.2 and (pitch >= _FINE or not any(
            side % round(pitch) for side in size)):
        columns, rows = (
            list(pairwise(side * at / count for at in range(count + 1)))
            for side, (step, _, _) in zip(size, axes)
            for count in [max(1, round(side / step))])
        yield Lattice(columns, rows, pitch, 0)
    columns, rows = (_alternating(side, *axis)
                     for side, axis in zip(size, axes))
    if thickness > 0 and columns and rows:
        yield Lattice(columns, rows, pitch, thickness)


def _fit_axis(starts: list[float], ends: list[float],
              pitch: float) -> tuple[float, float, float]:
    """Return the exact pitch, and where some line starts and some one ends."""
    steps = []
    for run in starts, ends:
        numbers = [0]
        for before, after in pairwise(run):
            numbers.append(numbers[-1] + round((after - before) / pitch))
        if numbers[-1]:
            steps.append(linear_regression(numbers, run).slope)
    step = mean(steps or [pitch])
    if pitch < _FINE:
        step = round(pitch)
    # Places on a grid repeat, so they are averaged as angles on a circle.
    start, end = (step / tau * phase(sum(rect(1, tau * at / step)
                                         for at in run))
                  for run in (starts, ends))
    return step, start, end


def _alternating(side: int, step: float, start: float,
                 end: float) -> list[Band]:
    """Return the bands of the lines and the cells along one axis.

    The result is empty if the outer lines do not lie at the picture's edges.
    """
    thickness = (end - start) % step
    first = start - step * round(start / step)
    count = round((side - thickness - first) / step)
    overhang = max(abs(first), abs(first + count * step + thickness - side))
    if count < 1 or overhang > (0.5 if step < _FINE else 0.3 * step + 0.5):
        return []
    edges = [first + line * step + offset for line in range(count + 1)
             for offset in (0, thickness)]
    return list(pairwise([0, *edges[1:-1], side]))


def _inset(band: Band, margin: float) -> Band:
    """Return a band without its margins, but keep at least its middle."""
    start, end = band
    margin = max(0, min(margin, (end - start - 1) / 2))
    return start + margin, end - margin


def averages(image: "Image", columns: Sequence[Band],
             rows: Sequence[Band]) -> list[bytes]:
    """Return the average level where each row and each column cross."""
    return rows_of(turned(_squeezed(turned(_squeezed(image, rows)), columns)))


def _squeezed(image: "Image", bands: Sequence[Band]) -> "Image":
    """Return an image with one row for each band: that band's average."""
    from PIL import Image

    width, height = image.size
    squeezed = Image.new("L", (width, len(bands)))
    for y, (start, end) in enumerate(bands):
        top = max(0, min(round(start), height - 1))
        bottom = max(top + 1, min(round(end), height))
        squeezed.paste(image.reduce((1, bottom - top),
                                    (0, top, width, bottom)), (0, y))
    return squeezed


def turned(image: "Image") -> "Image":
    """Return an image whose rows are this one's columns."""
    from PIL.Image import Transpose

    return image.transpose(Transpose.TRANSPOSE)


def rows_of(image: "Image") -> list[bytes]:
    """Return the rows of an image."""
    return planes.rows(image.tobytes(), image.width)
