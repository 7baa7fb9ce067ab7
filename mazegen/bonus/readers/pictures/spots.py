"""The colours in a picture of a maze, and the two spots that are its ends."""

import re
from cmath import phase, rect
from collections import Counter
from functools import lru_cache
from math import ceil, tau
from statistics import median
from typing import TYPE_CHECKING

from mazegen.bonus.readers.pictures.lattice import Lattice, averages, turned
from mazegen.walls import Cell

if TYPE_CHECKING:
    from PIL.Image import Image

Ends = list[tuple[int, list[Cell]]]
# Hues are numbered like the hours on a clock.
RED, MAGENTA = 12, 10
ENTRY_HUES = MAGENTA, 3, 4, 5  # The last three are greens.
# How far a mark's tint is from the maze's own. Only a vivid spot stands out
# on a heat map.
COLOURFUL, VIVID = 55, 140
_MOST_TILES_OF_A_HUE = 2000


@lru_cache(maxsize=1024)
def _tint(red: int, green: int, blue: int) -> complex:
    """Return a colour's point on the colour wheel. Every grey is at 0."""
    return red + rect(green, tau / 3) + rect(blue, -tau / 3)


def hues(indexed: "Image", walls: "Image", is_light: bool,
         least: int) -> "Image":
    """Return the hue of each pixel, or 0 if it has the maze's own colours.

    Those are the colours of the floor and the outer wall, and their blends.
    ``indexed`` has a palette, and ``walls`` is white where it may be wall.
    """
    values = indexed.getpalette() or []
    colours = list(zip(values[::3], values[1::3], values[2::3]))
    tints = [_tint(*colour) for colour in colours]
    # The more a colour's brightness is like a wall's, the higher its level.
    sign = 1 if is_light else -1
    levels = [(0.3 * red + 0.59 * green + 0.11 * blue) * sign
              for red, green, blue in colours]
    # Sample 31 lines across the picture, from one long side to the other.
    across = min(walls.size)
    pixels, is_wall = (
        (turned(image) if image.width > across else image)
        .resize((across, 31), 0).tobytes() for image in (indexed, walls))
    outer = [pixels[at] for row in range(0, len(pixels), across)
             for find in (is_wall.find, is_wall.rfind)
             if (at := find(255, row, row + across)) >= 0] or [0]
    rest = [pixel for pixel, flag in zip(pixels[::17], is_wall[::17])
            if not flag] or [0]
    wall, floor = (complex(median(tints[each].real for each in sample),
                           median(tints[each].imag for each in sample))
                   for sample in (outer, rest))
    wall_level = median(levels[each] for each in outer)
    floor_level = median(levels[each] for each in rest)
    blends = [floor + (wall - floor) * share / 4 for share in range(6)]
    table, counts = bytearray(256), indexed.histogram()
    usual: dict[int, tuple[float, float]] = {}  # Each hue's commonest colour.
    for at in sorted(range(len(colours)), key=counts.__getitem__)[::-1]:
        tint, level = tints[at], levels[at]
        distance = counts[at] and min([abs(tint - each) for each in blends])
        # JPEG smears tints, but keeps brightness. So a thin wall turns pale,
        # or takes on the tint of a spot beside it.
        if distance < least / 2 or (
                abs(wall) > 15 and abs(phase(tint / wall)) < 0.4
                and (abs(tint) < 200 or abs(level - wall_level) < 20)):
            continue
        # Blur thins a line's ink, so a solid area of that ink is stronger.
        strength = (level - floor_level) / max(1, wall_level - floor_level)
        ink = floor + (wall - floor) * strength
        if strength > 1.25 and abs(ink - tint) < least < distance:
            continue
        hue = round(12 * phase(tint) / tau) % 12 or RED
        if distance > least or abs(tint) > least == VIVID:
            usual.setdefault(hue, (distance, level))
        if hue in usual and (distance > 0.75 * usual[hue][0]
                             or level < usual[hue][1] + 15):
            table[at] = hue
    found = indexed.copy()
    found.putpalette(bytes(hue for hue in table for _ in "RGB"))
    return found.convert("L")


def ends(marks: "Image", lattice: Lattice) -> Ends:
    """Return the entry and the exit, if there are exactly two spots.

    Each is a hue and some tiles: first the spot, and then the other tiles of
    that hue, such as those of an arrow.
    """
    found = _middles(marks, lattice)
    tiles = {hue: _where(found, hue, lattice) for hue in range(1, 13)
             if 0 < found.count(hue) < _MOST_TILES_OF_A_HUE}
    centred = [(hue, tile) for hue in tiles for tile in tiles[hue]
               if _is_centred(marks, lattice, hue, tile)]
    many = Counter(hue for hue, _ in centred)  # The bends of a thin line.
    centred = [spot for spot in centred if many[spot[0]] <= 2]
    lone = [(hue, tile) for hue in tiles if len(tiles[hue]) <= 2
            and hue not in dict(centred) for tile in tiles[hue]]
    spots = centred if len(centred) == 2 else centred + lone
    spots.sort(key=lambda spot: (spot[0] not in ENTRY_HUES, spot[1][::-1]))
    return [(hue, [tile, *tiles[hue]]) for hue, tile in spots
            if len(spots) == 2]


