"""Drawings in half blocks, where each line of text has two rows of tiles."""

import re
from dataclasses import replace

from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.tiles import find
from mazegen.errors import quoted

_FULL, _UPPER, _LOWER = "\u2588", "\u2580", "\u2584"
_UPPER_HALVES = str.maketrans(_UPPER + _LOWER, _FULL + " ")
_LOWER_HALVES = str.maketrans(_UPPER + _LOWER, " " + _FULL)
# These are all the blocks that fill a part of a character, such as a quarter.
_PART = re.compile("[\u2580-\u2587\u2589-\u2590\u2594-\u259f]")
_NOT_A_BLOCK = re.compile(f"[^ {_FULL}]")


def in_whole_blocks(drawing: Drawing) -> Drawing:
    """Return a drawing with a line for each row of tiles.

    A drawing that has only one kind of block uses it as a whole tile.
    """
    if len(drawing.rows) < 2 or not _PART.search(drawing.rows[0]
                                                 + drawing.rows[-1]):
        return drawing
    blocks = {each for each in set("".join(drawing.rows))
              if each == _FULL or _PART.match(each)}
    if len(blocks) == 1:
        return drawing
    if others := blocks - {_FULL, _UPPER, _LOWER}:
        x, y = find(f"[{''.join(others)}]", drawing.rows)[0]
        raise drawing.error(x, y, (
            f"{quoted(drawing.rows[y][x])} is a part of a block, and only "
            "upper and lower halves can be read"))

    rows, numbers = [], []
    for number, line in zip(drawing.numbers, drawing.rows):
        rows += [line.translate(_UPPER_HALVES), line.translate(_LOWER_HALVES)]
        numbers += [number, number]
    # With an odd number of rows, half of the first or last line is not used.
    for edge in 0, -1:
        if _FULL not in rows[edge]:
            del rows[edge], numbers[edge]
    # A mark fills both halves of its line. It means the one that has cells.
    for y in range(0, len(rows), 2):
        if numbers.count(numbers[y]) == 2:
            rows[y] = _NOT_A_BLOCK.sub(" ", rows[y])
    return replace(drawing, rows=[row.rstrip() for row in rows],
                   numbers=numbers)
