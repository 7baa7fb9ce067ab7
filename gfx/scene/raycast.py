"""Rays across a grid of tiles whose columns and rows differ in width."""

from bisect import bisect
from collections.abc import Sequence
from math import inf

Crossing = tuple[float, int]
"""How far along a ray it enters another tile, and that tile."""


class RayCaster:
    """An eye in a square grid that is closed all round."""

    def __init__(self, tiles: bytes, edges: Sequence[float], solid: bytes,
                 eye: tuple[float, float]) -> None:
        """Measure the way from the eye to each grid line.

        Args:
            tiles: Row after row.
            edges: Where each column starts, and the last ends. Rows are alike.
            solid: For each of the 256 tiles, whether it stops a ray.
            eye: Its place, in the units of ``edges``.
        """
        self._tiles, self._solid = tiles, solid
        self._stride = len(edges) - 1
        column, row = (bisect(edges, at) - 1 for at in eye)
        self._start = row * self._stride + column
        self.underfoot = tiles[self._start]
        # For each axis: the distances to the lines behind, and those ahead.
        self._lines = [
            ([at - edge for edge in edges[index::-1]],
             [edge - at for edge in edges[index + 1:]])
            for at, index in zip(eye, (column, row))]

    def cast(self, dx: float, dy: float) -> tuple[list[Crossing], bool, int]:
        """Follow a ray until it meets a solid tile.

        Args:
            dx: The ray's direction to the east.
            dy: And to the south. Distances are in multiples of this vector.

        Returns:
            Each change of tile, of which the last is the solid one; whether
            that one faces east or west; and the tile behind it.
        """
        tiles, solid, index = self._tiles, self._solid, self._start
        next_x = iter(self._lines[0][dx > 0]).__next__
        next_y = iter(self._lines[1][dy > 0]).__next__
        step_x = 1 if dx > 0 else -1
        step_y = self._stride if dy > 0 else -self._stride
        per_x, per_y = 1 / (abs(dx) or 1e-9), 1 / (abs(dy) or 1e-9)
        to_x = next_x() * per_x if dx else inf
        to_y = next_y() * per_y if dy else inf
        crossings, floor = [], self.underfoot
        while True:
            if to_x < to_y:
                index += step_x
                if (tile := tiles[index]) != floor:
                    crossings.append((to_x, floor := tile))
                    if solid[tile]:
                        return crossings, True, tiles[index + step_x]
                to_x = next_x() * per_x
            else:
                index += step_y
                if (tile := tiles[index]) != floor:
                    crossings.append((to_y, floor := tile))
                    if solid[tile]:
                        return crossings, False, tiles[index + step_y]
                to_y = next_y() * per_y
