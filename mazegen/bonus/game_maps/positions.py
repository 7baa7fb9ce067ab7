"""The board of a square maze, as the maps of other programs take it."""

from mazegen.bonus import planes
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.walls import CLOSED

FLOOR, WALL, PATTERN, OUTSIDE = range(4)
# A position is one of these two only if all the cells round it are.
_IN_PATTERN, _IS_OUTSIDE = 2, 4
# The lowest bit, which ``maze.tiles()`` adds, says whether it is solid.
_TILE = bytes([FLOOR, WALL, PATTERN, PATTERN, OUTSIDE, OUTSIDE]).ljust(256)


def positions(maze: FloorPlan) -> list[bytearray]:
    """Return ``maze.tiles()``, with the pattern and the outside told apart."""
    outside = maze.outside or bytes(len(maze.walls))
    kinds = bytes(map(_kind_of, maze.walls, outside))
    cell_rows = planes.rows(kinds, maze.width)
    beyond = bytes([_IS_OUTSIDE])
    cell_rows = [beyond * maze.width, *cell_rows, beyond * maze.width]
    rows = []
    for y, tiles in enumerate(maze.tiles()):
        # A row of cells touches only itself. A row of walls touches two.
        cells = planes.both([cell_rows[(y + 1) // 2], cell_rows[y // 2 + 1]])
        row = bytearray(len(tiles))
        row[1::2] = cells
        row[0::2] = planes.both([beyond + cells, cells + beyond])
        rows.append(bytearray(planes.either([row, bytes(tiles)]).translate(
            _TILE)))
    return rows


def _kind_of(walls: int, outside: int) -> int:
    """Say whether a cell is outside, is part of the pattern, or is neither."""
    if outside:
        return _IS_OUTSIDE
    return _IN_PATTERN if walls == CLOSED else 0
