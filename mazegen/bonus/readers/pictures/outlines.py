"""The closed cells in a picture of this program's look that has no stamp.

Its pattern and the outside of its mask are drawn as plain areas.
"""

from itertools import chain

from mazegen.bonus.graphs.square_search import bfs_layers, flood
from mazegen.bonus.readers.cells import gaps, to_cells
from mazegen.bonus.readers.pictures.lattice import as_lines
from mazegen.bonus.readers.pictures.likeness import floor_sizes
from mazegen.bonus.readers.pictures.margins import Box
from mazegen.bonus.readers.pictures.spots import MAGENTA, RED, Ends
from mazegen.bonus.readers.tiles import Tiles
from mazegen.walls import EAST, SIDES, SOUTH

# In the window's look, a margin of this width and this grey is round the grid.
_MARGIN, WINDOW_GREY = 16, 15


def has_our_marks(ends: Ends) -> bool:
    """Tell whether a magenta entry and a red exit stand in two cells."""
    return [hue for hue, _ in ends] == [MAGENTA, RED] and all(
        x % 2 and y % 2 for _, tiles in ends for x, y in tiles[:1])


def closed(rows: list[bytes], ends: Ends, is_crisp: bool) -> list[bytes]:
    """Close the gaps at arrows, and the plain areas that no end reaches.

    The result is empty unless the maze then fills its grid, in one piece.
    """
    grid, arrows = list(map(bytearray, as_lines(rows))), []
    for _, ((x, y), *others) in ends:
        for side in SIDES:
            if (x + 2 * side.dx, y + 2 * side.dy) in others:
                arrows.append((x // 2 + side.dx, y // 2 + side.dy))
                grid[y + side.dy][x + side.dx] = True
    width, _, walls, *_ = to_cells(Tiles(list(map(bytes, grid))), "picture")[0]
    reached, start = bytearray(len(walls)), 0
    flood(walls, width, [y // 2 * width + x // 2 for _, ((x, y), *_) in ends],
          reached)
    if any(reached[y * width + x] for x, y in arrows):
        return []  # A real arrow stands outside the maze.
    while (start := reached.find(0, start)) >= 0:
        area = set(chain(*bfs_layers(walls, width, [start], reached)))
        if not any(walls[at] & EAST and (at + 1) % width and at + 1 in area
                   or walls[at] & SOUTH and at + width in area for at in area):
            for y, x in (divmod(at, width) for at in area):
                for row in grid[2 * y:2 * y + 3]:
                    row[2 * x:2 * x + 3] = b"\1\1\1"
    rows = list(map(bytes, grid))
    is_whole = (all(0 in row for row in (rows[1], rows[-2]))
                and all(any(not row[x] for row in rows) for x in (1, -2))
                and len(gaps(rows)) <= 2
                and (is_crisp or len(floor_sizes(rows)) == 1))
    return rows if is_whole else []


def padded(tiles: Tiles, box: Box, size: tuple[int, int],
           pitch: float) -> Tiles:
    """Add the blank cells that a mask leaves, if the margins fit exactly."""
    margins = *box[:2], size[0] - box[2], size[1] - box[3]
    cells = [(margin - _MARGIN) / pitch for margin in margins]
    if any(count < 0 or abs(count - round(count)) > 0.01 for count in cells):
        return tiles
    left, top, right, bottom = (2 * round(count) for count in cells)
    rows = [b"\1" * left + row + b"\1" * right for row in tiles.rows]
    solid = [b"\1" * len(rows[0])]
    entries, exits = ([(x + left, y + top) for x, y in end]
                      for end in (tiles.entries, tiles.exits))
    return Tiles(solid * top + rows + solid * bottom, entries, exits)
