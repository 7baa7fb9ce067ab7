"""Drawing a part of a maze of any tiling with Pillow, one tile to a pixel.

Two pictures are kept of the part that is in view: one of its walls, and one
that has at each pixel the number of the cell there. To colour the floor is
then only to look each number up in a table.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import cache
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw

from gfx.bonus.tilings.curves import Curve
from gfx.bonus.tilings.outline import Outline
from gfx.geometry import Point, Rect
from gfx.scene.palette import Tile, coverage_table
from gfx.scene.scale import Scale
from mazegen import planes

# A smooth line is drawn three times too large, and is then reduced. On a sheet
# with more pixels than this, twice must do.
_MOST_FINE_PIXELS = 1_200_000
# Pillow's tables have 65,536 entries. The first and the last catch the rest.
_CELLS_A_TABLE = 65_534
_IS_USED = [0] + [255] * 255
_DIMMED = [parts // 4 for parts in range(256)]


class Ink(NamedTuple):
    """Some tiles to paste on a picture, wherever the mask allows it."""

    tiles: Image.Image
    mask: Image.Image | None
    corner: Point

    @classmethod
    def of(cls, tile: Tile, coverage: Image.Image, corner: Point) -> "Ink":
        """Return the ink that covers each pixel by 0 to 255 parts."""
        tiles = coverage.point(coverage_table(tile))
        return cls(tiles, tiles.point(_IS_USED, "1"), corner)

    def put_on(self, picture: Image.Image, view: Rect) -> None:
        """Paste the tiles on the picture of a view."""
        picture.paste(self.tiles, (self.corner[0] - view.left,
                                   self.corner[1] - view.top), self.mask)


class Pen(NamedTuple):
    """Draws a tiling's curves in one rectangle of the maze's pixels.

    Attributes:
        shift: What is added to each point, so that the maze is centred.
        smooth: Whether the edges of lines are soft.
    """

    scale: Scale
    rect: Rect
    shift: complex
    smooth: bool = True

    @property
    def is_tiny(self) -> bool:
        """Whether the cells are too small to have a line run through them."""
        return self.scale.magnification < (5 if self.smooth else 4)

    def pixel(self, point: complex) -> complex:
        """Return where a point is, counted from the maze's top left pixel."""
        return ((point + self.shift) * self.scale.magnification
                + self.scale.wall * (0.5 + 0.5j))

    def corners(self) -> tuple[complex, complex]:
        """Return the points at the rectangle's top left and bottom right."""
        size = self.scale.magnification
        first = (complex(*self.rect[:2]) - self.pixel(0)) / size
        return first, first + complex(*self.rect.size) / size

    def coverage(self, curves: Iterable[Curve],
                 width: float) -> tuple[Image.Image, Point]:
        """Return how far curves cover each pixel, and the picture's corner.

        ``width`` is in pixels. If it is 0, the curves are filled.
        """
        lines = [curve.flattened() for curve in curves]
        box = self._box([point for line in lines for point in line], width)
        is_large = self.rect.width * self.rect.height > _MOST_FINE_PIXELS
        fine = (2 if is_large else 3) if self.smooth else 1
        image = Image.new("L", (box.width * fine, box.height * fine))
        draw, thickness = ImageDraw.Draw(image), int(width * fine)
        radius = (thickness - 1) / 2
        for line in self._placed(lines, box, fine):
            if not thickness:
                draw.polygon(line, 255)
                continue
            draw.line(line * 2 if len(line) == 1 else line, 255, thickness)
            # A disc at each point makes the ends and the corners round.
            for x, y in line if thickness > 6 or len(line) == 1 else ():
                x, y = floor(x) + 0.5, floor(y) + 0.5
                draw.ellipse((x - radius, y - radius, x + radius, y + radius),
                             255)
        return image.reduce(fine), (box.left, box.top)

    def ink(self, tile: Tile, curves: Iterable[Curve], width: float) -> Ink:
        """Return the ink of some curves, drawn as in ``coverage``."""
        return Ink.of(tile, *self.coverage(curves, width))

    def walls(self, outline: Outline, cells: Sequence[int]) -> Image.Image:
        """Return how far the walls of some cells cover each pixel."""
        rails = outline.rails(cells)
        walls = _part(*self.coverage(outline.walls(cells) + rails,
                                     self.scale.wall), self.rect)
        if not rails:
            return walls
        shadows = _part(*self.coverage(rails, 0), self.rect)
        return ImageChops.lighter(walls, shadows.point(_DIMMED))

    def numbers(self, borders: Iterable[Sequence[complex]]) -> Image.Image:
        """Return a picture of cells that are filled with 1, 2, 3 and so on."""
        image = Image.new("I", self.rect.size)
        draw = ImageDraw.Draw(image)
        for number, line in enumerate(self._placed(borders, self.rect, 1), 1):
            draw.polygon(line, number)
        return image

    def _box(self, points: list[complex], width: float) -> Rect:
        """Return the pixels round some points; at least one pixel."""
        across = [point.real for point in points] or [0]
        down = [point.imag for point in points] or [0]
        first = self.pixel(complex(min(across), min(down)))
        size = self.pixel(complex(max(across), max(down))) - first
        box = Rect(floor(first.real), floor(first.imag), ceil(size.real),
                   ceil(size.imag)).inset(-ceil(width) - 2).within(self.rect)
        return box._replace(width=box.width or 1, height=box.height or 1)

    def _placed(self, lines: Iterable[Sequence[complex]], box: Rect,
                fine: int) -> Iterable[list[tuple[float, float]]]:
        """Turn points into pixels of a box that is drawn ``fine`` times up."""
        size = self.scale.magnification * fine
        start = (self.pixel(0) - complex(*box[:2])) * fine
        left, top = start.real, start.imag
        return ([(left + point.real * size, top + point.imag * size)
                 for point in line] for line in lines)


