"""The changes that a user can make to a maze: other ends, or other walls."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from mazegen import Cell, Maze
from mazegen.bonus.graphs.editing import Wall, with_walls


class MoveEnds(NamedTuple):
    """An edit that gives a maze another entry and exit."""

    entry: Cell | None
    exit: Cell | None

    def applied_to(self, maze: Maze) -> Maze:
        """Return the edited maze. Its path still has to be found again."""
        return replace(maze, entry=self.entry, exit=self.exit)


class Stroke(NamedTuple):
    """An edit that opens some walls, or closes them."""

    walls: tuple[Wall, ...]
    closed: bool

    def applied_to(self, maze: Maze) -> Maze:
        """Return the edited maze. Its path still has to be found again."""
        return with_walls(maze, self.walls, self.closed)


Edit = MoveEnds | Stroke


def edited(maze: Maze, edits: Sequence[Edit]) -> Maze:
    """Apply some edits to a maze. Its path still has to be found again."""
    for edit in edits:
        maze = edit.applied_to(maze)
    return maze
