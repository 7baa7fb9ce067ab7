"""Writing the maze file: rows of hex digits, then the ends and the path."""

from mazegen.maze import Maze
from mazegen.walls import label

_TO_DIGIT = bytes.maketrans(bytes(range(16)), b"0123456789abcdef")


def render(maze: Maze) -> str:
    """Return the text of a maze file.

    Args:
        maze: Any maze, generated or read.
    """
    width, entry, exit = maze.width, maze.entry, maze.exit
    digits = maze.walls.translate(_TO_DIGIT).decode()
    lines = [digits[start:start + width]
             for start in range(0, len(digits), width)]
    if entry or exit or maze.solution:
        lines += ["", *(label(end) if end else "?,?"
                        for end in (entry, exit))]
    if maze.solution:
        lines.append(maze.solution)
    return "\n".join(lines) + "\n"
