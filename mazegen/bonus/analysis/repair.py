"""Repairing a maze from a file, so that drawing code meets no faults."""

from dataclasses import replace

from mazegen.bonus.graphs.editing import SomeMaze
from mazegen.bonus.graphs.wall_planes import IS_CLOSED, agreed_walls
from mazegen.bonus.masks import regions
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.walls import CLOSED


def drawable(maze: SomeMaze) -> SomeMaze:
    """Return a copy of a maze that is safe to draw.

    An entry or exit outside the grid becomes None. The solution is cut off
    before its first step that cannot be taken.
    """
    entry, exit = (end if end and end in maze else None
                   for end in (maze.entry, maze.exit))
    return replace(maze, entry=entry, exit=exit,
                   letters=maze.walkable_solution)


def outlined(maze: SomeMaze) -> SomeMaze:
    """Return a maze from a file, with a guess at the mask that it had.

    A file does not record a mask. But a pattern never closes a corner cell, so
    a closed corner means that there was a mask. The closed cells that connect
    to the border are then marked as outside the maze.

    Args:
        maze: A maze in which ``analyse`` finds no problems.
    """
    width, size = maze.width, len(maze.walls)
    corners = 0, width - 1, size - width, size - 1
    if maze.outside or maze.tiling != SQUARE or all(
            maze.walls[corner] != CLOSED for corner in corners):
        return maze
    only_blocks = maze.walls.translate(IS_CLOSED).replace(b"\1", b"\x0f")
    if agreed_walls(only_blocks, width) == maze.walls:
        return maze  # In a maze of blocks, the closed cells are its walls.
    return replace(maze, outside=regions.beyond_edge(maze.walls, width))
