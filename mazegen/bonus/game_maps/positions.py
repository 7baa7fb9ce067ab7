"""The board of a square maze, as the maps of other programs take it."""

from mazegen.bonus import planes
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.walls import CLOSED

FLOOR, WALL, PATTERN, OUTSIDE = range(4)
# A position is one of these two only if all the cells round it are.
_IN_PATTERN, _IS_OUTSIDE = 2, 4
# The lowest bit, which ``maze.tiles()`` adds, says whether it is solid.
_TILE = bytes([FLOOR, WALL, PATTERN, PATTERN, OUTSIDE, OUTSIDE]).ljust(256)
_OUTSIDE_KIND = planes.table(lambda outside: _IS_OUTSIDE if outside else 0)
_KEEP_INSIDE = planes.table(lambda outside: 0 if outside else _IN_PATTERN)
_PATTERN_KIND = planes.table(lambda bits: _IN_PATTERN if bits == CLOSED else 0)


def positions(maze: FloorPlan) -> list[bytearray]:
    """Return ``maze.tiles()``, with the pattern and the outside told apart."""
    outside = maze.outside or bytes(len(maze.walls))
    kinds = planes.either([
        outside.translate(_OUTSIDE_KIND),
        planes.both([maze.walls.translate(_PATTERN_KIND),
                     outside.translate(_KEEP_INSIDE)])])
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
