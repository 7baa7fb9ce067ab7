"""A maze as lines and shapes on white, for every format that is printed."""

from math import ceil, floor, inf
from typing import NamedTuple

from gfx.bonus.export import signs, straight
from gfx.bonus.export.gaps import Gap, centre_of, gaps_of
from gfx.bonus.export.page import ExportOptions, Page
from gfx.bonus.export.pictures import Clipart
from gfx.bonus.export.placing import box_of
from gfx.bonus.export.shapes import (
    INK, WHITE, Disc, PlacedClipart, Shape, grey_of,
)
from gfx.bonus.export.styles import STYLES, WOVEN_STYLES, Layers
from gfx.bonus.export.tints import add_tints
from gfx.geometry import Rect
from mazegen import Maze
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.progress import Progress
from mazegen.walls import Cell


class Artwork(NamedTuple):
    """A maze as a list of shapes.

    Attributes:
        box: The bounding box in units, with the same margin all round.
        tight_box: The same, with no more margin than the signs need.
        shapes: The shapes, from bottom to top. Their lines may be generators,
            so they can be read only once.
        wall: The thickness of the walls, in units.
    """

    box: Rect
    tight_box: Rect
    shapes: list[Shape]
    wall: float


def draw(page: Page, options: ExportOptions, progress: Progress,
         millimetres: float = inf) -> Artwork:
    """Return a drawing of a maze for printing, in the style of the options.

    If a page will show the maze only some ``millimetres`` wide, its arrows
    grow and its marks get halos. ``progress`` follows the walls.
    """
    maze, bounds = page.printed_maze, _bounds(page.maze)
    if maze.geometry.has_bridges:
        name = options.style or "paths"
        style = WOVEN_STYLES[name]
    else:
        name = options.style or "lines"
        style = STYLES[name]
    extent = max(bounds.size)
    wall = 2 * (options.wall_percent or style.wall_percent) / 100
    start, finish = (Clipart(source, options.black) if source else None
                     for source in (options.start, options.finish))
    sizes = signs.Sizes(
        wall, room=style.corridor(wall) / 2,
        least_mark=1.5 * extent / millimetres,
        arrow=max(1 if start or finish else 2, extent // 24,
                  4 * extent / millimetres),
        picture=max(2.4, extent / 7.5))
    ends, gaps = signs.draw(page, (start, finish), sizes)
    if name == "lines" and maze.tiling == SQUARE:
        pattern, path, walls = straight.draw(maze, wall, gaps, progress)
        layers = Layers([pattern], [], [path], [walls])
    else:
        layers = style.draw(maze, wall, gaps + _tunnel_gaps(maze))
    if layers.below:
        _add_clearings(maze, layers, ends, wall)
    add_tints(maze, layers, style.corridor(wall))
    # A halo lies under the walls, so that it hides none of them.
    halos = [shape for shape in ends if shape.name.endswith("halo")]
    shapes = [*layers.ground, *halos, *layers.below]
    if options.show_path:
        shapes += layers.path
    shapes += [shape for shape in ends if shape not in halos]
    shapes += layers.above
    tight = _around(bounds, ends)
    above = bounds.top - tight.top
    margin = max(bounds.left - tight.left, above,
                 tight.height - bounds.height - above)
    if start or finish:
        margin += 1
    margin = max(margin, int(sizes.arrow) + 2 if gaps else 1)
    return Artwork(bounds.inset(-margin), tight,
                   list(map(_in_grey, shapes)) if options.black else shapes,
                   wall)


def _tunnel_gaps(maze: Maze) -> list[Gap]:
    """Return the gaps on the left and the right of each tunnel's row."""
    return [gap for y in maze.tunnels for x in (0, maze.width - 1)
            for gap in gaps_of(maze, (x, y))
            if not gap.outward.imag and not gap.is_at_hole]


def _add_clearings(maze: Maze, layers: Layers, ends: list[Shape],
                   wall: float) -> None:
    """Widen a narrow corridor to a circle, where a picture stands in it."""
    places = {complex(shape.x, shape.y) for shape in ends
              if isinstance(shape, PlacedClipart)}
    for cell in filter(None, (maze.entry, maze.exit)):
        if (centre := centre_of(maze, cell)) in places:
            clearing = Disc("", WHITE, centre.real, centre.imag,
                            signs.clearing_radius(maze, cell, wall) + 0.03)
            name = "clearing-%d-%d" % cell
            layers.below.append(clearing._replace(name=name))
            layers.below.insert(0, clearing._replace(
                name=f"{name}-wall", colour=INK,
                radius=clearing.radius + min(wall, 0.6)))


def _in_grey(shape: Shape) -> Shape:
    """Return a shape in the grey that is as bright as its colour."""
    if isinstance(shape, PlacedClipart):
        return shape
    return shape._replace(colour=(grey_of(shape.colour),) * 3)


def _bounds(maze: Maze) -> Rect:
    """Return the bounding box, in units, of the cells inside the mask."""
    tiling, outside = maze.geometry, maze.outside or bytes(len(maze.walls))
    if tiling.is_curved:  # Each ring adds two units on either side.
        return Rect(0, 0, 4 * len(tiling.rows), 4 * len(tiling.rows))
    cells: list[Cell] = []  # None reaches farther than the ends of the rows.
    for y, length in enumerate(tiling.rows):
        start = tiling.index((0, y))
        if 0 in (row := outside[start:start + length]):
            cells += (row.index(0), y), (row.rindex(0), y)
    xs, ys = zip(*((round(2 * corner.real, 3), round(2 * corner.imag, 3))
                   for cell in cells for corner in tiling.corners(cell)))
    left, top = floor(min(xs)), floor(min(ys))
    return Rect(left, top, ceil(max(xs)) - left, ceil(max(ys)) - top)


def _around(bounds: Rect, shapes: list[Shape]) -> Rect:
    """Return a box around a maze and its signs, as wide on either side."""
    beside = above = below = 1
    for box in map(box_of, shapes):
        beside = max(beside, ceil(bounds.left - box.left),
                     ceil(box.right - bounds.left - bounds.width))
        above = max(above, ceil(bounds.top - box.top))
        below = max(below, ceil(box.bottom - bounds.top - bounds.height))
    return Rect(bounds.left - beside, bounds.top - above,
                bounds.width + 2 * beside, above + bounds.height + below)
