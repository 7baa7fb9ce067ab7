"""Settling a file's faults, so that what shows the maze meets none."""

from dataclasses import replace

from mazegen.layout import regions
from mazegen.maze import Maze
from mazegen.paths import shortest_path
from mazegen.progress import Progress, ignore
from mazegen.walls import BEYOND_EDGE, CLOSED, IS_CLOSED


def drawable(maze: Maze) -> Maze:
    """Return a maze without ends outside its grid, or steps through walls.

    Args:
        maze: Any maze, generated or read.
    """
    entry, exit = (end if end and end in maze else None
                   for end in (maze.entry, maze.exit))
    return replace(maze, entry=entry, exit=exit,
                   solution=maze.walkable_solution)


def outlined(maze: Maze) -> Maze:
    """Return a file's maze with the outline that it seems to have had.

    A file does not say that it had a mask, but no pattern closes a corner.

    Args:
        maze: One with no problems.
    """
    width, size = maze.width, len(maze.walls)
    corners = 0, width - 1, size - width, size - 1
    if all(maze.walls[corner] != CLOSED for corner in corners):
        return maze
    closed = maze.walls.translate(IS_CLOSED)
    outside = bytearray(closed.replace(b"\1", bytes([BEYOND_EDGE])))
    regions.fill(outside, regions.enclosed(closed, width), 0)
    return replace(maze, outside=bytes(outside))


def solved(maze: Maze, progress: Progress = ignore) -> Maze:
    """Return a maze with a shortest path; with none, if there is no way.

    Args:
        maze: Any maze, generated or read.
        progress: Is told the share done.
    """
    ends = [maze.index_of(end) for end in (maze.entry, maze.exit)
            if end and end in maze]
    letters = len(ends) == 2 and shortest_path(
        maze.barriers, maze.width, ends[0], ends[1], progress)
    return replace(maze, solution=letters or "")
