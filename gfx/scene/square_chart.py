"""The chart of a square maze, which is painted without any library."""

from functools import lru_cache
from math import sqrt

from gfx import bonuses
from gfx.geometry import Rect
from gfx.scene.crop import Crop
from gfx.scene.layers import Line
from gfx.scene.palette import Tile
from gfx.scene.picture import Mark, Rows, Scene, fill_rect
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
        x = max(0, min(round(place[0]), self.maze.width - 1))
        y = max(0, min(round(place[1]), self.maze.height - 1))
        return x, y

    def line(self, tile: Tile, start: Cell) -> Line:
        """Return an empty line."""
        return Line(self.tilemap, tile, start)

    def render(self, scene: Scene, scale: Scale, view: Rect,
               smooth: bool) -> Rows:
        """Return the pixels of a part of a scene. No line is slanted.

        ``view`` is the window's area, and ``whole`` is the maze's. Where they
        overlap is ``seen``, and the crop holds the cells that lie there.
        """
        whole = scale.whole(self.size)
        seen = whole.within(view)
        rows: Rows = [_BLANK * view.width] * view.height
        if not (seen.width and seen.height):
            return rows
        crop = Crop(self.tilemap, scale,
                    _cells_at(seen.left, seen.width, whole.width, scale),
                    _cells_at(seen.top, seen.height, whole.height, scale))
        for layer in scene.layers:
            layer(crop)  # This paints the path, if it is shown.
        if self.maze.letter_gaps:
            bonuses.special_cells.tint_letter_gaps(crop, self.maze)
        if self.maze.mud_plane:
            bonuses.mud_painting.paint_on_squares(crop, self.maze)
        top = seen.top - view.top
        rows[top:top + seen.height] = _rows_in_view(crop, seen, view)
        for overlay in crop.overlays:
            overlay(rows, view)
        for mark in scene.marks:
            _paint_mark(rows, mark, scale, view)
        return rows


def _cells_at(start: int, length: int, maze_length: int,
              scale: Scale) -> range:
    """Return the columns or rows of cells that some pixels lie in or near."""
    first = max(0, start // scale.pitch - _REACH)
    last = min((start + length) // scale.pitch + _REACH,
               maze_length // scale.pitch)
    return range(first, last + 1)


def _rows_in_view(crop: Crop, seen: Rect, view: Rect) -> Rows:
    """Return the rows of a crop that are seen, each as wide as the view."""
    left = seen.left - crop.columns.start * crop.scale.pitch
    top = seen.top - crop.rows.start * crop.scale.pitch
    before = _BLANK * (seen.left - view.left)
    after = _BLANK * (view.width - len(before) - seen.width)
    rows: Rows = []
    for line, height in crop.scanlines():
        rows += [before + line[left:left + seen.width] + after] * height
    return rows[top:top + seen.height]


def _paint_mark(rows: Rows, mark: Mark, scale: Scale, view: Rect) -> None:
    """Paint the entry, the exit or another mark over the rows of a view."""
    side = scale.pitch - scale.wall
    if mark.sprite:
        pieces = bonuses.sprites.spans(mark.sprite, mark.tile, side)
    else:
        pieces = [(rect, mark.tile) for rect in _shape(mark.tile, side)]
    left, top = scale.corner(mark.place)
    for (x, y, width, height), tile in pieces:
        fill_rect(rows, Rect(x + left - view.left, y + top - view.top, width,
                             height), tile)


@lru_cache(maxsize=8)
def _shape(tile: Tile, side: int) -> list[Rect]:
    """Return a mark's rectangles: a diamond for the exit, otherwise a disc."""
    if side < _SMALLEST_SHAPE:
        return [Rect(0, 0, side, side)]
    # A small mark takes up its whole cell.
    radius = side * _RADII[tile] if side > 8 else side / 2
    strips = []
    for y in range(side):
        from_middle = abs(y + 0.5 - side / 2)
        if from_middle >= radius:
            continue
        if tile is Tile.EXIT:
            half_width = radius - from_middle
        else:
            half_width = sqrt(radius ** 2 - from_middle ** 2)
        left = min(round(side / 2 - half_width), (side - 1) // 2)
        strips.append(Rect(left, y, side - 2 * left, 1))
    return strips
