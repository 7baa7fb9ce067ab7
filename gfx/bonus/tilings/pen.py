"""Drawing a tiling's curves with Pillow, one tile to a pixel."""

from collections.abc import Iterable, Sequence
from math import ceil, floor
from typing import NamedTuple

from PIL import Image, ImageDraw

from gfx.bonus.scene.palette import coverage_table
from gfx.bonus.scene.scale import Scale
from gfx.bonus.tilings import woven
from gfx.bonus.tilings.curves import Curve
from gfx.bonus.tilings.outline import Outline
from gfx.bonus.tilings.tiling_needs import LEAST_PITCH
from gfx.geometry import Point, Rect

# A smooth line is drawn three times too large, and is then reduced. On a sheet
# with more pixels than this, twice must do.
_MOST_FINE_PIXELS = 1_200_000
IS_NOT_0 = [0] + [255] * 255
"""A table that turns a picture of tiles into the mask of those that show."""


class Ink(NamedTuple):
    """Some tiles to paste on a picture, wherever the mask allows it."""

    tiles: Image.Image
    mask: Image.Image | None
    corner: Point

    @classmethod
    def of(cls, tile: int, coverage: Image.Image, corner: Point) -> "Ink":
        """Return the ink that covers each pixel by 0 to 255 parts."""
        tiles = coverage.point(coverage_table(tile))
        return cls(tiles, tiles.point(IS_NOT_0, "1"), corner)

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
        return self.scale.magnification < (5 if self.smooth else 2)

    @property
    def is_overview(self) -> bool:
        """Whether the pixels are so coarse that walls would be mere noise.

        A scale that states how thick its walls are always has them.
        """
        return (self.scale.magnification < LEAST_PITCH and not self.smooth
                and not self.scale.wall_percent)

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

    def ink(self, tile: int, curves: Iterable[Curve], width: float) -> Ink:
        """Return the ink of some curves, drawn as in ``coverage``."""
        return Ink.of(tile, *self.coverage(curves, width))

    def dots(self, tile: int, points: Sequence[complex], width: float) -> Ink:
        """Return the ink of a disc at some points. ``width`` is in cells."""
        side = max(1, round(width * self.scale.magnification))
        mask = Image.new("1", self.rect.size)
        draw = ImageDraw.Draw(mask)
        pixels, = self._placed([points], self.rect, 1)
        for x, y in pixels:
            left, top = round(x - side / 2), round(y - side / 2)
            shape = draw.ellipse if side > 2 else draw.rectangle
            shape((left, top, left + side - 1, top + side - 1), 1)
        return Ink(Image.new("L", mask.size, tile), mask, self.rect[:2])

    def cover(self, tile: int) -> Ink:
        """Return an ink that covers the whole rectangle."""
        return Ink(Image.new("L", self.rect.size, tile),
                   Image.new("1", self.rect.size, 1), self.rect[:2])

    def uncover(self, cover: Ink, borders: Iterable[Curve]) -> None:
        """Cut some cells out of a cover, with the walls round them."""
        assert cover.mask
        draw = ImageDraw.Draw(cover.mask)
        width = self.scale.wall + 2 if self.smooth else 1
        for line in self._placed((border.flattened() for border in borders),
                                 self.rect, 1):
            draw.polygon(line, 0)
            draw.line(line + line[1:2], 0, width, joint="curve")

    def walls(self, outline: Outline, cells: Sequence[int]) -> Image.Image:
        """Return how far the walls of some cells cover each pixel."""
        if self.is_overview:
            return Image.new("L", self.rect.size)
        if outline.tiling.has_bridges:
            return woven.walls(outline, cells, self.scale, self.rect)
        return part_of(*self.coverage(outline.walls(cells), self.scale.wall),
                       self.rect)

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


def part_of(image: Image.Image, corner: Point, view: Rect) -> Image.Image:
    """Return a view of a picture whose top left pixel lies at ``corner``."""
    left, top = view.left - corner[0], view.top - corner[1]
    return image.crop((left, top, left + view.width, top + view.height))