class Sheet:
    """A part of a maze at one scale. The layers of a scene paint on it.

    Attributes:
        cells: The cells in that part.
        floor: The tile of each cell that is numbered in its picture.
        wall_tile: The tile of the walls.
        inks: What is drawn over the floor and the walls.
        labels: What is drawn over those inks: numbers and marks.
    """

    def __init__(self, pen: Pen, cells: Sequence[int], walls: Image.Image,
                 numbered: Sequence[int], numbers: Image.Image) -> None:
        """Keep the pictures. ``numbered`` lists the cells of ``numbers``.

        That picture may have fewer pixels than the sheet.
        """
        self.pen, self.cells = pen, cells
        self._numbered, self._numbers = numbered, numbers
        self._walls_in = cache(lambda tile: Ink.of(tile, walls, pen.rect[:2]))
        self._last: tuple[object, Image.Image] = None, walls

    def clear(self) -> None:
        """Start a new frame."""
        self.floor, self.wall_tile = bytes(len(self._numbered)), Tile.WALL
        self.inks, self.labels = list[Ink](), list[Ink]()

    def colour(self, tile_of: Callable[[int], int]) -> None:
        """Give each cell a tile. A cell that is given 0 keeps its own."""
        self._cover(bytes(map(tile_of, self._numbered)))

    def fill(self, tiles: bytes | bytearray) -> None:
        """Do the same as ``colour``, with a table of all the maze's cells."""
        if self._numbered == range(len(tiles)):
            self._cover(bytes(tiles))
        else:
            self.colour(tiles.__getitem__)

    def picture(self, view: Rect) -> Image.Image:
        """Return a view of all that has been painted."""
        if self._last[0] != (self.floor, self.wall_tile):
            self._last = (self.floor, self.wall_tile), self._floor_and_walls()
        picture = _part(self._last[1], self.pen.rect[:2], view)
        for ink in self.inks + self.labels:
            ink.put_on(picture, view)
        return picture

    def _cover(self, tiles: bytes) -> None:
        """Lay a tile on each numbered cell, unless that tile is 0."""
        self.floor = planes.either([tiles, planes.both([
            self.floor, tiles.translate(b"\xff" + bytes(255))])])

    def _floor_and_walls(self) -> Image.Image:
        """Look up each pixel's tile, and put the walls on top."""
        picture = Image.new("L", self._numbers.size)
        for start in range(0, len(self.floor), _CELLS_A_TABLE):
            if any(tiles := self.floor[start:start + _CELLS_A_TABLE]):
                numbers = (self._numbers.point(lambda number: number - start)
                           if start else self._numbers)
                picture = ImageChops.lighter(picture, numbers.point(
                    (b"\0" + tiles).ljust(2**16, b"\0"), "L"))
        picture = picture.resize(self.pen.rect.size, Image.Resampling.NEAREST)
        walls = self._walls_in(self.wall_tile)
        if self.pen.is_tiny:
            # Walls that are this dense would hide the colours of the floor.
            return Image.composite(picture, walls.tiles,
                                   picture.point(_IS_USED, "1"))
        walls.put_on(picture, self.pen.rect)
        return picture


def _part(image: Image.Image, corner: Point, view: Rect) -> Image.Image:
    """Return a view of a picture whose top left pixel lies at ``corner``."""
    left, top = view.left - corner[0], view.top - corner[1]
    return image.crop((left, top, left + view.width, top + view.height))
