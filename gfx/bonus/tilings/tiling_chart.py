"""The chart of a maze of hexagons, triangles or rings, or one with bridges."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, product
from math import ceil
from threading import local
from typing import cast

from PIL import Image

from gfx.bonus.explore.heat import DIGIT_HEIGHT, Heat, digits_of, dot_for
from gfx.bonus.tilings.curves import Curve, joined
from gfx.bonus.tilings.outline import Outline, extent_of
from gfx.bonus.tilings.sheet import Ink, Pen, Sheet
from gfx.geometry import Rect
from gfx.scene.layers import Layer
from gfx.scene.palette import Tile
from gfx.scene.picture import Mark, Rows, Scene
from gfx.scene.scale import Place, Scale
from mazegen import Cell, Maze, MazeSpec
from mazegen.bonus.replay.timeline import NEVER
from mazegen.bonus.tilings.tiling_builder import TilingBuilder
from mazegen.progress import Progress

# To find the cells in view, they are sorted into squares with this side.
_SQUARE = 4
# A sheet is this many pixels larger than the view, so that it lasts a while.
_SPARE_PIXELS = 64
# More cells than this take too long to draw for one frame. Their pictures are
# scaled from those of the whole maze, which are drawn once.
_MOST_CELLS_DRAWN = 4000
_WHOLE_WALLS, _WHOLE_NUMBERS = Scale(8), Scale(4)
_BAND_PIXELS = 256
_LINE_WIDTH = 0.25
_DIAMETERS = {Tile.ENTRY: 0.72, Tile.PLAYER: 0.6}
_DIAMOND = 0.43, 0.43j, -0.43, -0.43j
_POINTER = 0.6, 0.3 + 0.15j, 0.3 - 0.15j


class TilingChart:
    """A chart for any tiling. ``Chart`` explains the methods."""

    least_pitch = 6

    def __init__(self, maze: Maze, progress: Progress) -> None:
        """Sort the cells by place. Draw a large maze now, as that is slow."""
        self.maze, self.outline = maze, Outline(maze)
        tiling, extent = maze.geometry, extent_of(maze.geometry)
        self.size = ceil(extent.real - 0.01), ceil(extent.imag - 0.01)
        self._shift = (complex(*self.size) - extent) / 2
        self._squares = defaultdict[tuple[int, ...], list[int]](list)
        for cell, centre in enumerate(map(tiling.centre, tiling.cells)):
            self._squares[int(centre.real / _SQUARE),
                          int(centre.imag / _SQUARE)].append(cell)
        bare = bytearray(tiling.size)
        for cell in self.outline.pattern(range(tiling.size)):
            bare[cell] = Tile.PATTERN
        self._bare = bytes(bare)
        # An export draws on another thread, which must have its own sheet.
        self._kept = local()
        if tiling.size > _MOST_CELLS_DRAWN:
            self._draw_whole(progress)

    def place_of(self, cell: Cell) -> Place:
        """Return the middle of a cell."""
        point = self.outline.tiling.centre(cell) + self._shift
        return point.real - 0.5, point.imag - 0.5

    def cell_near(self, place: Place) -> Cell:
        """Return the cell that is nearest to a place."""
        tiling = self.outline.tiling
        return tiling.nearest(self._point(place), tiling.middle())

    def line(self, tile: Tile, start: Cell) -> "TilingLine":
        """Return an empty line."""
        return TilingLine(self.outline, tile, self.maze.index_of(start))

    def carving(self, spec: MazeSpec, moments: int, progress: Progress
                ) -> tuple[int, Callable[[int], Layer]]:
        """Return the number of steps of the carving, and each one's layer."""
        passages = TilingBuilder(spec).passages(spec.seed, progress)
        batch, outline = ceil(len(passages) / moments), self.outline
        last = ceil(len(passages) / batch)
        reached = [0] * len(self._bare)
        # A door is a passage between two cells that are both dug out already.
        # Each of those cells keeps the door's moment and its side.
        doors = defaultdict[int, list[tuple[int, int]]](list)
        for number, passage in enumerate(passages):
            moment = number // batch + 1
            if all(reached[end] for end in passage):
                for cell, other in passage, passage[::-1]:
                    side = outline.tiling.steps[cell].index(other - cell)
                    doors[cell].append((moment, side))
            for cell in passage:
                reached[cell] = reached[cell] or moment

        def paint(now: int, sheet: Sheet) -> None:
            tiles = (bytes(max(1, now - last // 80)).ljust(
                now + 1, bytes([Tile.FRONT])) + bytes([Tile.ROCK]) * last)
            sheet.wall_tile = Tile.ROCK
            sheet.colour(lambda cell: tiles[reached[cell]])
            if len(sheet.cells) <= _MOST_CELLS_DRAWN:
                sheet.inks.append(sheet.pen.ink(Tile.ROCK, [
                    outline.side(cell, side) for cell in sheet.cells
                    for moment, side in doors.get(cell, ()) if moment > now],
                    sheet.pen.scale.wall))

        return last, lambda now: partial(paint, now)

    def searching(self, reached: Sequence[int], left: Sequence[int] | None
                  ) -> Callable[[int], Layer]:
        """Return the layer for each step of a search."""
        seen = [] if left else [
            min((reached[cell + step] for step in steps), default=NEVER)
            for cell, steps in enumerate(self.outline.ways)]
        # Looking these up in the enum for each cell would be slow.
        spent, visited, front = Tile.SPENT, Tile.VISITED, Tile.FRONT

        def paint(now: int, sheet: Sheet) -> None:
            sheet.colour(lambda cell: (
                (spent if left and left[cell] <= now else visited)
                if reached[cell] <= now
                else front if seen and seen[cell] <= now else 0))

        return lambda now: partial(paint, now)

    def render(self, scene: Scene, scale: Scale, view: Rect,
               smooth: bool) -> Rows:
        """Return the pixels of a part of a scene."""
        sheet = self._sheet(Pen(scale, view, self._shift, smooth))
        sheet.clear()
        sheet.fill(self._bare)
        for layer in scene.layers:
            layer(sheet)
        for mark in scene.marks:
            sheet.labels += self._mark(sheet.pen, mark)
        pixels = bytearray(sheet.picture(view).tobytes())
        return [pixels[start:start + view.width]
                for start in range(0, len(pixels), view.width)]

    def _point(self, place: Place) -> complex:
        """Return the tiling's point for a place."""
        return complex(*place) + 0.5 + 0.5j - self._shift

    def _mark(self, pen: Pen, mark: Mark) -> list[Ink]:
        """Return the inks of an end, or of the player and its pointer."""
        centre = self._point(mark.place)

        def filled(tile: Tile, shape: Iterable[complex], turn: complex) -> Ink:
            return pen.ink(tile, [Curve([centre + corner * turn
                                         for corner in shape])], 0)

        if mark.tile is Tile.EXIT:
            return [filled(mark.tile, _DIAMOND, 1)]
        disc = pen.ink(mark.tile, [Curve([centre])], max(
            1, _DIAMETERS[mark.tile] * pen.scale.magnification))
        return [disc, filled(Tile.HEADING, _POINTER, mark.pointer)
                ] if mark.pointer else [disc]

    def _cells_in(self, pen: Pen) -> list[int]:
        """Return the cells in a pen's rectangle, and a few round it."""
        first, last = pen.corners()
        squares = product(*(
            range(max(0, int((start - 1.5) / _SQUARE)),
                  int((min(end, side) + 1.5) / _SQUARE) + 1)
            for start, end, side in zip((first.real, first.imag),
                                        (last.real, last.imag), self.size)))
        return list(chain.from_iterable(self._squares.get(square, ())
                                        for square in squares))

    def _sheet(self, wanted: Pen) -> Sheet:
        """Return a sheet that covers a view: the last one, if that will do."""
        whole = wanted.scale.whole(self.size).inset(-2)
        sheet: Sheet | None = getattr(self._kept, "sheet", None)
        if sheet and sheet.pen._replace(rect=wanted.rect) == wanted and (
                sheet.pen.rect.covers(wanted.rect.within(whole))):
            return sheet
        spare = _SPARE_PIXELS + 8 if wanted.smooth else 8
        pen = wanted._replace(rect=wanted.rect.inset(-spare).within(whole))
        outline, every = self.outline, range(len(self._bare))
        # It is slow to collect all the cells of a large maze.
        cells = (every if pen.rect == whole and len(every) > _MOST_CELLS_DRAWN
                 else self._cells_in(pen))
        if len(cells) <= _MOST_CELLS_DRAWN:
            sheet = Sheet(pen, cells, pen.walls(outline, cells), cells,
                          pen.numbers(outline.border(cell).flattened()
                                      for cell in cells))
        else:
            def box(scale: Scale) -> tuple[float, float, float, float]:
                first, last = map(self._pen(scale).pixel, pen.corners())
                return first.real, first.imag, last.real, last.imag

            shrink = max(1, pen.scale.pitch // pen.scale.block // 3)
            sheet = Sheet(
                pen, cells, self._walls.crop(box(_WHOLE_WALLS)).resize(
                    pen.rect.size, Image.Resampling.BILINEAR, reducing_gap=1),
                every, self._numbers.transform(
                    (pen.rect.width // shrink + 1,
                     pen.rect.height // shrink + 1),
                    Image.Transform.EXTENT, box(_WHOLE_NUMBERS)))
        self._kept.sheet = sheet
        return sheet

    def _pen(self, scale: Scale) -> Pen:
        """Return a pen for the whole maze."""
        return Pen(scale, scale.whole(self.size), self._shift)

    def _draw_whole(self, progress: Progress) -> None:
        """Draw the walls and the numbers of all the cells."""
        tiling, pen = self.outline.tiling, self._pen(_WHOLE_WALLS)
        self._walls = Image.new("L", pen.rect.size)
        for top in range(0, pen.rect.height, _BAND_PIXELS):
            progress(top / pen.rect.height)
            band = pen._replace(rect=Rect(0, top, pen.rect.width,
                                          _BAND_PIXELS))
            self._walls.paste(band.walls(self.outline, self._cells_in(band)),
                              (0, top))
        self._numbers = self._pen(_WHOLE_NUMBERS).numbers(
            map(tiling.corners, tiling.cells))


class TilingLine:
    """A line along corridors. ``Trace`` explains the methods."""

    def __init__(self, outline: Outline, tile: Tile, start: int) -> None:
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
        if sheet.pen.is_tiny or len(cells) > _MOST_CELLS_DRAWN:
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
