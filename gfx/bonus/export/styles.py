"""The styles in which a maze of any tiling is printed, drawn as curves."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from gfx.bonus.export import svg_walls
from gfx.bonus.export.gaps import Gap
from gfx.bonus.export.shapes import (
    INK, PATH_BLUE, PATTERN_GREY, WHITE, Curves, Rectangles, Shape, in_units,
)
from gfx.bonus.tilings.curves import Curve, rounded
from gfx.bonus.tilings.outline import Outline
from gfx.scene.palette import RGB
from mazegen import Maze
from mazegen.bonus.levels.corners import open_corners

_SHADOW, _STONE, _MEADOW = (176, 178, 184), (234, 236, 240), (214, 236, 205)
_RADIUS = 0.45
"""The radius of a rounded corner, in cells."""


class Layers(NamedTuple):
    """A maze's shapes, between which its path and its signs are drawn.

    The name of each shape of the path starts with "path". Those shapes may
    be a generator, so that they cost nothing if the path is not shown.
    """

    ground: list[Shape]
    below: list[Shape]
    path: Iterable[Shape]
    above: list[Shape]


class Style(NamedTuple):
    """How a style draws, its usual wall, and what that leaves of a corridor.

    ``wall_percent`` is a share of a cell. ``corridor`` takes the wall's width
    and returns the corridor's, both in units.
    """

    draw: Callable[[Maze, float, list[Gap]], Layers]
    wall_percent: int
    corridor: Callable[[float], float]


def _lines(maze: Maze, wall: float, gaps: list[Gap],
           radius: float = 0) -> Layers:
    """Draw the walls, with corners of some radius."""
    outline = Outline(maze)
    pattern = list(map(outline.border, outline.pattern()))

    def walls() -> Iterator[Curve]:
        curves = outline.walls(range(len(maze.walls)), [
            (maze.index_of(gap.cell), gap.side) for gap in gaps])
        if radius:
            curves = rounded(curves, radius, {point for curve in pattern
                                              for point in curve.points})
        yield from in_units(curves)

    svg_paths = None
    if not radius and maze.tiling in svg_walls.BY_TILING:
        svg_paths = svg_walls.BY_TILING[maze.tiling](maze, gaps)
    return Layers([Curves("pattern", PATTERN_GREY, 0, in_units(pattern))], [],
                  [_path(maze, outline, (2 - wall) / 3, radius)],
                  [Curves("walls", INK, wall, walls(), svg_paths=svg_paths)])


def _paths(maze: Maze, wall: float, gaps: list[Gap], radius: float = _RADIUS,
           ground: RGB = _MEADOW) -> Layers:
    """Draw the corridors: first wide and dark, and then narrower and white."""
    outline, tiling = Outline(maze), maze.geometry
    inner = _path_width(wall)
    outer = inner + 2 * min(wall, 0.6)
    middles = outline.corridors([(tiling.centre(gap.cell), gap.door / 2)
                                 for gap in gaps])
    corridors = list(in_units(rounded(middles, radius) if radius
                              else middles))
    used = [cell for cell, steps in enumerate(outline.ways) if steps]
    edge = outline.edge()
    pattern = map(outline.border, outline.pattern())
    bridges = list(outline.bridges)
    path: Iterable[Shape]
    if tiling.has_bridges:
        path = _woven_path(maze, outline, inner, outer, radius)
    else:
        path = [_path(maze, outline, inner / 2, radius)]
    return Layers([
        Curves("meadow", ground, 0, in_units(map(outline.border, used))),
        Curves("verges", ground, 0.5, in_units(map(outline.border, edge))),
        Curves("pattern", PATTERN_GREY, 0, in_units(pattern)),
    ], [
        Curves("walls", INK, outer, corridors),
        Curves("corridors", WHITE, inner, corridors),
        Rectangles("rooms", WHITE, [
            (2 * x - 1, 2 * y - 1, 2, 2)
            for x, y in open_corners(maze.rooms, maze.walls, maze.width)]),
        Curves("gaps", WHITE, outer + 0.04, [
            Curve([gap.door, gap.door + gap.outward * (outer / 2 + 0.02)])
            for gap in gaps], has_round_ends=False),
        _bars(outline, bridges, "shadows", _SHADOW, inner, outer / 2 + 0.3),
        _bars(outline, bridges, "rails", INK, outer, 0.9j),
        _bars(outline, bridges, "bridges", WHITE, inner, 0.95j),
    ], path, [])


def _woven_path(maze: Maze, outline: Outline, inner: float, outer: float,
                radius: float) -> Iterator[Shape]:
    """Yield a weave's solution, with the bridges drawn over it again.

    Among so many lines, only a path that fills its corridor stands out.
    """
    tiling, places = maze.geometry, maze.path()
    cells = list(map(tiling.index, places))
    on_top = [cell for cell in cells if cell in outline.bridges]
    above = [tiling.index(bridge) for bridge
             in map(tiling.bridge_between, places, places[1:]) if bridge]
    # A corridor is not rounded at a junction, so the path must not be either.
    junctions = {outline.centres[cell] for cell in cells
                 if len(outline.ways[cell]) > 2}
    yield _path(maze, outline, inner, radius, junctions)
    yield _bars(outline, above, "path-rails", INK, outer, 0.9j)
    yield _bars(outline, above, "path-bridges", WHITE, inner, 0.95j)
    yield _bars(outline, on_top, "path-above", PATH_BLUE, inner, 1j)


def _bars(outline: Outline, bridges: list[int], name: str, colour: RGB,
          width: float, reach: complex) -> Curves:
    """Draw a line through some bridges, so far to each side of the centre.

    A real ``reach`` follows the way underneath, and an imaginary one the top.
    """
    bars = []
    for cell in bridges:
        half = reach if outline.bridges[cell] == 1 else reach * 1j
        centre = 2 * outline.centres[cell]
        bars.append(Curve([centre - half, centre + half]))
    return Curves(name, colour, width, bars, has_round_ends=False)


def _path_width(wall: float) -> float:
    """Return the width of a white path between outlines of some width."""
    return min(1.12, 1.8 - 2 * min(wall, 0.6))


def _path(maze: Maze, outline: Outline, width: float, radius: float,
          sharp: Collection[complex] = ()) -> Shape:
    """Return the solution, which is only worked out if it is drawn."""
    def curves() -> Iterable[Curve]:
        walk = outline.walk(list(map(maze.index_of, maze.path())), gap=0)
        yield from in_units(rounded(walk, radius, sharp) if radius else walk)

    return Curves("path", PATH_BLUE, width, curves())


STYLES = {
    "lines": Style(_lines, 11, lambda wall: 2 - wall),
    "rounded": Style(partial(_lines, radius=_RADIUS), 18,
                     lambda wall: 2 - wall),
    "paths": Style(_paths, 9, _path_width),
}
WOVEN_STYLES = {
    "lines": Style(partial(_paths, radius=0, ground=_STONE), 9, _path_width),
    "rounded": Style(partial(_paths, ground=_STONE), 12, _path_width),
    "paths": STYLES["paths"],
}
"""A bridge is clear only if each corridor has two walls of its own."""
