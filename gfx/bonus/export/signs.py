"""What shows a printed maze's ends: gaps, arrows, marks and pictures.

A point is a complex number ``x + y * 1j``. A tiling measures in cells, and a
drawing has two units for each cell, so a tiling's points are doubled here.
"""

from collections.abc import Iterator
from itertools import count
from math import ceil, inf
from typing import NamedTuple

from gfx.bonus.export.page import Page
from gfx.bonus.export.pictures import Clipart
from gfx.bonus.export.shapes import WHITE, Disc, PlacedClipart, Polygon, Shape
from gfx.bonus.tilings.curves import along
from gfx.scene.palette import LOOKS, Tile, blend
from mazegen import Cell, Maze
from mazegen.bonus.ends.end_words import FACING
from mazegen.bonus.masks.regions import BEYOND_EDGE
from mazegen.bonus.tilings.end_cells import outward_sides
from mazegen.spec import End

# The outline of an arrow of length 1 that points to the right.
_ARROW = (-0.11j, 0.5 - 0.11j, 0.5 - 0.32j, 1, 0.5 + 0.32j, 0.5 + 0.11j, 0.11j)
_ARROW_GAP = 0.35


class Gap(NamedTuple):
    """An opening in the outer wall.

    Attributes:
        cell: The cell behind it.
        side: The number of that cell's side.
        door: The middle of the opening, in units.
        outward: The direction away from the maze, with length 1.
    """

    cell: Cell
    side: int
    door: complex
    outward: complex


class Sizes(NamedTuple):
    """The sizes of the signs, in units."""

    wall: float
    room: float
    least_mark: float
    arrow: float
    picture: float


def gaps_of(maze: Maze, cell: Cell) -> list[Gap]:
    """Return the gaps that a cell could have, if it is on the edge."""
    tiling = maze.geometry
    corners = tiling.corners(cell)
    pieces = list(zip(corners, corners[1:] + corners[:1]))
    return [Gap(cell, side, 2 * along(*pieces[side], tiling.turn(
        *pieces[side]), 0.5), outward) for side, outward in outward_sides(
            tiling, maze.outside, maze.index_of(cell)).items()]


def draw(page: Page, pictures: tuple[Clipart | None, Clipart | None],
         sizes: Sizes) -> tuple[list[Shape], list[Gap]]:
    """Return the signs of both ends, and the gaps that they need."""
    maze, gaps = page.maze, []
    shapes: list[Shape] = []
    asked = (page.spec.entry, page.spec.exit) if page.spec else ("auto",) * 2
    for cell, tile, end, picture in zip((maze.entry, maze.exit),
                                        (Tile.ENTRY, Tile.EXIT), asked,
                                        pictures):
        if not cell:
            continue
        centre = 2 * maze.geometry.centre(cell)
        gap = _best_gap(maze, cell, end, sizes.arrow)
        if not picture:
            shapes.append(mark(tile, centre.real, centre.imag, sizes.room))
        # At a gap, the arrow already shows where the end is.
        if not gap and sizes.room < sizes.least_mark * (2 if picture else 0.7):
            shapes.append(Disc(f"{tile.name.lower()}-halo", blend(
                WHITE, LOOKS[tile].rgb, 0.45), centre.real, centre.imag,
                sizes.room + sizes.least_mark))
        if gap:
            gaps.append(gap)
            length = min(sizes.arrow, 2 * _room(maze, gap, sizes.arrow) - 1)
            shapes.append(_arrow(tile, gap, max(1, length), sizes.wall))
        if picture:
            at, side = (_beside(maze, gap, sizes, shapes) if gap else
                        (centre, _inside(maze, cell, sizes.room)))
            shapes.append(PlacedClipart(f"{tile.name.lower()}-picture",
                                        picture,
                                        at.real, at.imag, side))
    return shapes, gaps


def mark(tile: Tile, x: float, y: float, room: float) -> Shape:
    """Return the entry's disc or the exit's diamond, centred on ``x, y``.

    ``room`` is how far the shape may reach from its centre.
    """
    name, colour = tile.name.lower(), LOOKS[tile].rgb
    if tile is Tile.ENTRY:
        return Disc(name, colour, x, y, 0.72 * room)
    reach = 0.9 * room
    return Polygon(name, colour, [(x, y - reach), (x + reach, y),
                                  (x, y + reach), (x - reach, y)])


