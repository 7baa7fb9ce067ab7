"""The chart of a square maze, which is painted without any library."""

import sys
from array import array
from collections.abc import Callable
from functools import partial

from gfx.geometry import Rect
from gfx.scene.crop import Crop, without
from gfx.scene.layers import HeatMap, Layer, Line, paint_floor
from gfx.scene.palette import Tile
from gfx.scene.picture import Rows, Scene, render_squares
from gfx.scene.scale import Place, Scale
from gfx.scene.tilemap import TileMap
from mazegen import Cell, MazeSpec
from mazegen.base.progress import Progress
from mazegen.builder import Builder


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
        timeline = Builder(spec).timeline(spec.seed, moments, progress)
        sides = [Moments(self.tilemap, each) for each in timeline[:2]]
        front = 1 + timeline.last // 80

        def carved(crop: Crop, now: int) -> dict[str, int]:
            north, west = (each.reached(crop, now) for each in sides)
            return {"north": north, "west": west, "cell": north | west
                    | crop.moved(north, 0, -1) | crop.moved(west, -1, 0)}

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
        return render_squares(self.tilemap, scene.layers, scene.marks, scale,
                              view)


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
