"""Patterns: pictures in closed cells, and where in a maze they go."""

import heapq
import re
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE, Cell

Picture = tuple[str, ...]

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
        """Tell whether the picture closes a cell."""
        x, y = cell[0] - self.left, cell[1] - self.top
        return (0 <= y < len(self.rows) and 0 <= x < len(self.rows[0])
                and self.rows[y][x] == "#")

    def surroundings(self) -> Iterator[Cell]:
        """Yield the cells of the picture's box and of the ring around it."""
        for y in range(self.top - 1, self.top + len(self.rows) + 1):
            for x in range(self.left - 1, self.left + len(self.rows[0]) + 1):
                yield x, y


def parse_picture(lines: Iterable[str], name: str = "pattern") -> Picture:
    """Return the picture in rows of ``#`` and ``.``, less blank lines."""
    rows: list[str] = []
    for number, line in enumerate(lines, 1):
        row = line.strip()
        if not row:
            continue
        # Indentation of its own would shift a row without anyone seeing it.
        indent = line[:line.index(row)]
        if not rows:
            first_indent = indent
        stray = re.search(r"[^#.]", row)
        if stray:
            fault = (f"column {len(indent) + stray.start() + 1} is "
                     f"{quoted(stray[0])}, but a pattern is made of # and .")
        elif rows and len(row) != len(rows[0]):
            fault = (f"this row has {len(row)} cells, but the first has "
                     f"{len(rows[0])}")
        elif indent != first_indent:
            fault = "this row is not indented like the first"
        elif max(len(row), len(rows) + 1) > MAX_SIDE:
            fault = f"a pattern has at most {MAX_SIDE} cells a side"
        else:
            rows.append(row)
            continue
        raise MazeError(f"{name}, line {number}: {fault}", "pattern")
    if not any("#" in row for row in rows):
        raise MazeError(f"{name}: there is no # in the picture", "pattern")
    return tuple(rows)


def room_needed(picture: Picture) -> tuple[int, int]:
    """Return the smallest maze that leaves a free ring around a picture."""
    return len(picture[0]) + 2, len(picture) + 2


def place(picture: Picture, width: int, height: int,
          keep_open: Collection[Cell]) -> Placement | None:
    """Put a picture as near the centre as it can be; None if it is too big."""
    needed_width, needed_height = room_needed(picture)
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
