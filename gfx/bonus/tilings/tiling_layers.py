"""The layers of a maze of any tiling: a line, and the heat map."""

from collections.abc import Iterable, Iterator
from typing import cast

from PIL import Image

from gfx.bonus.explore.heat import DIGIT_HEIGHT, Heat, digits_of, dot_for
from gfx.bonus.tilings.curves import joined
from gfx.bonus.tilings.outline import Outline
from gfx.bonus.tilings.pen import Ink, Pen
from gfx.bonus.tilings.sheet import MOST_CELLS_DRAWN, Sheet

_LINE_WIDTH = 0.25


class TilingLine:
    """A line along corridors. ``Trace`` explains the methods."""

    def __init__(self, outline: Outline, tile: int, start: int) -> None:
        """Start an empty line at the cell with the number ``start``."""
        self._outline, self._tile, self._walk = outline, tile, [start]
        self._passages = set[tuple[int, int]]()
        self._tiles = bytearray(outline.tiling.size)
        self._drawn: tuple[object, Ink | None] = None, None

    def extend(self, letters: Iterable[str]) -> None:
        """Add steps to the end of the line."""
        walk, steps = self._walk, self._outline.tiling.steps
        for side in map(int, letters):
            cell, after = walk[-1], walk[-1] + steps[walk[-1]][side]
            walk.append(after)
            self._passages.add((min(cell, after), max(cell, after)))
            self._tiles[cell] = self._tiles[after] = self._tile

    def retract(self, letters: str) -> None:
        """Remove the last steps of a line that passes no cell twice."""
        for _ in letters:
            after, cell = self._walk.pop(), self._walk[-1]
            self._passages.remove((min(cell, after), max(cell, after)))
            self._tiles[after] = 0

    def __call__(self, sheet: Sheet) -> None:
        """Paint the line, or fill its cells if they are tiny or too many."""
        key, ink = self._drawn
        if key != (wanted := (sheet.pen, len(self._passages))):
            self._drawn = wanted, (ink := self._ink(sheet))
        if ink:
            sheet.inks.append(ink)
        else:
            sheet.fill(self._tiles)

    def _ink(self, sheet: Sheet) -> Ink | None:
        """Return the ink of the passages on a sheet, if a line is possible."""
        size, outline = sheet.pen.scale.magnification, self._outline
        cells = list(filter(self._tiles.__getitem__, sheet.cells))
        if sheet.pen.is_tiny or len(cells) > MOST_CELLS_DRAWN:
            return None
        walks = joined((cell, cell + step) for cell in cells
                       for step in outline.ways[cell]
                       if (cell, cell + step) in self._passages)
        return sheet.pen.ink(self._tile, [
            curve for walk in walks
            for curve in outline.walk(cast(list[int], walk))],
            max(1, size * _LINE_WIDTH))


class TilingHeat(Heat):
    """The layer that shades each cell by its distance from the entry."""

    _drawn: tuple[Pen | None, list[Ink]] = None, []

    def __call__(self, sheet: Sheet) -> None:
        """Paint the shades, and write the distances if there is room."""
        sheet.fill(self.by_cell)
        pen, labels = self._drawn
        if pen != sheet.pen:
            self._drawn = sheet.pen, (labels := list(self._labels(sheet)))
        sheet.labels += labels

    def _labels(self, sheet: Sheet) -> Iterator[Ink]:
        """Yield the distance of each cell on a sheet, as a small picture."""
        tiling, dot = self.maze.geometry, dot_for(self, sheet.pen.scale)
        for cell in sheet.cells if dot else ():
            if (steps := self.distances[cell]) >= 0:
                dots = digits_of(steps, dot, self.by_cell[cell])[:DIGIT_HEIGHT]
                size = len(dots[0]), DIGIT_HEIGHT * dot
                corner = (sheet.pen.pixel(tiling.centre(tiling.cells[cell]))
                          - complex(size[0] - dot, size[1]) / 2)
                yield Ink(Image.frombytes(
                    "L", size, b"".join(row * dot for row in dots)), None,
                    (round(corner.real), round(corner.imag)))
