"""Play mode: a walk through the maze, as a plain value."""

from typing import NamedTuple

from mazegen import Cell, Maze, MazeError


class Walk(NamedTuple):
    """The cells that the player has stood on, in order."""

    maze: Maze
    trail: tuple[Cell, ...]

    @classmethod
    def from_entry(cls, maze: Maze) -> "Walk":
        """Return the walk of a player who has not moved yet."""
        if not maze.entry:
            raise MazeError("this file has no entry to start from")
        return cls(maze, (maze.entry,))

    @property
    def player(self) -> Cell:
        """Where the player stands."""
        return self.trail[-1]

    @property
    def finished(self) -> bool:
        """Whether the player has reached the exit."""
        return self.player == self.maze.exit

    def stepped(self, dx: int, dy: int) -> "Walk":
        """Take a step, unless a wall is in the way or the walk is over."""
        target = self.player[0] + dx, self.player[1] + dy
        if self.finished or target not in self.maze.neighbours(self.player):
            return self
        return Walk(self.maze, (*self.trail, target))

    def describe(self, shortest: int | None) -> str:
        """Return the status line's words for this walk."""
        steps = len(self.trail) - 1
        taken = f"{steps} step{'' if steps == 1 else 's'}"
        if self.finished:
            return f"out in {taken}; the shortest path takes {shortest}"
        return taken if steps else "walk with the arrows; P stops"
