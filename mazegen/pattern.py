"""The "42": a picture in closed cells, and its position in the maze."""

from typing import NamedTuple

from mazegen import planes
from mazegen.errors import MazeError
from mazegen.walls import Cell

Bitmap = tuple[str, ...]
"""The rows of a picture, which is drawn in ``#`` and ``.``."""

Pattern = str | Bitmap
"""``text:WORDS``, or a picture in which ``#`` marks the closed cells."""

FORTY_TWO: Bitmap = (
    "#...###",
    "#.....#",
    "###.###",
    "..#.#..",
    "..#.###",
)
_IS_FREE = planes.table(lambda code: code != ord("#"))


class Placement(NamedTuple):
    """A picture, and the position of its top left corner in the maze."""

    rows: Bitmap
    left: int
    top: int

    def covers(self, cell: Cell) -> bool:
        """Tell whether the picture closes a cell."""
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def close_in(self, free: bytearray, width: int) -> None:
        """Set the picture's closed cells to 0 in ``free``.

        ``free`` has 1 for each free cell of the maze. The picture's whole
        bounding box is overwritten, so all its cells must be free beforehand.
        """
        for y, row in enumerate(self.rows, self.top):
            start = y * width + self.left
            free[start:start + len(row)] = row.encode().translate(_IS_FREE)


def room_for(rows: Bitmap) -> tuple[int, int]:
    """Return the size of the smallest maze that a picture fits in.

    A ring of free cells must go round it, or it could cut the maze in two.
    """
    return len(rows[0]) + 2, len(rows) + 2


def place(rows: Bitmap, width: int, height: int,
          keep_open: list[Cell]) -> Placement:
    """Place a picture as near to the centre as it can be, in a maze it fits.

    Raises:
        MazeError: Every position covers a cell of ``keep_open``.
    """
    centred = Placement(rows, width // 2 - len(rows[0]) // 2,
                        height // 2 - len(rows) // 2)
    if not any(centred.covers(cell) for cell in keep_open):
        return centred

    # The centre is taken, so try the positions round it, the nearest first.
    positions = []
    for top in _starts(centred.top, len(rows), height, len(keep_open)):
        for left in _starts(centred.left, len(rows[0]), width, len(keep_open)):
            distance = (left - centred.left) ** 2 + (top - centred.top) ** 2
            positions.append((distance, top, left))
    for _, top, left in sorted(positions):
        placement = Placement(rows, left, top)
        if not any(placement.covers(cell) for cell in keep_open):
            return placement
    raise always_in_the_way("42")


def _starts(centred: int, length: int, maze_length: int,
            obstacles: int) -> range:
    """Return the columns, or the rows, at which a picture might start.

    To get past one obstacle, a picture moves by its own length at most.
    """
    farthest = obstacles * length
    return range(max(1, centred - farthest),
                 min(maze_length - length, centred + farthest + 1))


def no_room_note(name: str, need: str) -> str:
    """Return the message that says a maze has no room for its pattern."""
    return f"the {name} needs {need}, so this one is made without it"


def always_in_the_way(name: str) -> MazeError:
    """Return the error for a pattern that fits, but has no free position."""
    return MazeError(
        f"wherever the {name} pattern goes, it covers the entry, the exit or "
        "a board's centre: move them, or make the maze larger", "pattern")
