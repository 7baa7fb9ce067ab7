"""The maps of Moving AI, a collection of benchmarks for path finding."""

import re

from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.tiles import Tiles, find, flags
from mazegen.errors import MazeError, quoted

_HEADER = re.compile(r"^\s*?type \w+\s+height (\d{1,9})\s+width (\d{1,9})\s+"
                     r"map *\n", re.MULTILINE)
# Out of bounds (two letters), trees and water. G and S are ground, not marks.
_SOLID, _GROUND = "@OTW", ".GS"


def read(text: str, walls: str) -> Tiles | None:
    """Return the tiles of a map; None if the header is not there."""
    if not (header := _HEADER.search(text[:2000])):
        return None
    height, width = map(int, header.groups())
    lines = re.split(r"\n *(?:\n|```)", text[header.end():], maxsplit=1)[
        0].split()
    if len(lines) != height:
        raise MazeError(f"its header gives a height of {height}, but "
                        f"{len(lines)} rows follow")
    first = text.count("\n", 0, header.end()) + 1
    drawing = Drawing(lines, list(range(first, first + height)), {})
    for y, line in enumerate(lines):
        if len(line) != width:
            raise drawing.error(min(len(line), width), y, "the header gives a "
                                f"width of {width}, but this row is "
                                f"{len(line)} long")
    for x, y in [] if walls else find(f"[^{_SOLID}{_GROUND}]", lines):
        raise drawing.error(x, y, f"{quoted(lines[y][x])} is none of the "
                            f"terrains {_SOLID}{_GROUND}")
    return Tiles([flags(line, walls or _SOLID) for line in lines],
                 each_is_a_cell=True)
