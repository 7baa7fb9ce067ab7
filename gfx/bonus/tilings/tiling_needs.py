"""What showing another tiling needs, which is checked before it is loaded."""

from mazegen import Maze
from mazegen.bonus.extras import require

LEAST_PITCH = 6
"""The fewest pixels from one cell to the next that show every wall clearly."""


def require_pillow(maze: Maze) -> None:
    """Raise ``MazeError`` if Pillow, which draws these mazes, is missing."""
    require("image", f"showing a {maze.tiling} maze")
