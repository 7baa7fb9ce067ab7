"""Pictures of mazes: telling wall from floor, and choosing the best reading.

The walls may be dark or light, so both are tried. Each reading is checked
against the picture, and a picture that no reading matches is refused.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from operator import add, eq, mul, ne, sub
from typing import TYPE_CHECKING

from mazegen.base import planes
from mazegen.disk import stamps
from mazegen.disk.images import open_image
from mazegen.errors import MazeError
from mazegen.layout.regions import Runs, pieces
from mazegen.readers import outlines, spots
from mazegen.readers.cells import alternates, gaps
from mazegen.readers.lattice import Lattice, lattices, read_tiles, rows_of
from mazegen.readers.tiles import MOST_TILES, Tiles
from mazegen.walls import Cell

if TYPE_CHECKING:
    from PIL.Image import Image

_Box = tuple[int, int, int, int]
_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8|BM....\0|II[*+]\0|MM\0[*+]|RIFF....WEBP"
    rb"|P[1-6]\s+(#|\d+\s+\d+\s)", re.DOTALL)
_MOST_LAYERS = 10
_MOST_GAPS = 4
# A maze with this many rows of tiles cannot be mistaken for its negative.
_SURELY_A_MAZE = 60


def is_picture(data: bytes) -> bool:
    """Tell whether some bytes start as an image file does."""
    return bool(_SIGNATURE.match(data))


def read(data: bytes, name: str) -> Tiles | stamps.Stamp:
    """Return the tiles in a picture of a maze, or its stamp."""
    picture = open_image(data, name, last_frame=True)
    if stamp := stamps.read(picture):
        return stamp
    picture = _on_paper(picture)
    grey = _with_most_contrast(picture)
    indexed = picture.quantize(method=2) if picture.mode == "RGB" else None
    readings, area = [], 0
    for depth, (box, is_light) in enumerate(_layers(grey)):
        size = (box[2] - box[0]) * (box[3] - box[1])
        if size > area / 4 and (
                tiles := _View(grey, indexed, box, is_light).reading()):
            if depth > 2 and min(len(tiles.rows), len(tiles.rows[0])) < 8:
                continue  # It is only an island of walls in a larger maze.
            if (tiles.entries and alternates(tiles.rows)
                    or len(gaps(tiles.rows)) == 2 and (
                        len(tiles.rows) > _SURELY_A_MAZE or alternates(
                            tiles.rows) and _oddity(tiles) == 1)):
                return tiles
            readings.append(tiles)
            area = max(area, size)  # A part of this maze is not another one.
    if readings:
        return min(readings, key=lambda tiles: (
            not alternates(tiles.rows), _oddity(tiles), len(tiles.rows)))
    shades = sum(count > grey.width * grey.height / 300
                 for count in grey.histogram())
    seems = ("a photo or a painting" if shades > 80 else
             "a maze that is slanted, round, irregular, blurred or drawn with "
             "hollow walls, or some other drawing")
    raise MazeError(f"{name} seems to be {seems}, but a picture must show one "
                    "upright maze of square cells inside a solid outer wall")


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


def _layers(grey: "Image") -> Iterator[tuple[_Box, bool]]:
    """Yield each box that may hold the maze, and whether its walls are light.

    Margins, frames and headings are peeled off, one layer at a time. A layer
    has the colour of its top left corner.
    """
    box, is_blur = (0, 0, *grey.size), False
    for _ in range(_MOST_LAYERS):
        part = grey.crop(box)
        used = [level for level, count in enumerate(part.histogram()) if count]
        if min(part.size) < 3 or used[-1] - used[0] < 24:
            return
        corner = part.crop((0, 0, 1, 1)).tobytes()[0]
        least = max(corner - used[0], used[-1] - corner) / 4
        ink = part.point([abs(level - corner) > least for level in range(256)])
        is_light = corner - used[0] < used[-1] - corner
        inner = _within(box, ink.getbbox() or (0, 0, *ink.size))
        goes_round = all(map(ne, box, inner))
        # The walls are either the next layer, or this layer itself.
        if goes_round:
            yield inner, is_light
        if not is_blur:
            yield box, not is_light
        main = _within(box, _largest(ink) or (0, 0, *ink.size))
        is_blur = main == box or is_blur and not all(map(ne, box, main))
        if is_blur:  # Step over what may be the blurred edge of a layer.
            main = _within(box, (1, 1, ink.width - 1, ink.height - 1))
        elif main != inner or not goes_round:
            yield main, is_light
        box = main


def _largest(ink: "Image") -> _Box | None:
    """Return the box of the main drawing, which blank strips set apart."""
    box = 0, 0, *ink.size
    for axis in 1, 0, 1:
        strips = list(map(bytes, ink.crop(box).getprojection()))
        if not any(0 in each.strip(b"\0") for each in strips):
            break
        runs = sorted((len(run[0]), run.span())
                      for run in re.finditer(b"\1+", strips[axis]))
        if runs[1:] and runs[-2][0] > 0.8 * runs[-1][0]:
            return ink.getbbox()  # No drawing is clearly the main one.
        edges = list(box)
        edges[axis::2] = (box[axis] + at for at in runs[-1][1])
        box = edges[0], edges[1], edges[2], edges[3]
    tight = ink.crop(box).getbbox()
    return tight and _within(box, tight)


def _within(outer: _Box, inner: _Box) -> _Box:
    """Return where a box lies that was measured inside another box."""
    left, top, right, bottom = map(add, inner, outer[:2] * 2)
    return left, top, right, bottom


def _is_frame(walls: "Image") -> bool:
    """Tell whether an outer wall touches nothing that is drawn inside it."""
    floor = walls.point([1] + [0] * 255)
    left, top, right, bottom = _largest(floor) or (0, 0, 0, 0)
    if not (0 < left < right - 2 < walls.width - 2
            and 0 < top < bottom - 2 < walls.height - 2):
        return False
    inside = walls.crop((left, top, right, bottom))
    for blur in 0, 1:
        width, height = inside.width - blur, inside.height - blur
        box = inside.crop((blur, blur, width, height)).getbbox()
        if box and min(*box[:2], width - blur - box[2],
                       height - blur - box[3]) > 0:
            return True
    return False


class _View:
    """One box of a picture, seen as walls, floor and coloured marks."""

    def __init__(self, grey: "Image", indexed: "Image | None", box: _Box,
                 is_light: bool) -> None:
        """Measure the box. ``indexed`` is the picture with a palette."""
        self.picture, self.box, self.is_light = grey, box, is_light
        self.grey, self.indexed = grey.crop(box), indexed and indexed.crop(box)
        histogram = self.grey.histogram()
        self.shades = sum(map(bool, histogram))
        self.is_crisp = self.shades < 8
        self.is_window = is_light and (
            grey.getpixel((0, 0)) == outlines.WINDOW_GREY)
        self.dark, self.light = _two_levels(histogram)
        self.marks: Image | None = None
        self.unmarked = self.walls(0.3)
        self.hues = self.colours(spots.COLOURFUL)
        if self.hues:
            self.marks = self.hues.point([0] + [255] * 255)
            self.dark, self.light = _two_levels(list(map(
                sub, histogram, self.grey.histogram(self.marks))))

    def walls(self, share: float) -> "Image":
        """Return the pixels that are this far from the floor's level."""
        image = self.grey.point([255 * (
            (level - self.dark if self.is_light else self.light - level)
            > share * (self.light - self.dark)) for level in range(256)])
        if self.marks:
            image.paste(0, mask=self.marks)
        return image

    def colours(self, least: int) -> "Image | None":
        """Return the hues of the marks, if there are any."""
        found = self.indexed and spots.hues(self.indexed, self.unmarked,
                                            self.is_light, least)
        return found if found and found.getbbox() else None

    def reading(self) -> Tiles | None:
        """Return the first reading that matches the box, and is a maze."""
        # Faint lines must not be lost, so a more sensitive look has to agree.
        for share, fainter in (0.5, 0.3), (0.3, 0.18):
            walls = self.walls(share)
            tight = walls.getbbox() or (0, 0, 0, 0)
            walls = walls.crop(tight)
            if self.light - self.dark < 24 or min(walls.size) < 3:
                return None
            if (is_frame := _is_frame(walls)) and not self.hues:
                return None
            for lattice, rows in _matches(walls, self.is_crisp):
                ends = self._ends(tight, lattice)
                is_ours = bool(self.box[0] + tight[0] and lattice.thickness
                               ) and outlines.has_our_marks(ends or [])
                # Only our own mazes may have a corridor all round.
                if is_frame and not (
                        is_ours and (len(rows) < 8 or self.is_window)):
                    return None
                if ends is None or not (is_ours or _looks_like_a_maze(
                        rows, lattice, self.is_crisp)):
                    continue
                places = [tiles for _, tiles in ends]
                more = self.walls(fainter).crop(tight)
                if self.hues and self.shades >= (64 if is_ours else 8):
                    for tile, *_ in places:
                        spots.uncover(
                            more, self.grey.crop(tight), self.unmarked.crop(
                                tight), self.hues.crop(tight), lattice, tile)
                again = rows if more == walls else _tiles_on(more, lattice)
                if again and is_ours:
                    if tiles := self._ours(rows, again, places, tight,
                                           lattice.pitch):
                        return tiles
                elif again == rows and _stand_in_cells(places, rows):
                    return _marked(rows, places)
        return None

    def _ends(self, tight: _Box, lattice: Lattice) -> spots.Ends | None:
        """Return two spots or none; None if blur leaves them in doubt."""
        def seen(hues: "Image | None") -> spots.Ends:
            return spots.ends(hues.crop(tight), lattice) if hues else []

        if not self.hues:
            return []
        ends = seen(self.hues) or seen(self.colours(spots.VIVID))
        if self.is_crisp:
            return ends
        if not ends:  # In narrow corridors, blur may have hidden a spot.
            return None if lattice.pitch * (1 - lattice.thickness) < 7 else []
        return ends if seen(self.colours(spots.CLEAR)) or seen(
            self.colours(spots.VIVID)) else None

    def _ours(self, rows: list[bytes], again: list[bytes],
              places: list[list[Cell]], tight: _Box,
              pitch: float) -> Tiles | None:
        """Return a maze in our own look, if its two readings agree."""
        closed = outlines.closed(_as_lines(rows), places)
        if not _is_whole(closed, self.is_crisp) or again != rows and (
                closed != outlines.closed(_as_lines(again), places)):
            return None
        tiles = _marked(closed, places)
        left, top, right, bottom = _within(self.box, tight)
        width, height = self.picture.size
        margins = [left, top, width - right, height - bottom]
        return (outlines.padded(tiles, margins, pitch) if self.is_window
                else tiles)


