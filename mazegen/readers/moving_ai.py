"""The maps of Moving AI, a collection of benchmarks for path finding."""

import re

from mazegen.errors import MazeError
from mazegen.readers.tiles import Tiles, flags

_HEADER = re.compile(r"type \w+\nheight (\d{1,9})\nwidth (\d{1,9})\nmap")
# Out of bounds (two letters), trees and water. G and S are ground, not marks.
_SOLID = "@OTW"


def read(lines: list[str]) -> Tiles | None:
    """Return the tiles of a map; None if the header is not there."""
    header = _HEADER.fullmatch("\n".join(lines[:4]))
    if not header:
        return None
    height, width = map(int, header.groups())
    rows = [flags(line, _SOLID) for line in lines[4:]]
    if len(rows) != height or set(map(len, rows)) != {width}:
        raise MazeError(f"its header says {width}x{height}, but its rows do "
                        "not have that size")
    return Tiles(rows)
