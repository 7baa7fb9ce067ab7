"""What the status line says about a maze, and what the keys need of it."""

from gfx.controller.document import Document
from mazegen import TILINGS, Cell, Maze, MazeError
from mazegen.bonus.mud.costs import MUD_COST
from mazegen.floor_plan import SQUARE
from mazegen.walls import CLOSED


def facts_of(document: Document) -> list[str]:
    """List what the status line says about any maze."""
    maze, spec = document.maze, document.spec
    size = maze.geometry.size_in_words
    facts = [size if maze.tiling == SQUARE else f"{size}, {maze.tiling}"]
    if not spec:
        facts.append("edited" if document.verdict else "loaded file")
    elif spec.arcade:
        facts += ["arcade board", f"seed {spec.seed}"]
    else:
        facts += [spec.algorithm, "perfect" if spec.perfect else "board",
                  f"seed {spec.seed}"]
    facts.append(f"path {len(maze.letters)}" if maze.letters else "no path")
    if maze.mud_plane:
        facts.append(f"mud costs {MUD_COST}")
    return facts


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
