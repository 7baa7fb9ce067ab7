"""The heat map, which colours each cell by its distance from the entry."""

from functools import lru_cache, partial
from itertools import islice
from typing import Any

from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import POSITIONS, Crop, padded
from gfx.bonus.scene.palette import SHADES, Tile
from gfx.bonus.scene.scale import Scale
from gfx.geometry import Rect
from gfx.scene import font
from gfx.scene.pixels import Rows
from mazegen import Cell, Maze
from mazegen.bonus.mud.costs import costs_from
from mazegen.progress import Progress, portion

DIGIT_HEIGHT = 7
_CELLS_A_PIECE = 50_000


class Heat:
    """A layer that shades each cell by its distance from the entry.

    Attributes:
        shades: The tile for each distance.
        by_cell: The tile of each cell.
    """

    def __init__(self, maze: Maze, progress: Progress) -> None:
        """Measure from the entry, by cost if there is mud."""
        assert maze.entry
        measuring = portion(progress, 0, 0.9)
        if maze.mud_plane:
            distances = costs_from(maze.graph, maze.index_of(maze.entry),
                                   measuring)
        else:
            distances = maze.distances(maze.entry, measuring)
        # Work in chunks, so that the drawing thread can run between them.
        starts = range(0, len(distances), _CELLS_A_PIECE)
        farthest = max(max(distances[start:start + _CELLS_A_PIECE])
                       for start in starts)
        # The last shades are brown, so they could be taken for mud.
        shades = SHADES[:len(SHADES) * 3 // 4] if maze.mud_plane else SHADES
        # An unreachable cell has distance -1. That index selects the last
        # entry of this table, which is the plain corridor tile.
        shade_at = bytes([
            *(shades[steps * (len(shades) - 1) // (farthest or 1)]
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

    def __init__(self, maze: Maze, progress: Progress) -> None:
        """Compute the distances, and the tile of each cell."""
        super().__init__(maze, progress)
        self._tiles = padded(self.by_cell, maze.width)

    def distance(self, cell: Cell) -> int:
        """Return the steps to a cell; -1 if it is unreachable or outside."""
        if cell not in self.maze:
            return -1
        return self.distances[self.maze.index_of(cell)]

    def __call__(self, crop: Crop) -> None:
        """Paint the shades."""
        brush, tiles = Brush(crop), crop.read(self._tiles)
        for position in POSITIONS:
            brush.paint_tiles(position, tiles)
        crop.overlays.append(partial(_write_distances, self, crop.scale))


def _write_distances(heat: HeatMap, scale: Scale, rows: Rows,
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


def dot_for(heat: Heat, scale: Scale) -> int:
    """Return the size of a dot in a cell's distance; 0 if there is no room."""
    inside, digits = scale.inside, len(str(heat.farthest))
    return inside // (font.WIDEST * max(2, digits) + 3)


@lru_cache(maxsize=4096)
def digits_of(number: int, dot: int, paper: int) -> list[bytes]:
    """Return the pixels of each row of dots in a number."""
    colours = {"#": bytes([Tile.HEADING]) * dot, ".": bytes([paper]) * dot}
    return [b"".join(map(colours.__getitem__, row))
            for row in font.render(str(number))]
