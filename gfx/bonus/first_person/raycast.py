"""Ray casting on a grid of tiles whose columns and rows differ in width."""

from bisect import bisect
from collections.abc import Sequence
from math import inf

Crossing = tuple[float, int]
"""The distance at which a ray enters a different tile, and that tile."""


class RayCaster:
    """Casts rays from one point in a square grid that has a solid border."""

    def __init__(self, tiles: bytes, edges: Sequence[float], solid: bytes,
                 eye: tuple[float, float]) -> None:
        """Compute the distance from the eye to each grid line.

        Args:
            tiles: The grid, row by row.
            edges: Where each column starts, and then where the last one ends.
                The rows use the same edges.
            solid: For each of the 256 tiles, whether it stops a ray.
            eye: The viewpoint, in the same units as ``edges``.
        """
        self._tiles, self._solid = tiles, solid
        self._stride = len(edges) - 1
        column, row = (bisect(edges, at) - 1 for at in eye)
        self._start = row * self._stride + column
        self.underfoot = tiles[self._start]
        # For each axis, the distances to the grid lines before and after the
        # eye.
        self._lines = [
            ([at - edge for edge in edges[index::-1]],
             [edge - at for edge in edges[index + 1:]])
            for at, index in zip(eye, (column, row))]

    def cast(self, dx: float, dy: float) -> tuple[list[Crossing], bool, int]:
        """Follow a ray until it meets a solid tile.

        The ray's direction is ``dx`` to the east and ``dy`` to the south.
        Distances are in multiples of that vector.

        Returns:
            Three values. The first lists each change of tile, ending with the
            solid tile. The second is whether the ray hit an east or west face.
            The third is the tile behind the solid tile.
        """
        tiles, solid, index = self._tiles, self._solid, self._start
        (west, east), (north, south) = self._lines
        next_x = iter(east if dx > 0 else west).__next__
        next_y = iter(south if dy > 0 else north).__next__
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
