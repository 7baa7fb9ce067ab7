"""What some keys need of a maze."""

from mazegen import TILINGS, Cell, Maze, MazeError
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.walls import CLOSED


def require_end(maze: Maze, end: str, purpose: str) -> Cell:
    """Return the "entry" or "exit" cell; raise if the maze has none."""
    cell: Cell | None = getattr(maze, end)
    if cell is None:
        raise MazeError(f"this file has no {end} {purpose}")
    return cell


def require_squares(maze: Maze, purpose: str) -> None:
    """Raise ``MazeError`` unless the cells are plain squares."""
    if maze.tiling != SQUARE:
        presses = len(TILINGS) - TILINGS.index(maze.tiling)
        times = "once" if presses == 1 else f"{presses} times"
        raise MazeError(f"{purpose} needs square cells: press X {times}")


def has_loops(maze: Maze) -> bool:
    """Tell whether a maze has more passages than a tree of its cells."""
    if maze.tiling != SQUARE:
        return len(maze.edges()) >= len(maze.cells())
    walls = maze.squares.barriers
    openings = sum((4 - bits.bit_count()) * walls.count(bits)
                   for bits in range(CLOSED))
    return openings // 2 >= len(walls) - walls.count(CLOSED) > 0
