"""Play: a walk through the maze."""

from gfx.scene.board import Board
from gfx.scene.layers import Line
from gfx.scene.palette import Tile
from mazegen import SIDES, MazeError


class Walk:
    """Where the player is, and has been."""

    def __init__(self, board: Board) -> None:
        """Put a player at the entry.

        Args:
            board: The maze's board.

        Raises:
            MazeError: The maze has no entry.
        """
        if not board.maze.entry:
            raise MazeError("this file has no entry to start from")
        self._maze = board.maze
        self.cell = board.maze.entry
        self.steps = 0
        self.trail = Line(board, Tile.TRAIL, self.cell)

    @property
    def finished(self) -> bool:
        """Whether the player has reached the exit."""
        return self.cell == self._maze.exit

    def step(self, dx: int, dy: int) -> None:
        """Take a step, unless a wall is in the way or the walk is over.

        Args:
            dx: 1 for east, -1 for west, or 0.
            dy: 1 for south, -1 for north, or 0.
        """
        target = self.cell[0] + dx, self.cell[1] + dy
        if not self.finished and target in self._maze.neighbours(self.cell):
            self.cell = target
            self.steps += 1
            self.trail.extend(side.letter for side in SIDES
                              if (side.dx, side.dy) == (dx, dy))

    def describe(self, shortest: int | None) -> str:
        """Return the status line's words for this walk.

        Args:
            shortest: The steps of a shortest path; None if there is no way.
        """
        taken = f"{self.steps} step{'' if self.steps == 1 else 's'}"
        if self.finished:
            return f"out in {taken}; the shortest path takes {shortest}"
        return taken if self.steps else "walk with the arrows; P stops"
