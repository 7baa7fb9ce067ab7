"""Settling a file's faults, so that what shows the maze meets none."""

from dataclasses import replace

from mazegen.bfs import shortest_path
from mazegen.maze import Maze
from mazegen.progress import Progress, ignore


def drawable(maze: Maze) -> Maze:
    """Return a maze without ends outside its grid, or steps through walls.

    Args:
        maze: Any maze, generated or read.
    """
    entry, exit = (end if end and end in maze else None
                   for end in (maze.entry, maze.exit))
    return replace(maze, entry=entry, exit=exit,
                   solution=maze.walkable_solution)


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
