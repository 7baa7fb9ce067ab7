"""The layers of an animation of a square maze."""

import sys
from array import array
from collections.abc import Callable
from functools import partial

from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import Crop, masked_out
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from mazegen import MazeSpec
from mazegen.bonus.replay.timeline import timeline_of
from mazegen.progress import Progress


class SquareAnimator:
    """Makes the layers for squares. ``Animator`` explains the methods."""

    def __init__(self, width: int) -> None:
        """Keep the maze's width."""
        self._width = width

    def carving(self, spec: MazeSpec, moments: int, progress: Progress
                ) -> tuple[int, Callable[[int], Layer]]:
        """Return the number of steps of the carving, and each one's layer."""
        timeline = timeline_of(spec, moments, progress)
        sides = [Moments(self._width, each) for each in timeline[:2]]
        front = 1 + timeline.last // 80

        def carved(crop: Crop, now: int) -> dict[str, int]:
            north, west = (each.reached(crop, now) for each in sides)
            return {"north": north, "west": west, "corner": north & west,
                    "cell": north | west | crop.moved(north, 0, -1)
                    | crop.moved(west, -1, 0)}

        def paint(now: int, crop: Crop) -> None:
            brush = Brush(crop)
            for position in "corner", "north", "west":
                crop.paint(position, brush.bare(position, Tile.WALL),
                           Tile.ROCK)
            earlier = carved(crop, now - front)
            for position, by_now in carved(crop, now).items():
                corridors = brush.corridors[position]
                crop.paint(position, masked_out(corridors, earlier[position]),
                           Tile.FRONT)
                crop.paint(position, masked_out(corridors, by_now), Tile.ROCK)

        return timeline.last, lambda now: partial(paint, now)

    def searching(self, reached: "array[int]", left: "array[int] | None"
                  ) -> Callable[[int], Layer]:
        """Return the layer for each step of a search."""
        arrivals = Moments(self._width, reached)
        departures = Moments(self._width, left) if left else None

        def paint(now: int, crop: Crop) -> None:
            brush = Brush(crop)
            visited = arrivals.reached(crop, now)
            if departures:
                given_up = departures.reached(crop, now)
                brush.paint_floor(visited, Tile.SPENT)
                brush.paint_floor(masked_out(visited, given_up), Tile.VISITED)
            else:
                brush.paint_floor(visited, Tile.VISITED)
                crop.paint("cell", _frontier(crop, brush, visited),
                           Tile.FRONT)

        return lambda now: partial(paint, now)


class Moments:
    """The moment at which something happens to each cell."""

    def __init__(self, width: int, by_cell: "array[int]") -> None:
        """Split the moments into a plane of low bytes and one of high bytes.

        ``by_cell`` has a 16-bit number for each cell, from 1 to ``NEVER``.
        """
        low, high = (1, 0) if sys.byteorder == "big" else (0, 1)
        rows = [by_cell[start:start + width].tobytes() + b"\xff\xff"
                for start in range(0, len(by_cell), width)]
        rows.append(b"\xff\xff" * (width + 1))
        self._low = b"".join([row[low::2] for row in rows])
        self._high = b"".join([row[high::2] for row in rows])

    def reached(self, crop: Crop, now: int) -> int:
        """Return the mask of the cells whose moment is ``now`` or earlier."""
        high, low = divmod(max(0, now), 256)
        brush = Brush(crop)
        earlier, about = brush.where(self._high, _below(high),
                                     _below(high + 1))
        return earlier | about & brush.where(self._low, _below(low + 1))[0]


def _frontier(crop: Crop, brush: Brush, visited: int) -> int:
    """Return the mask of unvisited cells one passage from a visited cell."""
    north, west = brush.corridors["north"], brush.corridors["west"]
    beside = (crop.moved(visited, 0, 1) & north
              | crop.moved(visited, 1, 0) & west
              | crop.moved(visited & north, 0, -1)
              | crop.moved(visited & west, -1, 0))
    return masked_out(beside & brush.corridors["cell"], visited)


def _below(limit: int) -> bytes:
    """Return a lookup table: 255 for values below ``limit``, otherwise 0."""
    return b"\xff" * limit + bytes(256 - limit)