def odd_tiles(grey: "Image", lattice: Lattice, rows: list[bytes],
              least: float) -> set[Cell]:
    """Return the floor tiles whose brightness is this far from the usual."""
    step = lattice.step
    solid = b"".join(row[step - 1::step] for row in rows[step - 1::step])
    levels = _middles(grey, lattice)
    usual = median([at for at, wall in zip(levels, solid) if not wall] or [0])
    return set(_where(bytes(not wall and abs(level - usual) > least for
                            level, wall in zip(levels, solid)), 1, lattice))


def _middles(image: "Image", lattice: Lattice) -> bytes:
    """Return the middle pixel of each tile, leaving out thin lines."""
    step = lattice.step
    return b"".join(averages(image, *(
        [((start + end - 1) / 2,) * 2 for start, end in bands[step - 1::step]]
        for bands in lattice[:2])))


def _where(middles: bytes, value: int, lattice: Lattice) -> list[Cell]:
    """Return the tiles whose middles have some value."""
    step = lattice.step
    places = (divmod(match.start(), len(lattice.columns) // step)
              for match in re.finditer(re.escape(bytes([value])), middles))
    return [(step * x + step - 1, step * y + step - 1) for y, x in places]


def _is_centred(marks: "Image", lattice: Lattice, hue: int,
                tile: Cell) -> bool:
    """Tell whether a hue has even room all round it, as no line has."""
    inside = marks.crop(_box(lattice, tile))
    if inside.histogram()[hue] >= 0.9 * inside.width * inside.height:
        return False
    start_x, start_y, end_x, end_y = inside.point(
        [0] * hue + [255] + [0] * (255 - hue)).getbbox() or (0, 0, 0, 0)
    margins = start_x, start_y, inside.width - end_x, inside.height - end_y
    return bool(max(margins) - min(margins) <= 1 + inside.width / 12)


def uncover(walls: "Image", grey: "Image", unmarked: "Image", marks: "Image",
            lattice: Lattice, spots: Ends, wall_level: float) -> None:
    """Redraw ``walls`` round blurred spots, going by brightness.

    A spot's colour may run over a wall, and its rim may lose its colour.
    """
    for hue, (tile, *_) in spots:
        left, top, right, bottom = cell = _box(lattice, tile)
        x, y = (left + right) // 2, (top + bottom) // 2
        own = grey.crop((x, y, x + 1, y + 1)).tobytes()[0]
        box = left - 4, top - 4, right + 4, bottom + 4
        # A spot that is about as bright as a wall hides it more easily.
        least = 8 if abs(own - wall_level) < 20 else 12
        doubtful = grey.crop(box).point(
            lambda level: 255 if abs(level - own) > least else 0)
        doubtful.paste(0, mask=marks.crop(box).point(
            lambda other: 255 if 3 < (other - hue) % 12 < 9 else 0))
        doubtful.paste(0, (5, 5, right - left + 3, bottom - top + 3))
        walls.paste(unmarked.crop(box), box, doubtful)
        if lattice.pitch * lattice.thickness > 1.8:  # A thin wall is no rim.
            walls.paste(0, cell, grey.crop(cell).point(
                lambda level: 255 if abs(level - own) < 30 else 0))


def erase_tints(faint: "Image", strong: "Image", lattice: Lattice) -> None:
    """Redraw ``faint`` walls as the ``strong`` ones, round each tinted cell.

    Our pictures tint the floor in the gaps of a letter. The tint runs on from
    cell to cell, where it would pass for a faint wall.
    """
    from PIL import ImageChops

    reach = ceil(lattice.wall_width)
    middles = _middles(ImageChops.subtract(faint, strong), lattice)
    for x, y in _where(middles, 255, lattice):
        if x % 2 and y % 2:
            left, top, right, bottom = _box(lattice, (x, y))
            box = left - reach, top - reach, right + reach, bottom + reach
            faint.paste(strong.crop(box), box)


def _box(lattice: Lattice, tile: Cell) -> tuple[int, int, int, int]:
    """Return the pixels of a tile: left, top, right and bottom."""
    (left, right), (top, bottom) = (map(round, bands[at])
                                    for bands, at in zip(lattice[:2], tile))
    # A thin outer line may lie just past the picture, and have no pixels.
    return left, top, max(left, right), max(top, bottom)
