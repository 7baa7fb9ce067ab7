"""Pictures of mazes: telling wall from floor, and choosing the best reading.

The walls may be dark or light, so both are tried. Each reading is checked
against the picture, and a picture that no reading matches is refused.
"""

import re
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise, starmap
from operator import add, eq
from typing import TYPE_CHECKING

from mazegen.base import planes
from mazegen.disk.images import open_image
from mazegen.errors import MazeError
from mazegen.layout.regions import pieces
from mazegen.readers import own_pictures
from mazegen.readers.cells import alternates, gaps
from mazegen.readers.lattice import Lattice, lattices, read_tiles, rows_of
from mazegen.readers.tiles import MOST_TILES, Tiles

if TYPE_CHECKING:
    from PIL.Image import Image

_Box = tuple[int, int, int, int]
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0|II\*\0|MM\0\*|RIFF....WEBP"
    rb"|P[1-6]\s+(#|\d+\s+\d+\s)", re.DOTALL)
_COLOURFUL = 60
_MOST_GAPS = 4
# A maze with this many rows of tiles cannot be mistaken for its negative.
_SURELY_A_MAZE = 60


def is_picture(data: bytes) -> bool:
    """Tell whether some bytes start as an image file does."""
    return bool(_SIGNATURE.match(data))


def read(data: bytes, name: str) -> Tiles:
    """Return the tiles in a picture of a maze."""
    picture = _on_paper(open_image(data, name))
    grey = _with_most_contrast(picture)
    readings = []
    for marks, is_ours in _things_to_ignore(picture):
        for tiles in _readings(picture, grey, marks):
            if tiles.entries or not marks and (
                    len(tiles.rows) > _SURELY_A_MAZE
                    and len(gaps(tiles.rows)) == 2):
                return tiles
            if not is_ours:
                readings.append((not alternates(tiles.rows), bool(marks),
                                 _oddity(tiles), len(tiles.rows), tiles))
    if readings:
        return min(readings)[-1]
    shades = sum(count > grey.width * grey.height / 1000
                 for count in grey.histogram())
    seems = ("a photo or a painting" if shades > 100 else
             "a slanted, round or irregular maze, or some other drawing")
    raise MazeError(f"{name} seems to be {seems}, but a picture must show one "
                    "upright maze of square cells inside an outer wall")


def _on_paper(image: "Image") -> "Image":
    """Lay a transparent image on white, or on black if it is all light."""
    from PIL import Image

    if not image.mode.endswith("A"):
        return image
    alpha, opaque = image.getchannel("A"), image.convert(image.mode[:-1])
    has_dark = any(opaque.convert("L").histogram(
        alpha.point([0] * 128 + [255] * 128))[:128])
    paper = Image.new(opaque.mode, image.size, "white" if has_dark else 0)
    return Image.composite(opaque, paper, alpha)


def _with_most_contrast(picture: "Image") -> "Image":
    """Return the picture in grey, or one channel if the grey is too flat."""
    grey = picture.convert("L")
    histogram = grey.histogram()
    if any(histogram[:96]) and any(histogram[160:]):
        return grey
    from PIL.ImageStat import Stat

    spread = Stat(picture).stddev
    if max(spread) < 2 * Stat(grey).stddev[0]:
        return grey
    return picture.getchannel(spread.index(max(spread)))


def _things_to_ignore(picture: "Image"
                      ) -> Iterator[tuple["Image | None", bool]]:
    """Yield masks of what may be drawn on a maze without being its walls.

    With each comes whether it only makes sense in this program's pictures.
    """
    if picture.mode == "RGB":
        if colourful := _colourful(picture):
            yield colourful, False
        if (own := own_pictures.marks_and_path(picture)).getbbox():
            yield own, True
    yield None, False


