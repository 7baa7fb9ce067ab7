"""Files that list the walls of each cell: micromouse files and pyamaze's."""

import re
from itertools import product
from math import isqrt

from mazegen.bonus.readers.tiles import Tiles, too_large
from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE, SIDES, Cell, label

_Walls = dict[Cell, dict[str, bool]]
"""For each cell, whether each of its sides N, E, S and W has a wall."""

# A micromouse list starts with the bottom left cell, which is walled in.
_MICROMOUSE = re.compile(r"^ *0 0 [01] [01] 1 1 *\n *(0 1|1 0)( [01]){4} *\n"
                         r"(?= *(0 2|2 0|1 [01]|0 1)( [01]){4} *$)"
                         r"|\A0 0 1 1 1 1\s*\Z",
                         re.MULTILINE)
_PYAMAZE = re.compile(r"^\W*cell\W+([NESW])\W+([NESW])\W+([NESW])\W+([NESW])",
                      re.MULTILINE | re.IGNORECASE)
_ROW = re.compile(r"\W*(\d{1,9})\W+(\d{1,9})" + r"\W+([01])" * 4 + r"\W*")


def read(text: str) -> Tiles | None:
    """Return the tiles of a list of cells; None if the text is not one."""
    header = _PYAMAZE.search(text[:2000])
    start = header or _MICROMOUSE.search(text[:2000].replace("\t", " "))
    if not start:
        return None
    if text.count("\n") > MAX_SIDE ** 2 // 16:
        raise MazeError("a list of cells has at most a million lines")
    letters = "".join(header.groups()).upper() if header else "NESW"
    walls: _Walls = {}
    first = text.count("\n", 0, start.start())
    for number, line in enumerate(text.split("\n")[first:], first + 1):
        if not (row := _ROW.fullmatch(line)):
            if re.match(r"\W*\d", line):
                raise MazeError(f"line {number}, {quoted(line)}, is not a "
                                "cell and its four sides")
            continue
        # For pyamaze a cell is (row, column) from 1, and 1 means open.
        cell = ((int(row[2]) - 1, int(row[1]) - 1) if header
                else (int(row[1]), int(row[2])))
        if cell in walls or min(cell) < 0:
            raise MazeError(f"line {number}, {quoted(line)}, has a cell that "
                            "is listed twice or lies outside the maze")
        walls[cell] = {letter: (digit == "1") != bool(header)
                       for letter, digit in zip(letters, row.groups()[2:])}
    return _tiles(walls, is_micromouse=not header)


def read_binary(data: bytes) -> Tiles | None:
    """Return the tiles of a binary micromouse file; None if it is not one.

    It has a byte for each cell, column by column, with our own wall bits.
    """
    if len(data) not in (16 * 16, 32 * 32) or max(data) > 15 or not data[0]:
        return None
    side = isqrt(len(data))
    return _tiles({divmod(index, side): {
        each.letter: bool(bits & each.wall) for each in SIDES}
        for index, bits in enumerate(data)}, is_micromouse=True)


def _tiles(walls: _Walls, is_micromouse: bool) -> Tiles:
    """Draw the cells as tiles. A micromouse counts its rows upwards."""
    width, height = (max((cell[axis] + 1 for cell in walls), default=1)
                     for axis in (0, 1))
    if max(width, height) > MAX_SIDE:
        raise too_large()
    rows = [bytearray([1, 0] * width + [1]) if y % 2 == 0 else
            bytearray(2 * width + 1) for y in range(2 * height + 1)]
    for x, y in product(range(width), range(height)):
        if len(walls.get((x, y), ())) != 4:
            name = label((x, y) if is_micromouse else (y + 1, x + 1))
            raise MazeError(f"its list of cells lacks the cell {name}")
        row = height - 1 - y if is_micromouse else y
        for side in SIDES:
            rows[2 * row + 1 + side.dy][2 * x + 1 + side.dx] |= (
                walls[x, y][side.letter])
    middle = product({(width - 1) // 2, width // 2},
                     {(height - 1) // 2, height // 2})
    return Tiles(list(map(bytes, rows)), usual_ends=[
        (0, height - 1), *sorted(middle)] if is_micromouse else [])
