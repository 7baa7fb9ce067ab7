"""The openings at a printed maze's ends, and the free room outside them.

A point is a complex number ``x + y * 1j``. A tiling measures in cells, and a
drawing has two units for each cell, so a tiling's points are doubled here.
"""

from collections.abc import Iterable, Iterator
from math import ceil
from typing import NamedTuple

from gfx.bonus.tilings.curves import along
from mazegen import Cell, Maze
from mazegen.bonus.ends.end_words import FACING
from mazegen.bonus.masks.regions import BEYOND_EDGE, IN_HOLE
from mazegen.bonus.parameters.parameters import End
from mazegen.bonus.tilings.end_cells import outward_sides


class Gap(NamedTuple):
    """An opening in the outer wall, or in the wall around a hole.

    Attributes:
        cell: The cell behind it.
        side: The number of that cell's side.
        door: The middle of the opening, in units.
        outward: The direction away from the maze, with length 1.
        is_at_hole: Whether it opens into a hole in the mask.
    """

    cell: Cell
    side: int
    door: complex
    outward: complex
    is_at_hole: bool


def centre_of(maze: Maze, cell: Cell) -> complex:
    """Return the centre of a cell, in units."""
    return 2 * maze.geometry.centre(cell)


def doors_of(maze: Maze, cell: Cell) -> list[complex]:
    """Return the middle of each of a cell's sides, which may be arcs."""
    return [2 * along(start, end, maze.geometry.turn(start, end), 0.5)
            for start, end in maze.geometry.side_ends(cell)]


def gaps_of(maze: Maze, cell: Cell) -> list[Gap]:
    """Return the gaps that a cell could have, at the edge or at a hole."""
    tiling, gaps = maze.geometry, []
    doors = doors_of(maze, cell)
    for place in BEYOND_EDGE, IN_HOLE:
        for side, outward in outward_sides(tiling, maze.outside,
                                           maze.index_of(cell), place).items():
            gaps.append(Gap(cell, side, doors[side], outward,
                            is_at_hole=place == IN_HOLE))
    return gaps


def best_gap(maze: Maze, cell: Cell, end: End, wanted: float) -> Gap | None:
    """Choose the side that was asked for, or else the one with most room."""
    def merit(gap: Gap) -> tuple[float, ...]:
        side, (x, y) = FACING.get(end), (gap.outward.real, gap.outward.imag)
        asked = side.dx * x + side.dy * y if side else 0
        # An end in the centre prefers a hole, and any other the edge. Among
        # equals, north comes first, and then south, west and east.
        return (gap.is_at_hole == (end == "centre"), round(asked, 3),
                room_outside(maze, gap, wanted), round(abs(y), 3),
                round(-y, 3), -x)

    return max(gaps_of(maze, cell), key=merit, default=None)


def room_outside(maze: Maze, gap: Gap, wanted: float) -> int:
    """Return the free length outside a gap, counted only as far as wanted."""
    # An arrow has some width, so look to its left and its right too.
    steps = [complex(depth, aside) for depth in range(1, ceil(wanted) + 1)
             for aside in (-0.7, 0, 0.7)]
    points = (gap.door + gap.outward * step for step in steps)
    for step, is_taken in zip(steps, in_maze(maze, gap.cell, points)):
        if is_taken:
            return int(step.real) - 1
    return ceil(wanted)


def in_maze(maze: Maze, cell: Cell,
            points: Iterable[complex]) -> Iterator[bool]:
    """Tell for each point whether it lies in a cell of the maze.

    The search for each point's cell starts where the last one ended, so this
    is quick if the points follow a line that starts near ``cell``.
    """
    tiling, outside = maze.geometry, maze.outside
    for point in points:
        if tiling.is_curved:  # It is a disc, whose rings are two units wide.
            radius = 2 * len(tiling.rows)
            yield abs(point - complex(radius, radius)) <= radius
            continue
        cell = tiling.nearest(point / 2, cell)
        # A point is in a cell if it is on the inner side of all its sides.
        yield not (outside and outside[tiling.index(cell)]) and all(
            ((point / 2 - start) / (end - start)).imag > -1e-6
            for start, end in tiling.side_ends(cell))
