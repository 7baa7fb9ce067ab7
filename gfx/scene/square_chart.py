"""The chart of a square maze, which is painted without any library."""

from functools import lru_cache
from math import sqrt

from gfx import bonuses
from gfx.geometry import Rect
from gfx.scene.crop import Crop
from gfx.scene.layers import Line
from gfx.scene.palette import Tile
from gfx.scene.picture import Mark, Rows, Scene, stamp
from gfx.scene.scale import Place, Scale
from gfx.scene.tilemap import TileMap
from mazegen import Cell

# A layer reads cells up to this far away, so this many cells at the edge of a
# crop come out wrong. Each crop is made larger by that margin.
_REACH = 2
_SMALLEST_SHAPE = 5
_RADII = {Tile.ENTRY: 0.42, Tile.EXIT: 0.48, Tile.PLAYER: 0.36,
          Tile.CURSOR: 0.16, Tile.PELLET: 0.3}
# Rows are bytearrays, which translate twice as fast as bytes.
_BLANK = bytearray([Tile.BLANK])


class SquareChart:
    """A chart for squares. ``Chart`` explains the methods."""

    least_pitch = 2

    def __init__(self, tilemap: TileMap) -> None:
        """Keep the maze's tiles."""
        self.tilemap = tilemap
        self.maze, self.size = tilemap.maze, tilemap.size

    def place_of(self, cell: Cell) -> Place:
        """Return the cell itself, because places are counted in squares."""
        return cell

    def cell_near(self, place: Place) -> Cell:
        """Return the cell that is nearest to a place."""
        x, y = (max(0, min(round(at), side - 1))
                for at, side in zip(place, self.size))
        return x, y

    def line(self, tile: Tile, start: Cell) -> Line:
        """Return an empty line."""
        return Line(self.tilemap, tile, start)

    def render(self, scene: Scene, scale: Scale, view: Rect,
               smooth: bool) -> Rows:
        """Return the pixels of a part of a scene. No line is slanted."""
        whole, pitch = scale.whole(self.size), scale.pitch
        seen = whole.within(view)
        rows: Rows = [_BLANK * view.width] * view.height
        if not (seen.width and seen.height):
            return rows
        columns, cell_rows = (
            range(max(0, start // pitch - _REACH),
                  min((start + length) // pitch + _REACH, extent // pitch) + 1)
            for start, length, extent in zip(seen[:2], seen.size, whole.size))
        crop = Crop(self.tilemap, scale, columns, cell_rows)
        for layer in scene.layers:
            layer(crop)

        before = _BLANK * (seen.left - view.left)
        after = _BLANK * (view.width - len(before) - seen.width)
        left = seen.left - columns.start * pitch
        lines: Rows = []
        for line, height in crop.scanlines():
            lines += [before + line[left:left + seen.width] + after] * height
        top, first = seen.top - view.top, seen.top - cell_rows.start * pitch
        rows[top:top + seen.height] = lines[first:first + seen.height]
        for overlay in crop.overlays:
            overlay(rows, view)
        for mark in scene.marks:
            _paint_mark(rows, mark, scale, view)
        return rows


def _paint_mark(rows: Rows, mark: Mark, scale: Scale, view: Rect) -> None:
    """Paint the entry, the exit or another mark over the rows of a view."""
    side = scale.pitch - scale.wall
    if mark.sprite:
        pieces = bonuses.sprites.spans(mark.sprite, mark.tile, side)
    else:
        pieces = [(rect, mark.tile) for rect in _shape(mark.tile, side)]
    left, top = scale.corner(mark.place)
    for (x, y, width, height), tile in pieces:
        stamp(rows, Rect(x + left - view.left, y + top - view.top, width,
                         height), tile)


@lru_cache(maxsize=8)
def _shape(tile: Tile, side: int) -> list[Rect]:
    """Return a mark's rectangles: a diamond for the exit, otherwise a disc."""
    if side < _SMALLEST_SHAPE:
        return [Rect(0, 0, side, side)]
    radius, spans = side * (_RADII[tile] if side > 8 else 0.5), []
    for y in range(side):
        rise = abs(y + 0.5 - side / 2)
        if rise < radius:
            half = (radius - rise if tile is Tile.EXIT
                    else sqrt(radius ** 2 - rise ** 2))
            left = min(round(side / 2 - half), (side - 1) // 2)
            spans.append(Rect(left, y, side - 2 * left, 1))
    return spans