def _colourful(picture: "Image") -> "Image | None":
    """Return the strongly coloured pixels of a picture in black and white."""
    from PIL.ImageChops import darker, lighter, subtract

    channels = picture.split()
    colour = subtract(reduce(lighter, channels), reduce(darker, channels))
    counts = colour.histogram()
    # Much faint colour means that the walls themselves are coloured.
    if sum(counts[_COLOURFUL // 4:_COLOURFUL]) >= sum(counts[_COLOURFUL:]):
        return None
    return colour.point([0] * _COLOURFUL + [255] * (256 - _COLOURFUL))


def _readings(picture: "Image", grey: "Image",
              marks: "Image | None") -> Iterator[Tiles]:
    """Yield each reading that matches the picture and looks like a maze."""
    histogram = grey.histogram()
    dark, light = _two_levels(histogram)
    if light - dark < 24:
        return

    is_crisp = sum(map(bool, histogram)) < 8

    def walls(is_light: bool, share: float) -> "Image":
        """Return the pixels that are this far from the floor's level."""
        image = grey.point([255 * (
            (level - dark if is_light else light - level)
            > share * (light - dark)) for level in range(256)])
        if marks:
            image.paste(0, mask=marks)
        return image

    def reading(is_light: bool, box: _Box) -> Tiles | None:
        """Return the first reading of the maze in a box."""
        # Faint lines must not be lost, so a more sensitive look has to agree.
        for share, fainter in (0.5, 0.3), (0.3, 0.18):
            whole = walls(is_light, share)
            has_margin = not whole.getpixel((0, 0))
            for lattice, rows in _matches(whole.crop(box), is_crisp):
                if has_margin and (own := own_pictures.read(
                        picture, box, lattice, _as_lines(rows))):
                    return own
                if _looks_like_a_maze(rows, lattice, is_crisp) and (
                        (more := walls(is_light, fainter)) == whole
                        or rows == _tiles_on(more.crop(box), lattice)):
                    return Tiles(rows)
        return None

    yield from filter(None, starmap(reading, _crops(walls(False, 0.5),
                                                    walls(True, 0.5))))


def _two_levels(histogram: list[int]) -> tuple[float, float]:
    """Return the average grey of the dark pixels, and of the light ones."""
    used = [level for level, count in enumerate(histogram) if count]
    dark, light = float(used[0]), float(used[-1])
    for _ in range(10 if dark < light else 0):
        split = int((dark + light) / 2) + 1
        dark, light = (
            sum(level * histogram[level] for level in levels)
            / sum(histogram[level] for level in levels)
            for levels in (range(split), range(split, 256)))
    return dark, light


def _crops(dark: "Image", light: "Image") -> list[tuple[bool, _Box]]:
    """List where the maze may be, the most likely box first.

    Each entry says whether the walls are light. A maze may also lie inside a
    margin that has a frame of the walls' own colour around it.
    """
    crops: dict[tuple[bool, _Box], tuple[bool, bool]] = {}
    for is_light, walls, floor in (False, dark, light), (True, light, dark):
        for outer in filter(None, ((0, 0, *dark.size), floor.getbbox())):
            inner = walls.crop(outer).getbbox() or (0, 0, 0, 0)
            left, top, right, bottom = map(add, inner, outer[:2] * 2)
            if min(right - left, bottom - top) > 2:
                edge = walls.crop((left, top, right, top + 1)).tobytes()
                crops.setdefault((is_light, (left, top, right, bottom)), (
                    edge.count(0) > len(edge) / 4,
                    bool(walls.getpixel((0, 0)))))
    return sorted(crops, key=crops.__getitem__)


def _matches(walls: "Image",
             is_crisp: bool) -> Iterator[tuple[Lattice, list[bytes]]]:
    """Yield each grid on which the picture reads clearly, with its tiles."""
    for lattice in lattices(walls):
        if rows := _tiles_on(walls, lattice):
            yield lattice, rows
    # With one pixel a tile, the edges are everywhere and do not pile up.
    if is_crisp and max(walls.size) <= MOST_TILES:
        columns, lines = (list(pairwise(range(side + 1)))
                          for side in walls.size)
        yield Lattice(columns, lines, 1, 0), [row.translate(planes.IS_SET)
                                              for row in rows_of(walls)]


def _tiles_on(walls: "Image", lattice: Lattice) -> list[bytes] | None:
    """Read the tiles on a grid. Lines always meet at solid corners."""
    rows = read_tiles(walls, lattice)
    if not rows or not lattice.thickness or (
            abs(lattice.thickness - 0.5) < 0.1):
        return rows
    return _as_lines(rows)


def _as_lines(rows: list[bytes]) -> list[bytes]:
    """Make every corner solid, and the inside of every cell floor."""
    drawn = list(map(bytearray, rows))
    for y, row in enumerate(drawn):
        row[y % 2::2] = bytes([not y % 2]) * len(row[y % 2::2])
    return list(map(bytes, drawn))


def _looks_like_a_maze(rows: list[bytes], lattice: Lattice,
                       is_crisp: bool) -> bool:
    """Tell whether tiles have an outer wall, and corridors inside it."""
    from PIL import Image

    edge = rows[0] + rows[-1] + bytes(row[0] for row in rows) + bytes(
        row[-1] for row in rows)
    inside = b"".join(row[1:-1] for row in rows[1:-1])
    openings = len(gaps(rows))
    if (edge.count(0) > max(4, len(edge) // 16) or openings > _MOST_GAPS
            or not 0.1 < inside.count(1) / (len(inside) or 1) < 0.9):
        return False
    # In a maze's negative, the margin passes for the outer wall, with a
    # corridor all round inside it, and the cells pass for thick walls.
    if not openings and 1 not in rows[1][1:-1] + rows[-2][1:-1] + bytes(
            row[1] | row[-2] for row in rows[1:-1]):
        return False
    is_blurred = not is_crisp and lattice.pitch < 7
    if lattice.thickness > 0.6 or is_blurred:  # Be stricter when in doubt.
        return (openings == 2 and alternates(rows)
                and _oddity(Tiles(rows)) == 1)
    # On too fine a grid, each corridor is several equal rows or columns.
    width, tiles = len(rows[0]), b"".join(rows)
    if not alternates(rows) and any(
            sum(map(eq, lines, lines[1:])) > 1 + len(lines) / 6
            for lines in (rows, [tiles[x::width] for x in range(width)])):
        return False
    # Any drawing fits a very fine grid, but it then has large plain areas.
    squares = Image.frombytes("L", (width, len(rows)), tiles.replace(
        b"\1", b"\xff")).reduce(3, (0, 0, width // 3 * 3, len(rows) // 3 * 3)
                                ).histogram()
    return lattice.pitch > 7 or squares[0] + squares[255] < sum(squares) / 5


def _oddity(tiles: Tiles) -> int:
    """Count a reading's odd features: pieces of floor, and further gaps."""
    floor = b"".join(tiles.rows).translate(planes.IS_ZERO)
    openings = len(gaps(tiles.rows))
    return (len(pieces(floor, len(tiles.rows[0])))
            + openings * (openings != 2))
