"""Patterns: pictures in closed cells, and where in a maze they go."""

import heapq
from collections.abc import Collection, Iterator
from typing import NamedTuple

from mazegen.arguments import wrong
from mazegen.errors import MazeError
from mazegen.layout.picture import Picture, as_picture
from mazegen.walls import Cell

FORTY_TWO: Picture = (
    "#...###",
    "#.....#",
    "###.###",
    "..#.#..",
    "..#.###",
)


class Placement(NamedTuple):
    """A picture and the cell of its top left corner."""

    rows: Picture
    left: int
    top: int

    def covers(self, cell: Cell) -> bool:
        """Tell whether the picture closes a cell.

        Args:
            cell: ``(x, y)``.

        Returns:
            Whether it does.
        """
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def surroundings(self) -> Iterator[Cell]:
        """Yield the cells of the picture's box and of the ring around it."""
        for y in range(self.top - 1, self.top + len(self.rows) + 1):
            for x in range(self.left - 1, self.left + len(self.rows[0]) + 1):
                yield x, y


def as_pattern(value: object) -> Picture | None:
    """Return the picture that ``pattern=`` names or draws.

    Args:
        value: What the caller gave.

    Raises:
        MazeError: It does neither.
    """
    if value is None:
        return None
    if isinstance(value, str) and value == "42":
        return FORTY_TWO
    if picture := as_picture(value, "pattern"):
        return picture
    raise wrong("pattern", '"42", None, or rows of # and .', value)


def left_out_note(picture: Picture) -> str:
    """Return what to tell a user whose maze is too small for a picture.

    Args:
        picture: The pattern's rows.
    """
    name = "42 pattern" if picture == FORTY_TWO else "pattern"
    width, height = _room_needed(picture)
    return (f"the {name} needs a maze of {width}x{height} or more, so this "
            "one is made without it")


def _room_needed(picture: Picture) -> tuple[int, int]:
    """Return the smallest maze that leaves a free ring around a picture."""
    return len(picture[0]) + 2, len(picture) + 2


def place(picture: Picture, width: int, height: int,
          keep_open: Collection[Cell]) -> Placement | None:
    """Put a picture as near the centre as it can be; None if it is too big.

    Args:
        picture: The pattern's rows.
        width: The maze's cells in a row.
        height: Its rows.
        keep_open: The cells that it must not cover.

    Returns:
        Where it goes.

    Raises:
        MazeError: Wherever it goes, it covers one of those cells.
    """
    needed_width, needed_height = _room_needed(picture)
    if width < needed_width or height < needed_height:
        return None
    rows = _close_enclosed(picture)
    columns = _offsets(width, len(rows[0]))

    def along_row(rise: int, top: int) -> Iterator[tuple[int, int, int]]:
        return ((rise + run, top, left) for run, left in columns)

    nearest_first = heapq.merge(
        *(along_row(rise, top) for rise, top in _offsets(height, len(rows))))
    for _, top, left in nearest_first:
        placement = Placement(rows, left, top)
        if not any(map(placement.covers, keep_open)):
            return placement
    name = "42" if picture == FORTY_TWO else "picture"
    raise MazeError(
        f"wherever the {name} pattern goes, it covers the entry, the exit or "
        "a board's centre: move them, or make the maze larger", "pattern")


def _offsets(maze_side: int, picture_side: int) -> list[tuple[int, int]]:
    """List (squared distance from the centre, offset), nearest first."""
    centred = maze_side // 2 - picture_side // 2
    return sorted(((offset - centred) ** 2, offset)
                  for offset in range(1, maze_side - picture_side))


def _close_enclosed(picture: Picture) -> Picture:
    """Close the cells that cannot be reached from outside the picture."""
    # Around the picture: a ring to flood from, then one that stops the flood.
    stride = len(picture[0]) + 4
    ring = "." * len(picture[0])
    framed = "".join(f"#.{row}.#" for row in (ring, *picture, ring))
    cells = bytearray(("#" * stride + framed + "#" * stride).encode())
    unknown, outside = b".o"
    frontier = [stride + 1]
    for cell in frontier:
        for neighbour in cell - stride, cell + 1, cell + stride, cell - 1:
            if cells[neighbour] == unknown:
                cells[neighbour] = outside
                frontier.append(neighbour)
    marks = cells.translate(bytes.maketrans(b".o", b"#.")).decode()
    return tuple(marks[start + 2:start + stride - 2]
                 for start in range(2 * stride, len(marks) - 2 * stride,
                                    stride))
