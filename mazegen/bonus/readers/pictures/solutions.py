"""Signs that a solution, drawn in grey, was taken for walls in a picture."""

from collections.abc import Sequence
from itertools import compress
from operator import itemgetter
from typing import TYPE_CHECKING

from mazegen.bonus.graphs.square_search import flood
from mazegen.bonus.graphs.wall_planes import IS_CLOSED
from mazegen.bonus.readers.cells import alternates, to_cells
from mazegen.bonus.readers.pictures.lattice import Lattice
from mazegen.bonus.readers.tiles import Tiles
from mazegen.walls import CLOSED, SIDES

if TYPE_CHECKING:
    from PIL.Image import Image


def fills_the_way(tiles: Tiles) -> bool:
    """Tell whether closed cells cover an end, or lie beside both ends."""
    maze, clues = to_cells(tiles, "picture")
    ends = [*clues.entries, *clues.exits] or clues.gaps
    if len(ends) < 2 or not alternates(tiles.rows):
        return False

    def is_closed(x: int, y: int) -> bool:
        return (0 <= x < maze.width and 0 <= y < maze.height
                and maze.walls[y * maze.width + x] == CLOSED)

    return any(is_closed(x, y) for x, y in ends) or all(
        any(is_closed(x + side.dx, y + side.dy) for side in SIDES)
        for x, y in ends)


def has_stray_closed_cells(tiles: Tiles, is_in_lines: bool) -> bool:
    """Tell whether a board's closed cells are more like a line than a 42."""
    maze, _ = to_cells(tiles, "picture")
    width, walls = maze.width, maze.walls
    if CLOSED not in walls or not alternates(tiles.rows):
        return False
    reached = bytearray(walls.translate(IS_CLOSED))
    flood(walls, width, [max(0, reached.find(0))], reached)
    if 0 in reached:
        return True  # A pattern leaves the maze in one piece.
    # Among thin walls, a pattern keeps off the border. Wide open areas show
    # that the thick line has led to too fine a grid.
    border = (walls[:width] + walls[-width:] + walls[::width]
              + walls[width - 1::width])
    return is_in_lines and (CLOSED in border or bytes(3) in walls)


def wall_pixels(image: "Image", lattice: Lattice,
                rows: Sequence[bytes]) -> set[int]:
    """Return the values of the pixels in the middles of the inner walls."""
    xs, ys = ([min(int((start + end) / 2), side - 1) for start, end in bands]
              for bands, side in zip(lattice[:2], image.size))
    pixels, middles = image.tobytes(), itemgetter(*xs)
    is_board = alternates(rows)
    values: set[int] = set()
    for y in range(1, len(rows) - 1):
        # On a board, a corner need not be drawn, so only the sides count.
        walls = slice(1 + y % 2, -1, 2) if is_board else slice(1, -1)
        line = middles(pixels[ys[y] * image.width:(ys[y] + 1) * image.width])
        values.update(compress(line[walls], rows[y][walls]))
    return values
