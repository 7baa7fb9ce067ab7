"""Text with thin walls, drawn with ``-`` or ``_`` and with ``|``.

::

    +---+---+      ___
    | S     |     |_  |
    +---+   +     |___|
    | G     |
    +---+---+
"""

import re
from math import gcd

from mazegen import planes
from mazegen.errors import MazeError, quoted
from mazegen.readers.tiles import MOST_TILES, Tiles, flags, marks, too_large

_TOP = re.compile(r"([+o])[-+o A-Za-z]*[-+o]|[ ._]*_[ ._A-Za-z]*")
_WORD = re.compile(r"[^\W\d_o]{4,}")


def read(lines: list[str]) -> Tiles | None:
    """Return the tiles of a drawing in lines; None if it is not one."""
    top = _TOP.fullmatch(lines[0])
    if not top or len(lines) < 2:
        return None
    post, dash = (top[1], "-") if top[1] else ("", "_")
    width = max(map(len, lines))
    if width * len(lines) > 2 * MOST_TILES ** 2:
        raise too_large()
    for number, line in enumerate(lines, 1):
        if _WORD.search(line) or "\t" in line or not line:
            raise MazeError(f"row {number}, {quoted(line)}, is not a part of "
                            "the drawing above it")
    lines = [line.ljust(width) for line in lines]
    dashes = [flags(line, dash) for line in lines]
    bars = [flags(line, "|") for line in lines]
    across = _cell_width(dashes, planes.either(
        flags(line, "|" + post) for line in lines), bool(post))
    down = gcd(*(y for y, line in enumerate(lines)
                 if dash in line or post and post in line), len(lines) - 1)
    if not post:
        down = _cell_height(bars, down)
    if not across or post and down < 2:
        raise MazeError("it seems to be drawn in lines, but they are not "
                        "evenly spaced")

    columns, rows = (width - 1) // across, []
    for y in range(0, len(lines), down):
        row = bytearray(b"\1" * (2 * columns + 1))
        row[1::2] = dashes[y][1::across]
        rows.append(bytes(row))
        if y + 1 < len(lines):
            row = bytearray(2 * columns + 1)
            row[::2] = bars[y + 1][::across]
            rows.append(bytes(row))
    return Tiles(rows, *(
        [(max(0, x - 1) // across * 2 + 1, max(0, y - 1) // down * 2 + 1)
         for x, y in places] for places in marks(lines)))


def _cell_width(dashes: list[bytes], upright: bytes, has_posts: bool) -> int:
    """Return the characters from one wall to the next; 0 if that varies.

    ``upright`` has a 1 for each column in which there is a bar or a post.
    """
    last = len(upright) - 1
    widest = gcd(last, *(x for x in range(last) if upright[x]))
    if widest == last and not has_posts and not last % 2:
        widest = 2  # There are no inner bars to go by.
    # Each cell's side must be all dashes, or have none.
    return next((width for width in range(widest, 1, -1)
                 if not widest % width and all(
                     row[1::width] == row[offset::width]
                     for row in dashes for offset in range(2, width))), 0)


def _cell_height(bars: list[bytes], tallest: int) -> int:
    """Return how many lines of text one row of cells takes.

    The distance between floors, ``tallest``, can be too large, because a row
    may have no floor. So this also checks that each row's lines all have their
    ``|`` bars in the same places.
    """
    return next(height for height in range(tallest, 0, -1)
                if not tallest % height and all(
                    bars[y] == bars[y + 1] for y in range(1, len(bars))
                    if y % height))
