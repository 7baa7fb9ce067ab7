"""Turning tiles into cells with walls, inside a closed border."""

import re
from collections.abc import Sequence

from mazegen.bonus import planes
from mazegen.bonus.graphs.wall_planes import agreed_walls
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.endpoints import Clues
from mazegen.bonus.readers.tiles import Tiles, too_large
from mazegen.walls import CLOSED, EAST, MAX_SIDE, NORTH, SOUTH, WEST, Cell


def to_cells(tiles: Tiles, format: str) -> tuple[Contents, Clues]:
    """Return the walls that some tiles show, and their clues to the ends.

    If the tiles alternate between walls and cells, as ``Maze.tiles`` does,
    the maze has half their size. Otherwise each tile becomes one cell.
    """
    rows = tiles.rows
    width, height, step = len(rows[0]), len(rows), 1
    if is_board := not tiles.each_is_a_cell and alternates(rows):
        width, height, step = width // 2, height // 2, 2
    if max(width, height) > MAX_SIDE:
        raise too_large()
    walls = _walls_between_cells(rows) if is_board else _as_bits(rows, CLOSED)

    def cells(places: Sequence[Cell]) -> list[Cell]:
        return [(min(x // step, width - 1), min(y // step, height - 1))
                for x, y in places]

    return (Contents(width, height, agreed_walls(walls, width), format=format),
            Clues(cells(tiles.entries), cells(tiles.exits), cells(gaps(rows)),
                  tiles.usual_ends, tiles.has_rival_exits))


def gaps(rows: Sequence[bytes]) -> list[Cell]:
    """Return the first tile of each run of floor on the grid's edge."""
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    ring = [*((x, 0) for x in range(right)),
            *((right, y) for y in range(bottom)),
            *((x, bottom) for x in range(right, 0, -1)),
            *((0, y) for y in range(bottom, 0, -1))]
    solid = bytes(rows[y][x] for x, y in ring)
    start = max(0, solid.find(1))  # Starting on a wall splits no gap in two.
    ring, solid = ring[start:] + ring[:start], solid[start:] + solid[:start]
    firsts = [min((y, x) for x, y in ring[run.start():run.end()])
              for run in re.finditer(b"\0+", solid)]
    return [(x, y) for y, x in sorted(firsts)]


def alternates(rows: Sequence[bytes]) -> bool:
    """Tell whether walls and cells alternate, as they do in ``Maze.tiles``.

    Every corner must be solid, and no passage may lead into a solid cell.
    """
    if not all(side % 2 and side > 1 for side in (len(rows), len(rows[0]))):
        return False
    if any(0 in row[::2] for row in rows[::2]):
        return False
    walls = _walls_between_cells(rows)
    solid = _as_bits([row[1::2] for row in rows[1::2]], CLOSED)
    return planes.either([walls, solid]) == walls


def _walls_between_cells(rows: Sequence[bytes]) -> bytes:
    """Return each cell's wall bits, from tiles that alternate."""
    middles = rows[1::2]
    return planes.either([
        _as_bits([row[1::2] for row in rows[:-1:2]], NORTH),
        _as_bits([row[2::2] for row in middles], EAST),
        _as_bits([row[1::2] for row in rows[2::2]], SOUTH),
        _as_bits([row[:-1:2] for row in middles], WEST)])


def _as_bits(rows: Sequence[bytes], bits: int) -> bytes:
    """Join some rows of tiles, with wall bits in place of each solid one."""
    return b"".join(rows).translate(bytes.maketrans(b"\1", bytes([bits])))
