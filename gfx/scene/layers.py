"""The layers painted on top of a tilemap: lines and the heat map."""

from collections.abc import Callable, Iterable
from itertools import islice
from typing import Any

from gfx.scene.crop import Crop
from gfx.scene.palette import SHADES, Tile
from gfx.scene.tilemap import TileMap
from mazegen import NORTH, WEST, Cell, Maze, planes
from mazegen.progress import Progress, portion
from mazegen.walls import SIDES

Layer = Callable[[Any], None]
"""A function that paints on a ``Crop`` of squares, or else on a ``Sheet``."""

_CELLS_A_PIECE = 50_000


class Line:
    """A line along corridors, such as the path, stored as its passages."""

    def __init__(self, tilemap: TileMap, tile: Tile, start: Cell) -> None:
        """Start an empty line at ``start``, to be painted with ``tile``."""
        self._tilemap, self._tile = tilemap, tile
        self._end = tilemap.index_of(start)
        self._passages = planes.zeros(len(tilemap.tiles))
        # A passage belongs to the cell south or east of it.
        self._moves = {side.letter: (
            step := side.step(tilemap.stride), max(0, step),
            NORTH if side.dy else WEST) for side in SIDES}

    def jump(self, cell: Cell) -> None:
        """Continue the line from another cell, without joining the two."""
        self._end = self._tilemap.index_of(cell)

    def extend(self, letters: Iterable[str]) -> None:
        """Add steps to the end of the line. Each is one of ``N E S W``."""
        end, passages = self._end, self._passages
        for step, owner, bit in map(self._moves.__getitem__, letters):
            passages[end + owner] |= bit
            end += step
        self._end = end

    def retract(self, letters: str) -> None:
        """Remove the last steps, given in the order they were taken."""
        for step, owner, bit in map(self._moves.__getitem__, letters[::-1]):
            self._end -= step
            self._passages[self._end + owner] &= ~bit

    def __call__(self, crop: Crop) -> None:
        """Paint the line. An overview shows where it crosses block edges."""
        top = left = crop.read(self._passages)
        for offset in range(1, crop.block):
            top |= crop.read(self._passages, dx=offset)
            left |= crop.read(self._passages, dy=offset)
        crop.paint_line(crop.having(top, NORTH), crop.having(left, WEST),
                        self._tile)


def paint_floor(crop: Crop, cells: int, tile: Tile) -> None:
    """Colour the cells set in the bit mask ``cells``, and their passages."""
    for position, dx, dy in (("cell", 0, 0), ("north", 0, 1), ("west", 1, 0),
                             ("corner", 1, 1)):
        if floor := crop.corridors[position]:
            crop.paint(position, cells & crop.moved(cells, dx, dy) & floor,
                       tile)


class Heat:
    """A layer that shades each cell by its distance from the entry.

    Attributes:
        shades: The tile for each distance.
        by_cell: The tile of each cell.
    """

    def __init__(self, maze: Maze, progress: Progress) -> None:
        """Compute the distances from the entry. The maze must have one."""
        assert maze.entry
        distances = maze.distances(maze.entry, portion(progress, 0, 0.9))
        # Work in chunks, so that the drawing thread can run between them.
        starts = range(0, len(distances), _CELLS_A_PIECE)
        farthest = max(max(distances[start:start + _CELLS_A_PIECE])
                       for start in starts)
        # An unreachable cell has distance -1. That index selects the last
        # entry of this table, which is the plain corridor tile.
        shade_at = bytes([
            *(SHADES[steps * (len(SHADES) - 1) // (farthest or 1)]
              for steps in range(farthest + 1)), Tile.CORRIDOR])
        remaining = map(shade_at.__getitem__, distances)
        self.by_cell = b"".join(bytes(islice(remaining, _CELLS_A_PIECE))
                                for _ in starts)
        self.farthest, self.shades = farthest, shade_at
        self.maze, self.distances = maze, distances

    def __call__(self, target: Any) -> None:
        """Paint the shades."""
        raise NotImplementedError


class HeatMap(Heat):
    """The heat map of a square maze."""

    def __init__(self, tilemap: TileMap, progress: Progress) -> None:
        """Compute the distances, and the tiles of all the positions."""
        super().__init__(tilemap.maze, progress)
        shades = tilemap.plane(self.by_cell)
        corners = ["corner"] if tilemap.maze.rooms else []
        self._floors = {position: tilemap.with_floor(position, shades)
                        for position in ("cell", "north", "west", *corners)}

    def distance(self, cell: Cell) -> int:
        """Return the steps to a cell; -1 if it is unreachable or outside."""
        if cell not in self.maze:
            return -1
        return self.distances[self.maze.index_of(cell)]

    def __call__(self, crop: Crop) -> None:
        """Paint the shades."""
        for position, tiles in self._floors.items():
            crop.replace(position, tiles)
