"""The line that leads a player to the exit from wherever the player is."""

from dataclasses import replace

from gfx.bonus.scene.layers import Line
from gfx.bonus.scene.palette import Tile
from mazegen import Cell
from mazegen.bonus.library.maze import Maze
from mazegen.progress import Progress
from mazegen.walls import SIDES

_MOST_STEPS = 400


class Guide:
    """The distance from every cell to the exit, and a line that follows it."""

    def __init__(self, maze: Maze, exit: Cell, progress: Progress) -> None:
        """Measure the distances, which takes a while in a large maze."""
        self._maze = maze
        # Like the maze's own path, this line does not use tunnels.
        self._distances = replace(maze, tunnels=()).distances(exit, progress)
        self._line = Line((maze.width, maze.height), Tile.PATH, exit)
        self._letters = ""

    def line_from(self, cell: Cell) -> Line:
        """Return the start of the path from a cell to the exit."""
        self._line.retract(self._letters)
        self._line.jump(cell)
        self._letters = self._first_steps(cell)
        self._line.extend(self._letters)
        return self._line

    def _first_steps(self, cell: Cell) -> str:
        """Step to a nearer neighbour again and again; return the letters."""
        maze, distances, letters = self._maze, self._distances, ""
        moves = [(side.wall, side.step(maze.width), side.letter)
                 for side in SIDES]
        index = maze.index_of(cell)
        for _ in range(min(distances[index], _MOST_STEPS)):
            for wall, step, letter in moves:
                if not maze.squares.barriers[index] & wall and (
                        distances[index + step] < distances[index]):
                    index, letters = index + step, letters + letter
                    break
        return letters
