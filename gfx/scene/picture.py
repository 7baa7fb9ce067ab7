"""A scene seen from above, as a picture with one tile for each pixel."""

from collections.abc import Sequence
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from gfx.geometry import Rect
from gfx.scene import font, sprites
from gfx.scene.crop import Crop
from gfx.scene.layers import HeatMap, Layer
from gfx.scene.palette import Palette, Tile
from gfx.scene.scale import Place, Scale
from gfx.scene.tilemap import TileMap
from mazegen import Cell

Rows = list[bytearray]
"""Rows of pixels. Equal neighbouring rows often share one bytearray."""

# A layer reads cells up to this far away, so this many cells at the edge of a
# crop come out wrong. Each crop is made larger by that margin.
_REACH = 2
_SMALLEST_SHAPE = 5
_DIGIT_HEIGHT = 7
_RADII = {Tile.ENTRY: 0.42, Tile.EXIT: 0.48, Tile.PLAYER: 0.36,
          Tile.CURSOR: 0.16, Tile.PELLET: 0.3}
# Rows are bytearrays, which translate twice as fast as bytes.
_BLANK = bytearray([Tile.BLANK])


class Mark(NamedTuple):
    """Something that stands on the tilemap, such as the exit or the player."""

    place: Place
    tile: Tile
    sprite: sprites.Sprite = ()

    @property
    def cell(self) -> Cell:
        """The cell that is nearest to the mark."""
        return round(self.place[0]), round(self.place[1])


class Scene(NamedTuple):
    """A tilemap, its layers from bottom to top, and the marks above them."""

    tilemap: TileMap
    layers: Sequence[Layer]
    marks: Sequence[Mark]

    @classmethod
    def of(cls, tilemap: TileMap, *layers: Layer | None) -> "Scene":
        """Return a tilemap's scene, with its entry and its exit marked.

        The layers are given from bottom to top. A layer of None is skipped.
        """
        ends = (tilemap.maze.entry, Tile.ENTRY), (tilemap.maze.exit, Tile.EXIT)
        return cls(tilemap, [layer for layer in layers if layer],
                   [Mark(cell, tile) for cell, tile in ends if cell])

    def with_marks(self, *marks: Mark) -> "Scene":
        """Return this scene with more marks on top."""
        return self._replace(marks=[*self.marks, *marks])


class Picture(NamedTuple):
    """Rows of tiles, and what the tiles look like."""

    rows: Rows
    palette: Palette


def render(scene: Scene, scale: Scale, view: Rect) -> Rows:
    """Return the pixels of a part of a scene.

    ``view`` is in pixels, measured from the tilemap's top left corner. Pixels
    that lie outside the tilemap are blank.
    """
    whole, pitch = scale.whole(scene.tilemap.maze), scale.pitch
    seen = whole.within(view)
    rows: Rows = [_BLANK * view.width] * view.height
    if not (seen.width and seen.height):
        return rows
    columns, cell_rows = (
        range(max(0, start // pitch - _REACH),
              min((start + length) // pitch + _REACH, extent // pitch) + 1)
        for start, length, extent in zip(seen[:2], seen.size, whole.size))
    crop = Crop(scene.tilemap, scale, columns, cell_rows)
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
    for layer in scene.layers:
        if isinstance(layer, HeatMap):
            _write_distances(rows, layer, scale, view)
    side = pitch - scale.wall
    for place, tile, sprite in scene.marks:
        left, top = scale.corner(place)
        for (x, y, width, height), ink in (
                sprites.spans(sprite, tile, side) if sprite
                else [(span, tile) for span in _shape(tile, side)]):
            stamp(rows, Rect(x + left - view.left, y + top - view.top, width,
                             height), ink)
    return rows


def positions(tilemap: TileMap) -> Rows:
    """Return the tile at each position of a bare tilemap."""
    scale = Scale(2)
    return render(Scene(tilemap, [], []), scale, scale.whole(tilemap.maze))


def stamp(rows: Rows, rect: Rect, tile: int) -> None:
    """Fill a rectangle of ``rows`` in place, clipped to the picture."""
    left, top, width, height = rect.within(Rect(0, 0, len(rows[0]), len(rows)))
    for y in range(top, top + height * bool(width)):
        rows[y] = rows[y].copy()
        rows[y][left:left + width] = bytes([tile]) * width


def _write_distances(rows: Rows, heat: HeatMap, scale: Scale,
                     view: Rect) -> None:
    """Write its distance on each cell in view, if the cells have the room."""
    inside, digits = scale.pitch - scale.wall, len(str(heat.farthest))
    dot = inside // (font.WIDEST * max(2, digits) + 3)
    if not dot or scale.block > 1:
        return
    for y in range(max(0, view.top // scale.pitch),
                   (view.top + view.height) // scale.pitch + 1):
        top = scale.centre((0, y))[1] - view.top - _DIGIT_HEIGHT * dot // 2
        lines = [at for at in range(top, top + _DIGIT_HEIGHT * dot)
                 if 0 <= at < len(rows)]
        for at in lines:
            rows[at] = rows[at].copy()
        for x in range(max(0, view.left // scale.pitch),
                       (view.left + view.width) // scale.pitch + 1):
            steps = heat.distance((x, y))
            width = font.width(str(steps)) * dot
            left = scale.centre((x, y))[0] - view.left - (width - dot) // 2
            if (steps < 0 or not lines or not 0 <= left <= view.width - width
                    or rows[lines[0]][left] == Tile.BLANK):
                continue
            ink = _digits(steps, dot, heat.shades[steps])
            for at in lines:
                rows[at][left:left + width] = ink[(at - top) // dot]


@lru_cache(maxsize=4096)
def _digits(number: int, dot: int, paper: int) -> list[bytes]:
    """Return the pixels of each row of dots in a number."""
    colours = {"#": bytes([Tile.HEADING]) * dot, ".": bytes([paper]) * dot}
    return [b"".join(map(colours.__getitem__, row))
            for row in font.render(str(number))]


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
