"""What shows a printed maze's ends: arrows, marks and pictures.

A point is a complex number ``x + y * 1j``, in the drawing's units.
"""

from typing import NamedTuple

from gfx.bonus.export import placing
from gfx.bonus.export.gaps import (
    Gap, best_gap, centre_of, doors_of, room_outside,
)
from gfx.bonus.export.page import Page
from gfx.bonus.export.pictures import Clipart
from gfx.bonus.export.placing import Wish
from gfx.bonus.export.shapes import WHITE, Disc, PlacedClipart, Polygon, Shape
from gfx.bonus.scene.palette import Tile
from gfx.scene.palette import LOOKS, blend
from mazegen import Cell, Maze

# The outline of an arrow of length 1 that points to the right.
_ARROW = (-0.11j, 0.5 - 0.11j, 0.5 - 0.32j, 1, 0.5 + 0.32j, 0.5 + 0.11j, 0.11j)
_ARROW_GAP = 0.35
# A picture in a hole takes no room from the maze, so it may be larger.
_GROWTH_IN_A_HOLE = 1.7

NAMES = {Tile.ENTRY: "entry", Tile.EXIT: "exit"}


class Sizes(NamedTuple):
    """The sizes of the signs, in units.

    Attributes:
        wall: The thickness of a wall.
        room: How far a mark may reach from the centre of its cell.
        least_mark: The smallest mark that can be found on the page.
        arrow: The length of an arrow.
        picture: The longer side of a picture that stands outside the maze.
    """

    wall: float
    room: float
    least_mark: float
    arrow: float
    picture: float


def draw(page: Page, pictures: tuple[Clipart | None, Clipart | None],
         sizes: Sizes) -> tuple[list[Shape], list[Gap]]:
    """Return the signs of both ends, and the gaps that they need."""
    maze, gaps, wishes = page.maze, [], []
    marks: list[Shape] = []
    arrows: list[Shape] = []
    asked = (page.spec.entry, page.spec.exit) if page.spec else ("auto",) * 2
    for cell, tile, end, picture in zip((maze.entry, maze.exit),
                                        (Tile.ENTRY, Tile.EXIT), asked,
                                        pictures):
        if not cell:
            continue
        centre = centre_of(maze, cell)
        gap = best_gap(maze, cell, end, sizes.arrow + (
            sizes.picture if picture else 1))
        if picture:
            is_tiny = (clearing_radius(maze, cell, sizes.wall)
                       < 2 * sizes.least_mark)
        else:
            is_tiny = sizes.room < 0.7 * sizes.least_mark
        tip = _tip(maze, gap, sizes) if gap else centre
        if gap:
            gaps.append(gap)
            arrows.append(_arrow(tile, gap, tip, sizes))
        elif is_tiny:  # At a gap, the arrow shows where the end is.
            marks.append(Disc(f"{NAMES[tile]}-halo", blend(
                WHITE, LOOKS[tile].rgb, 0.45), centre.real, centre.imag,
                sizes.room + sizes.least_mark))
        if picture:
            wishes.append(_wish(maze, cell, tile, picture, gap, tip, sizes))
        else:
            marks.append(mark(tile, centre.real, centre.imag, sizes.room))
    placed = placing.place(maze, wishes, arrows, sizes.wall)
    return [*marks, *placed, *arrows], gaps


def mark(tile: int, x: float, y: float, room: float) -> Disc | Polygon:
    """Return the entry's disc or the exit's diamond, centred on ``x, y``.

    ``room`` is how far the shape may reach from its centre.
    """
    name, colour = NAMES[tile], LOOKS[tile].rgb
    if tile == Tile.ENTRY:
        return Disc(name, colour, x, y, 0.72 * room)
    reach = 0.9 * room
    return Polygon(name, colour, [(x, y - reach), (x + reach, y),
                                  (x, y + reach), (x - reach, y)])


def clearing_radius(maze: Maze, cell: Cell, wall: float) -> float:
    """Return the radius of the largest circle between a cell's walls."""
    centre = centre_of(maze, cell)
    to_nearest_side = min(abs(door - centre) for door in doors_of(maze, cell))
    return max(0.2, to_nearest_side - wall / 2 - 0.05)


def _tip(maze: Maze, gap: Gap, sizes: Sizes) -> complex:
    """Return the outer end of the arrow at a gap.

    In a tight place, such as a hole, the arrow takes only half of the room.
    """
    length = min(sizes.arrow, room_outside(maze, gap, 2 * sizes.arrow) / 2)
    reach = sizes.wall / 2 + _ARROW_GAP + max(1, length)
    return gap.door + gap.outward * reach


def _arrow(tile: int, gap: Gap, tip: complex, sizes: Sizes) -> Polygon:
    """Return the arrow at a gap: inward at the entry, outward at the exit."""
    near = gap.door + gap.outward * (sizes.wall / 2 + _ARROW_GAP)
    tail, head = (tip, near) if tile == Tile.ENTRY else (near, tip)
    points = [tail + (head - tail) * point for point in _ARROW]
    return Polygon(f"{NAMES[tile]}-arrow", LOOKS[tile].rgb,
                   [(point.real, point.imag) for point in points])


def _wish(maze: Maze, cell: Cell, tile: int, picture: Clipart,
          gap: Gap | None, tip: complex, sizes: Sizes) -> Wish:
    """Say where an end's picture would like to stand."""
    centre = centre_of(maze, cell)
    side = placing.side_within(clearing_radius(maze, cell, sizes.wall),
                               picture.proportions)
    in_cell = PlacedClipart(f"{NAMES[tile]}-picture", picture,
                            centre.real, centre.imag, side)
    if not gap:
        return Wish(cell, in_cell)
    return Wish(cell, in_cell, tip, gap.outward,
                sizes.picture * (_GROWTH_IN_A_HOLE if gap.is_at_hole else 1))
