"""What showing another tiling needs, which is checked before it is loaded."""

from mazegen import Maze
from mazegen.bonus.extras import require


def require_pillow(maze: Maze) -> None:
    """Raise ``MazeError`` if Pillow, which draws these mazes, is missing."""
    require("image", f"showing a {maze.tiling} maze")