def _stand_in_cells(places: list[list[Cell]], rows: list[bytes]) -> bool:
    """Tell whether spots are in cells or gaps. In a negative, they are not."""
    return not places or not alternates(rows) or all(
        x % 2 and y % 2 or (x, y) in gaps(rows) for (x, y), *_ in places)


def _is_whole(rows: list[bytes], is_crisp: bool) -> bool:
    """Tell whether a maze in our own look fills its grid, in one piece."""
    return (all(0 in row for row in (rows[1], rows[-2]))
            and all(any(not row[x] for row in rows) for x in (1, -2))
            and len(gaps(rows)) <= 2
            and (is_crisp or len(_pieces_of_floor(rows)) == 1))


def _two_levels(histogram: list[int]) -> tuple[float, float]:
    """Return the average grey of the dark pixels, and of the light ones."""
    used = [level for level, count in enumerate(histogram) if count] or [0]
    dark, light = float(used[0]), float(used[-1])
    for _ in range(10 if dark < light else 0):
        split = int((dark + light) / 2) + 1
        dark, light = (
            sum(map(mul, range(256)[half], histogram[half]))
            / sum(histogram[half])
            for half in (slice(split), slice(split, 256)))
    return dark, light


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
    if not rows or not lattice.thickness:
        return rows
    cells = b"".join(row[1::2] for row in rows[1::2])
    if cells.count(1) > 0.45 * len(cells):
        return None  # These are not cells, but the blocks of a coarser grid.
    return rows if lattice.has_square_tiles else _as_lines(rows)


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
    # A dark spot whose colour was blurred away blocks one cell of a board.
    if not (is_crisp or alternates(rows)
            or any(0 in row[::2] for row in rows[::2])):
        return False
    # A grid that fits a blurred picture by chance cuts the floor into bits.
    if not is_crisp and len(rows) <= 2 * _SURELY_A_MAZE:
        sizes = [sum(end - start for start, end in piece)
                 for piece in _pieces_of_floor(rows)]
        large = sum(size > 1 for size in sizes)
        if 2 * max(sizes) < sum(sizes) or large > 1 + alternates(rows):
            return False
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
    openings = len(gaps(tiles.rows))
    return len(_pieces_of_floor(tiles.rows)) + openings * (openings != 2)


def _pieces_of_floor(rows: Sequence[bytes]) -> list[Runs]:
    """Return the connected pieces of floor."""
    return pieces(b"".join(rows).translate(planes.IS_ZERO), len(rows[0]))


def _marked(rows: list[bytes], places: list[list[Cell]]) -> Tiles:
    """Return tiles with a mark on the first tile of each spot, if any."""
    entry, exit = places or ([], [])
    return Tiles(rows, entry[:1], exit[:1])
