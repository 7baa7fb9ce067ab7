"""JSON: this program's export, or a bare list of rows of 0 and 1."""

import json
import re
from typing import Any

from mazegen import arguments
from mazegen.errors import MazeError
from mazegen.readers.cells import alternates
from mazegen.readers.tiles import MOST_TILES, Tiles, too_large

_START = re.compile(r"\s*(\{|\[\s*\[)")
_TILE = {0: 0, 1: 1}  # As keys, these also match True, 1.0 and NumPy's types.


def read(text: str) -> Tiles | None:
    """Return the tiles in a JSON text; None if the text is not JSON."""
    if not _START.match(text):
        return None
    if text.count("[") + text.count("{") > 2 * MOST_TILES:
        raise too_large()
    try:
        value = json.loads(text)
    except (ValueError, RecursionError) as error:
        if text.lstrip().startswith("["):
            return None  # It may be a Python list, which reads as blocks.
        raise MazeError(f"its JSON is damaged: {error}") from None
    if not isinstance(value, dict):
        return tiles_of(value)
    if "tiles" not in value:
        raise MazeError('it is JSON, but has no "tiles"')
    rows = tiles_of(value["tiles"]).rows
    step = 2 if alternates(rows) else 1  # The tiles from one cell to the next.
    ends = [[arguments.cell(name, value[name], len(rows[0]) // step,
                            len(rows) // step)] if value.get(name) else []
            for name in ("entry", "exit")]
    return Tiles(rows, *([(step * x + step - 1, step * y + step - 1)
                          for x, y in end] for end in ends))


def tiles_of(rows: Any) -> Tiles:
    """Return the tiles in some rows of 0 and 1."""
    try:
        tiles = [bytes(map(_TILE.__getitem__, row)) for row in rows]
    except (KeyError, TypeError):
        tiles = []
    if len(set(map(len, tiles))) != 1 or not tiles[0]:
        raise MazeError("tiles must be rows of 0 and 1, all of one length",
                        "rows")
    return Tiles(tiles)
