"""Changing the walls of a maze, and finding its solution again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from mazegen.bonus import arguments, planes
from mazegen.bonus.library.floor_plan import FloorPlan
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.errors import MazeError, quoted
from mazegen.progress import Progress, ignore
from mazegen.walls import SIDES, Cell, label

SomeMaze = TypeVar("SomeMaze", bound=FloorPlan)
Wall = tuple[Cell, Cell]
"""A wall is named by the cells on its two sides."""


def with_wall(maze: SomeMaze, cell: Cell, side: object,
              closed: bool) -> SomeMaze:
    """Check the arguments of ``Maze.with_wall``, and return its result."""
    cell = maze.graph.checked("cell", cell)
    arguments.flag("closed", closed)
    neighbours = maze.geometry.neighbours(cell)[:len(maze.corners(cell))]
    if isinstance(side, (tuple, list)):
        other = arguments.pair("side", side)
        if other not in neighbours:
            raise MazeError(f"the cells {label(cell)} and {quoted(other[0])},"
                            f"{quoted(other[1])} have no wall between them",
                            "side")
    elif maze.tiling == SQUARE:
        other = neighbours[SIDES.index(arguments.direction("side", side))]
    else:
        raise MazeError(f"the side {quoted(side)} needs square cells: in a "
                        f"{maze.tiling} maze, give the neighbouring cell",
                        "side")
    reason = maze.graph.why_fixed(cell, other)
    # It does no harm to close a wall that is closed already.
    if reason and (not closed or other in maze.neighbours(cell)):
        raise MazeError(f"the wall between {label(cell)} and {label(other)} "
                        f"cannot change: {reason}", "side")
    return with_shortest_path(with_walls(maze, [(cell, other)], closed))


def with_walls(maze: SomeMaze, walls: Iterable[Wall],
               closed: bool) -> SomeMaze:
    """Return a maze with some walls changed, and with no solution yet."""
    bits = bytearray(maze.walls)
    for wall in walls:
        for cell, other in wall, wall[::-1]:
            if cell not in maze:
                continue
            bit = 1 << maze.geometry.neighbours(cell).index(other)
            if closed:
                bits[maze.index_of(cell)] |= bit
            else:
                bits[maze.index_of(cell)] &= ~bit
    maze = replace(maze, walls=type(maze.walls)(bits), letters="", seed=None,
                   algorithm=None, perfect=None, file_problems=())
    if maze.mud_plane:  # A cell that is now closed loses its mud.
        maze = replace(maze, mud_plane=planes.both([maze.mud_plane,
                                                    maze.graph.open_cells()]))
    return maze


def with_shortest_path(maze: SomeMaze,
                       progress: Progress = ignore) -> SomeMaze:
    """Return a maze with its solution found again; empty if there is none."""
    entry, exit = maze.entry, maze.exit
    if not (entry and exit and entry in maze and exit in maze):
        return replace(maze, letters="")
    return replace(maze, letters=maze.graph.solve(entry, exit, progress))
