"""The chart of a square maze, which is painted without any library."""

import sys
from array import array
from collections.abc import Callable
from functools import lru_cache, partial
from math import sqrt

from gfx.bonus.chase import sprites
from gfx.geometry import Rect
from gfx.scene import font
from gfx.scene.crop import Crop, without
from gfx.scene.layers import HeatMap, Layer, Line, paint_floor
from gfx.scene.palette import Tile
from gfx.scene.picture import (
    DIGIT_HEIGHT, Rows, Scene, digits_of, dot_for, render, stamp,
)
from gfx.scene.scale import Place, Scale
from gfx.scene.tilemap import TileMap
from mazegen import Cell, MazeSpec
from mazegen.bonus.replay.timeline import timeline_of
from mazegen.progress import Progress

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

    def heat(self, progress: Progress) -> HeatMap:
        """Return the heat map."""
        return HeatMap(self.tilemap, progress)

    def carving(self, spec: MazeSpec, moments: int, progress: Progress
                ) -> tuple[int, Callable[[int], Layer]]:
        """Return the number of steps of the carving, and each one's layer."""
        timeline = timeline_of(spec, moments, progress)
        sides = [Moments(self.tilemap, each) for each in timeline[:2]]
        front = 1 + timeline.last // 80

        def carved(crop: Crop, now: int) -> dict[str, int]:
            north, west = (each.reached(crop, now) for each in sides)
            return {"north": north, "west": west, "corner": north & west,
                    "cell": north | west | crop.moved(north, 0, -1)
                    | crop.moved(west, -1, 0)}

        def paint(now: int, crop: Crop) -> None:
            for position in "corner", "north", "west":
                crop.paint(position, crop.bare(position, Tile.WALL), Tile.ROCK)
            earlier = carved(crop, now - front)
            for position, by_now in carved(crop, now).items():
                corridors = crop.corridors[position]
                crop.paint(position, without(corridors, earlier[position]),
                           Tile.FRONT)
                crop.paint(position, without(corridors, by_now), Tile.ROCK)

        return timeline.last, lambda now: partial(paint, now)

    def searching(self, reached: "array[int]", left: "array[int] | None"
                  ) -> Callable[[int], Layer]:
        """Return the layer for each step of a search."""
        arrivals = Moments(self.tilemap, reached)
        departures = Moments(self.tilemap, left) if left else None

        def paint(now: int, crop: Crop) -> None:
            visited = arrivals.reached(crop, now)
            if departures:
                given_up = departures.reached(crop, now)
                paint_floor(crop, visited, Tile.SPENT)
                paint_floor(crop, without(visited, given_up), Tile.VISITED)
            else:
                paint_floor(crop, visited, Tile.VISITED)
                crop.paint("cell", _frontier(crop, visited), Tile.FRONT)

        return lambda now: partial(paint, now)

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
        for layer in scene.layers:
            if isinstance(layer, HeatMap):
                _write_distances(rows, layer, scale, view)
        side = pitch - scale.wall
        for place, tile, sprite, _ in scene.marks:
            left, top = scale.corner(place)
            for (x, y, width, height), ink in (
                    sprites.spans(sprite, tile, side) if sprite
                    else [(span, tile) for span in _shape(tile, side)]):
                stamp(rows, Rect(x + left - view.left, y + top - view.top,
                                 width, height), ink)
        return rows


class Moments:
    """The moment at which something happens to each cell."""

    def __init__(self, tilemap: TileMap, by_cell: "array[int]") -> None:
        """Split the moments into a plane of low bytes and one of high bytes.

        ``by_cell`` has a 16-bit number for each cell, from 1 to ``NEVER``.
        """
        width, low = tilemap.maze.width, sys.byteorder == "big"
        rows = [by_cell[start:start + width].tobytes() + b"\xff\xff"
                for start in range(0, len(by_cell), width)]
        rows.append(b"\xff\xff" * tilemap.stride)
        self._low = b"".join([row[low::2] for row in rows])
        self._high = b"".join([row[not low::2] for row in rows])

    def reached(self, crop: Crop, now: int) -> int:
        """Return the mask of the cells whose moment is ``now`` or earlier."""
        high, low = divmod(max(0, now), 256)
        earlier, about = crop.where(self._high, _below(high), _below(high + 1))
        return earlier | about & crop.where(self._low, _below(low + 1))[0]


def positions(tilemap: TileMap) -> Rows:
    """Return the tile at each position of a bare tilemap."""
    scale = Scale(2)
    return render(Scene(SquareChart(tilemap), [], []), scale,
                  scale.whole(tilemap.size))


def _write_distances(rows: Rows, heat: HeatMap, scale: Scale,
                     view: Rect) -> None:
    """Write its distance on each cell in view, if the cells have the room."""
    if not (dot := dot_for(heat, scale)):
        return
    for y in range(max(0, view.top // scale.pitch),
                   (view.top + view.height) // scale.pitch + 1):
        top = scale.centre((0, y))[1] - view.top - DIGIT_HEIGHT * dot // 2
        lines = [at for at in range(top, top + DIGIT_HEIGHT * dot)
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
            ink = digits_of(steps, dot, heat.shades[steps])
            for at in lines:
                rows[at][left:left + width] = ink[(at - top) // dot]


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


def _frontier(crop: Crop, visited: int) -> int:
    """Return the mask of unvisited cells one passage from a visited cell."""
    north, west = crop.corridors["north"], crop.corridors["west"]
    beside = (crop.moved(visited, 0, 1) & north
              | crop.moved(visited, 1, 0) & west
              | crop.moved(visited & north, 0, -1)
              | crop.moved(visited & west, -1, 0))
    return without(beside & crop.corridors["cell"], visited)


def _below(limit: int) -> bytes:
    """Return a lookup table: 255 for values below ``limit``, otherwise 0."""
    return b"\xff" * limit + bytes(256 - limit)
