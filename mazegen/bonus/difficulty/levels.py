"""The levels of difficulty that can be asked for."""

from mazegen.arguments import wrong
from mazegen.errors import MazeError

LEVELS = "easy", "medium", "hard", "tricky"
MOST_CELLS = 250_000


def as_level(value: object, cells: int) -> str | None:
    """Check the ``difficulty`` argument and return it in lower case.

    Raises:
        MazeError: The value is not a level or None, or the maze has too many
            cells to be generated dozens of times.
    """
    if value is None:
        return None
    if not (isinstance(value, str) and value.lower() in LEVELS):
        raise wrong("difficulty", "easy, medium, hard, tricky or None", value)
    if cells > MOST_CELLS:
        raise MazeError(f"a difficulty takes some 45 mazes to find, so it is "
                        f"only for up to {MOST_CELLS:,} cells", "difficulty")
    return value.lower()
