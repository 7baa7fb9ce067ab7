"""The "42": a picture in closed cells, and its place in the maze."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from mazegen.errors import MazeError
from mazegen.walls import Cell

Bitmap = tuple[str, ...]
"""The rows of a picture, in which ``#`` marks a closed cell."""

FORTY_TWO: Bitmap = (
    "#...###",
    "#.....#",
    "###.###",
    "..#.#..",
    "..#.###",
)
_IS_FREE = bytes(code != ord("#") for code in range(256))


class Placement(NamedTuple):
    """A picture, and the cell of the maze that has its top left corner."""

    rows: Bitmap
    left: int
    top: int

    def covers(self, cell: Cell) -> bool:
        """Tell whether the picture closes a cell."""
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def close_in(self, free: bytearray, width: int) -> None:
        """Write the picture into ``free``: 0 if a cell is closed, else 1."""
        for y, row in enumerate(self.rows, self.top):
            start = y * width + self.left
            free[start:start + len(row)] = row.encode().translate(_IS_FREE)


def wanted_place(rows: Bitmap, width: int, height: int) -> Placement:
    """Return where a picture goes if nothing is in its way: in the centre."""
    left = width // 2 - len(rows[0]) // 2
    top = height // 2 - len(rows) // 2
    return Placement(rows, left, top)


def place(rows: Bitmap, width: int, height: int,
          keep_open: list[Cell]) -> Placement | None:
    """Return the best place for a picture; None if the maze is too small.

    Raises:
        MazeError: Every place covers a cell of ``keep_open``.
    """
    wanted = wanted_place(rows, width, height)
    lefts = starts(wanted.left, len(rows[0]), width)
    tops = starts(wanted.top, len(rows), height)
    if not (lefts and tops):
        return None
    lefts_by_top = {top: lefts for top in tops}
    best = nearest_place(wanted, lefts_by_top, keep_open)
    if best is None:
        raise always_in_the_way("42")
    return best


def starts(wanted: int, length: int, maze_length: int) -> list[int]:
    """List the columns or rows at which a picture may start, the best first.

    A ring of free cells must go round it, or it could cut the maze in two.
    """
    possible = range(1, maze_length - length)
    return sorted(possible, key=lambda start: abs(start - wanted))


def nearest_place(wanted: Placement, lefts_by_top: Mapping[int, Iterable[int]],
                  keep_open: list[Cell]) -> Placement | None:
    """Return the nearest place that covers no cell of ``keep_open``.

    The tops, and the lefts of each top, must come with the nearest first.
    """
    best = None  # This will be the squared distance, the top and the left.
    for top, lefts in lefts_by_top.items():
        if best and (top - wanted.top) ** 2 > best[0]:
            break  # This row, and every later one, is farther than the best.
        for left in lefts:
            placement = Placement(wanted.rows, left, top)
            if not any(placement.covers(cell) for cell in keep_open):
                distance = (left - wanted.left) ** 2 + (top - wanted.top) ** 2
                if best is None or (distance, top, left) < best:
                    best = distance, top, left
                break  # The rest of this row is no nearer.
    if best is None:
        return None
    _, top, left = best
    return Placement(wanted.rows, left, top)


def room_for(rows: Bitmap) -> tuple[int, int]:
    """Return the size of the smallest maze that a picture fits in."""
    return len(rows[0]) + 2, len(rows) + 2


def no_room_note(name: str, rows: Bitmap) -> str:
    """Return the message that says a maze has no room for its pattern."""
    width, height = room_for(rows)
    return (f"the {name} needs a maze of {width}x{height} or more, so this "
            "one is made without it")


def always_in_the_way(name: str) -> MazeError:
    """Return the error for a pattern that fits, but has no free place."""
    return MazeError(
        f"wherever the {name} pattern goes, it covers the entry, the exit or "
        "a board's centre: move them, or make the maze larger", "pattern")
