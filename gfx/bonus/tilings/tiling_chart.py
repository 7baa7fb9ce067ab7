"""The chart of a maze of hexagons, triangles or rings, or one with bridges."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property, partial
from itertools import chain, product
from math import ceil
from threading import local

from PIL import Image

from gfx.bonus.mud.mud_painting import paint_on_a_tiling
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place, Scale
from gfx.bonus.scene.scene import Scene
from gfx.bonus.tilings.marks import inks_of
from gfx.bonus.tilings.outline import Outline, extent_of
from gfx.bonus.tilings.pen import Pen
from gfx.bonus.tilings.sheet import MOST_CELLS_DRAWN, Sheet
from gfx.bonus.tilings.tiling_layers import TilingLine
from gfx.bonus.tilings.tiling_needs import LEAST_PITCH
from gfx.bonus.tilings.woven_carving import WovenCarving
from gfx.geometry import Rect
from gfx.scene.pixels import Rows
from mazegen import Cell, Maze, MazeSpec
from mazegen.bonus.replay.timeline import NEVER
from mazegen.bonus.tilings.tiling_builder import TilingBuilder
from mazegen.progress import Progress

# To find the cells in view, they are sorted into squares with this side.
_SQUARE = 4
# A sheet is this many pixels larger than the view, so that it lasts a while.
_SPARE_PIXELS = 64
_WHOLE_WALLS, _WHOLE_NUMBERS = Scale(8), Scale(4)
_BAND_PIXELS = 256


class TilingChart:
    """A chart for any tiling. ``Chart`` explains the methods."""

    least_pitch = LEAST_PITCH

    def __init__(self, maze: Maze, progress: Progress) -> None:
        """Sort the cells by place. Draw a large maze now, as that is slow."""
        self.maze, self.outline = maze, Outline(maze)
        tiling, extent = maze.geometry, extent_of(maze.geometry)
        self.size = ceil(extent.real - 0.01), ceil(extent.imag - 0.01)
        self._shift = (complex(*self.size) - extent) / 2
        self._squares = defaultdict[tuple[int, ...], list[int]](list)
        for cell, centre in enumerate(self.outline.centres):
            self._squares[int(centre.real / _SQUARE),
                          int(centre.imag / _SQUARE)].append(cell)
        bare = bytearray(tiling.size)
        for cell in self.outline.pattern():
            bare[cell] = Tile.PATTERN
        for gap in maze.letter_gaps:
            bare[maze.index_of(gap)] = Tile.LETTER_GAP
        self._bare = bytes(bare)
        # An export draws on another thread, which must have its own sheet.
        self._kept = local()
        if tiling.size > MOST_CELLS_DRAWN:
            self._draw_whole(progress)

    @cached_property
    def _grain(self) -> bytes:
        """The floor of an overview, which shows only where the maze is."""
        return bytes([Tile.GRAIN if steps else 0
                      for steps in self.outline.ways])

    def place_of(self, cell: Cell) -> Place:
        """Return the middle of a cell."""
        point = self.outline.tiling.centre(cell) + self._shift
        return point.real - 0.5, point.imag - 0.5

    def cell_near(self, place: Place) -> Cell:
        """Return the cell that is nearest to a place."""
        tiling = self.outline.tiling
        return tiling.nearest(self._point(place), tiling.middle())

    def line(self, tile: int, start: Cell) -> TilingLine:
        """Return an empty line."""
        return TilingLine(self.outline, tile, self.maze.index_of(start))

    def stored_path(self) -> TilingLine:
        """Return the line of the maze's stored solution."""
        line = self.line(Tile.PATH, self.maze.entry or (0, 0))
        line.extend(self.maze.letters)
        return line

    def carving(self, spec: MazeSpec, moments: int, progress: Progress
                ) -> tuple[int, Callable[[int], Layer]]:
        """Return the number of steps of the carving, and each one's layer."""
        passages = TilingBuilder(spec).passages(spec.seed, progress)
        batch, outline = ceil(len(passages) / moments), self.outline
        last = ceil(len(passages) / batch)
        fresh, woven = last // 80, None
        if outline.tiling.has_bridges:
            woven = WovenCarving(outline, passages, batch, fresh)
        reached = [0] * len(self._bare)
        # A door is a passage between two cells that are both dug out already.
        # Each of those cells keeps the door's moment and its side.
        doors = defaultdict[int, list[tuple[int, int]]](list)
        for number, passage in enumerate(passages):
            moment = number // batch + 1
            if not woven and all(reached[end] for end in passage):
                for cell, other in passage, passage[::-1]:
                    side = outline.tiling.steps[cell].index(other - cell)
                    doors[cell].append((moment, side))
            for cell in passage:
                reached[cell] = reached[cell] or moment

        def paint(now: int, sheet: Sheet) -> None:
            if woven and woven.suits(sheet):
                woven.paint(now, sheet)
                return
            tiles = (bytes(max(1, now - fresh)).ljust(
                now + 1, bytes([Tile.FRONT])) + bytes([Tile.ROCK]) * last)
            sheet.wall_tile = Tile.ROCK
            sheet.colour(lambda cell: tiles[reached[cell]])
            if len(sheet.cells) <= MOST_CELLS_DRAWN:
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
        if sheet.pen.is_overview:
            sheet.fill(self._grain)
        sheet.fill(self._bare)
        for layer in scene.layers:
            layer(sheet)
        if self.maze.mud_plane:
            paint_on_a_tiling(sheet, self.maze)
        for mark in scene.marks:
            sheet.labels += inks_of(mark, self._point(mark.place), sheet.pen,
                                    self.outline.tiling.has_bridges)
        pixels = bytearray(sheet.picture(view).tobytes())
        return [pixels[start:start + view.width]
                for start in range(0, len(pixels), view.width)]

    def _point(self, place: Place) -> complex:
        """Return the tiling's point for a place."""
        return complex(*place) + 0.5 + 0.5j - self._shift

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
        cells = (every if pen.rect == whole and len(every) > MOST_CELLS_DRAWN
                 else self._cells_in(pen))
        if len(cells) <= MOST_CELLS_DRAWN:
            borders = (outline.border(cell).flattened() for cell in cells)
            sheet = Sheet(pen, outline, cells, pen.walls(outline, cells),
                          cells, pen.numbers(borders))
        else:
            sheet = Sheet(pen, outline, cells, self._scaled_walls(pen), every,
                          self._scaled_numbers(pen))
        self._kept.sheet = sheet
        return sheet

    def _scaled_walls(self, pen: Pen) -> Image.Image:
        """Return a pen's part of the picture of all the walls."""
        if pen.is_overview:
            return pen.walls(self.outline, [])
        part = self._walls.crop(self._box(pen, _WHOLE_WALLS))
        return part.resize(pen.rect.size, Image.Resampling.BILINEAR,
                           reducing_gap=1)

    def _scaled_numbers(self, pen: Pen) -> Image.Image:
        """Return a pen's part of the picture of all the cells' numbers."""
        shrink = max(1, pen.scale.pitch // pen.scale.block // 3)
        size = pen.rect.width // shrink + 1, pen.rect.height // shrink + 1
        return self._numbers.transform(size, Image.Transform.EXTENT,
                                       self._box(pen, _WHOLE_NUMBERS))

    def _box(self, pen: Pen,
             scale: Scale) -> tuple[float, float, float, float]:
        """Return where a pen's rectangle is in a picture of the whole maze."""
        first, last = map(self._pen(scale).pixel, pen.corners())
        return first.real, first.imag, last.real, last.imag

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
