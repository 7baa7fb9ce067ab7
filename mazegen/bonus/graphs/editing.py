"""Changing the walls of a maze, and finding its solution again."""

from collections.abc import Iterable
from dataclasses import replace
from typing import TypeVar

from mazegen import arguments
from mazegen.errors import MazeError
from mazegen.maze import Maze
from mazegen.progress import Progress, ignore
from mazegen.walls import Cell, label

SomeMaze = TypeVar("SomeMaze", bound=Maze)


def with_walls(maze: SomeMaze, walls: Iterable[tuple[Cell, str | int]],
               closed: bool) -> SomeMaze:
    """Return a square maze with some walls changed, and no solution yet.

    Raises:
        MazeError: An argument is wrong, or it would open the border.
    """
    bits, closed = bytearray(maze.walls), arguments.flag("closed", closed)
    for cell, direction in walls:
        side = arguments.direction("side", direction)
        index = maze.index_of(cell)
        halves = [(index, side.wall)]
        if maze.squares.is_inner_wall(cell, direction):
            halves.append((index + side.step(maze.width), side.opposite))
        elif not closed:
            raise MazeError(f"the {side.name} side of {label(cell)} is on the "
                            "border, which stays closed", "side")
        for index, bit in halves:
            if closed:
                bits[index] |= bit
            else:
                bits[index] &= ~bit
    return replace(maze, walls=type(maze.walls)(bits), letters="", seed=None,
                   algorithm=None, perfect=None, file_problems=())


def with_shortest_path(maze: SomeMaze,
                       progress: Progress = ignore) -> SomeMaze:
    """Return a maze with its solution found again; empty if there is none."""
    entry, exit = maze.entry, maze.exit
    if not (entry and exit and entry in maze and exit in maze):
        return replace(maze, letters="")
    return replace(maze, letters=maze.graph.solve(entry, exit, progress))
