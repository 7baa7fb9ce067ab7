"""Signs that a solution, drawn in grey, was taken for walls in a picture."""

from collections.abc import Sequence
from itertools import compress
from math import dist, gcd
from operator import itemgetter
from typing import TYPE_CHECKING

from mazegen.bonus.graphs.square_search import flood
from mazegen.bonus.graphs.wall_planes import IS_CLOSED
from mazegen.bonus.readers.cells import alternates, to_cells
from mazegen.bonus.readers.pictures.lattice import Lattice, as_lines, averages
from mazegen.bonus.readers.tiles import Tiles
from mazegen.walls import CLOSED, NORTH, SIDES, WEST

if TYPE_CHECKING:
    from PIL.Image import Image


def fills_the_way(tiles: Tiles) -> bool:
    """Tell whether closed cells cover an end, or lie beside both ends."""
    maze, clues = to_cells(tiles, "picture")
    ends = [*clues.entries, *clues.exits] or clues.gaps
    if len(ends) < 2:
        return False

    def is_closed(x: int, y: int) -> bool:
        return (0 <= x < maze.width and 0 <= y < maze.height
                and maze.walls[y * maze.width + x] == CLOSED)

    if any(is_closed(x, y) for x, y in ends):
        return True
    return alternates(tiles.rows) and all(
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


def count_unclosed(walls: "Image", lattice: Lattice, rows: list[bytes]) -> int:
    """Count the cells that are filled with ink, but are open on some side."""
    columns, lines = ([((start + end - 1) / 2,) * 2
                       for start, end in bands[1::2]] for bands in lattice[:2])
    middles = b"".join(averages(walls, columns, lines))
    maze, _ = to_cells(Tiles(as_lines(rows)), "picture")
    filled = list(compress(maze.walls, middles))
    return len(filled) - filled.count(CLOSED)


def is_grid_too_fine(tiles: Tiles) -> bool:
    """Tell whether only a thick line needs so fine a grid.

    The line gives closed cells, with a dead end where a spot covers it. All
    other walls then lie on every second or third grid line.
    """
    maze, _ = to_cells(tiles, "picture")
    width, walls = maze.width, maze.walls
    if CLOSED not in walls or not alternates(tiles.rows):
        return False
    spacing, has_walls = gcd(width, maze.height), False
    for index, bits in enumerate(walls):
        if spacing == 1:
            return False
        y, x = divmod(index, width)
        sides = (WEST, x, index - 1), (NORTH, y, index - width)
        for side, line, neighbour in sides:
            if line == 0 or not bits & side:
                continue
            if bits.bit_count() < 3 and walls[neighbour].bit_count() < 3:
                spacing, has_walls = gcd(spacing, line), True
    return has_walls and spacing > 1


def joins_the_ends(indexed: "Image", lattice: Lattice, tiles: Tiles) -> bool:
    """Tell whether the one wall between two ends is unlike all the others.

    Both ends are in ``tiles.entries``.
    """
    (x, y), (other_x, other_y) = tiles.entries
    if sorted([abs(x - other_x), abs(y - other_y)]) != [0, 2]:
        return False
    opened = list(map(bytearray, tiles.rows))
    opened[(y + other_y) // 2][(x + other_x) // 2] = 0
    others = wall_pixels(indexed, lattice, list(map(bytes, opened)))
    between = wall_pixels(indexed, lattice, tiles.rows) - others
    if not between:
        return False  # There is no such wall, or another has its very colour.
    [own] = colours(indexed, between)
    return all(dist(own, other) > 50 for other in colours(indexed, others))


def colours(indexed: "Image", pixels: set[int]) -> list[list[int]]:
    """Return the red, green and blue of some entries of a palette."""
    palette = indexed.getpalette() or []
    return [palette[3 * pixel:3 * pixel + 3] for pixel in pixels]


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
