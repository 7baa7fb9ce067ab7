"""What makes a maze perfect, and what makes it a board, in every tiling.

A perfect maze has no loop. A board has at least two independent loops and no
dead end. The generator and the checker both take these rules from here.
"""

from mazegen.braid import FEWEST_LOOPS
from mazegen.errors import MazeError


def count_loops(cells: int, passages: int) -> int:
    """Return the independent loops of a maze that is all in one piece.

    It takes ``cells - 1`` passages to join the cells. Each further passage
    closes one more loop.
    """
    return passages - (cells - 1)


def loops_lacking(loops: int) -> int:
    """Return how many more loops a maze needs before it can be a board."""
    return max(0, FEWEST_LOOPS - loops)


def is_dead_end(passages: int, neighbours: int) -> bool:
    """Tell whether a cell is a dead end that a board must not have.

    A cell with only one usable neighbour is allowed, because opening a wall
    cannot help it.
    """
    return passages == 1 and neighbours > 1


def kind_of(loops: int, dead_ends: int) -> str:
    """Return "perfect", "board" or "other" for a maze that is in one piece."""
    if loops == 0:
        return "perfect"
    if loops_lacking(loops) or dead_ends:
        return "other"
    return "board"


def too_small_for_a_board(width: int, height: int, where: str) -> MazeError:
    """Return the error for a maze that has no room for a board's loops.

    ``where`` says what takes up the room, such as " inside its mask".
    """
    return MazeError(f"a {width}x{height} maze is too small for a board's two "
                     f"loops{where}: it can only be perfect", "perfect")