def reach_of(shape: Shape) -> list[tuple[float, float]]:
    """Return points whose bounding box holds a sign."""
    match shape:
        case Polygon():
            return shape.points
        case Disc(_, _, x, y, reach):
            return [(x - reach, y - reach), (x + reach, y + reach)]
        case PlacedClipart(_, _, x, y, side):
            return [(x - side / 2, y - side / 2), (x + side / 2, y + side / 2)]
    return []


def _best_gap(maze: Maze, cell: Cell, end: End, arrow: float) -> Gap | None:
    """Choose the side that was asked for, or else the one with most room."""
    def merit(gap: Gap) -> tuple[float, ...]:
        side, (x, y) = FACING.get(end), (gap.outward.real, gap.outward.imag)
        asked = side.dx * x + side.dy * y if side else 0
        # Among equals, north comes first, and then south, west and east.
        return (round(asked, 3), _room(maze, gap, arrow), round(abs(y), 3),
                round(-y, 3), -x)

    return max(gaps_of(maze, cell), key=merit, default=None)


def _room(maze: Maze, gap: Gap, most: float) -> int:
    """Count how many cells would fit outside a gap, up to ``most``."""
    points = [gap.door + gap.outward * (2 * step + 1)
              for step in range(ceil(most))]
    return next((step for step, distance in enumerate(
        _distances(maze, gap.cell, points)) if distance < 1.5), len(points))


def _distances(maze: Maze, cell: Cell,
               points: list[complex]) -> Iterator[float]:
    """Yield how far each point is from its cell, if that is in the maze."""
    tiling = maze.geometry
    for point in points:
        cell = tiling.nearest(point / 2, cell)
        is_beyond = maze.outside and maze.outside[
            tiling.index(cell)] == BEYOND_EDGE
        yield inf if is_beyond else abs(2 * tiling.centre(cell) - point)


def _arrow(tile: Tile, gap: Gap, length: float, wall: float) -> Polygon:
    """Return the arrow at a gap: inward at the entry, outward at the exit."""
    points = (gap.door + gap.outward * (wall / 2 + _ARROW_GAP + length * (
        1 - point if tile is Tile.ENTRY else point)) for point in _ARROW)
    return Polygon(f"{tile.name.lower()}-arrow", LOOKS[tile].rgb,
                   [(point.real, point.imag) for point in points])


def _beside(maze: Maze, gap: Gap, sizes: Sizes,
            taken: list[Shape]) -> tuple[complex, float]:
    """Return the nearest place beyond an arrow at which a picture is clear."""
    half = sizes.picture / 2 + 0.3
    # The maze must keep away from a frame that is a little larger.
    frame_half, parts = half + sizes.wall + 0.5, ceil(half) + 1
    frame = [frame_half * complex(step / parts, 1) * 1j ** side
             for side in range(4) for step in range(parts, -parts, -1)]
    # Each other sign is a point to avoid, and how far that sign reaches.
    others = [(complex(*point), 0.0) for shape in taken
              for point in reach_of(shape)]
    others += [(complex(shape.x, shape.y), shape.side / 2) for shape in taken
               if isinstance(shape, PlacedClipart)]

    def is_clear(at: complex) -> bool:
        return all(max(abs((at - point).real), abs((at - point).imag))
                   > half + reach for point, reach in others) and min(
            _distances(maze, gap.cell, [at + point for point in frame])) > 1.5

    places = (gap.door + gap.outward * (half + step * max(0.2, half / 8))
              for step in count())
    return next(filter(is_clear, places)), sizes.picture


def _inside(maze: Maze, cell: Cell, room: float) -> float:
    """Return the side of the largest picture that fits in a cell."""
    corners, centre = maze.geometry.corners(cell), maze.geometry.centre(cell)
    # The centre of a round maze is wider than other cells.
    spare = min(abs(start + end - 2 * centre) for start, end
                in zip(corners, corners[1:] + corners[:1])) - 1
    return 1.4 * (room + (spare if room > 0.7 else min(0, spare)))
