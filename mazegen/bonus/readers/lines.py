"""Text with thin walls: posts and dashes, underscores, or box characters.

::

    +---+---+      ___
    | S     |     |_  |
    +---+   +     |___|
    | G     |
    +---+---+
"""

import re
import unicodedata
from dataclasses import replace
from functools import cache
from itertools import pairwise
from math import gcd

from mazegen.bonus.readers import alphabet
from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.tiles import (
    MARKS, MOST_TILES, Tiles, find, flags, marks, too_large,
)
from mazegen.errors import quoted
from mazegen.walls import Cell

_BOX = re.compile("[\u2500-\u257f]")


def read(drawing: Drawing) -> Tiles | None:
    """Return the tiles of a drawing in lines; None if it is not one."""
    if is_boxed := _BOX.search(drawing.rows[0]):
        drawing = _without_box_characters(drawing)
    lines, text = drawing.rows, "".join(drawing.rows)
    dash = max("-_", key=lines[0].count)
    post = max("+o", key=lines[0].count) if dash == "-" else ""
    if dash not in lines[0] or "|" not in text or post not in lines[0]:
        return None
    width = max(map(len, lines))
    if width * len(lines) > 2 * MOST_TILES ** 2:
        raise too_large()
    entries, exits, has_rival_exits = marks(lines)
    if post:
        drawing.check_edges(has_both_ends=bool(entries and exits))
    lines = [line.ljust(width) for line in lines]
    dashes = [flags(line, dash) for line in lines]
    bars = [flags(line, "|") for line in lines]
    across = _cell_width(drawing, post, dashes)
    # An underscore is usually the bottom of the cell that it stands in.
    has_own_lines = bool(post) or not any(
        1 in floor and 1 in walls for floor, walls in zip(dashes, bars))
    down = _cell_height(drawing, dashes, bars, has_own_lines)
    if is_boxed and across > 2 * down:
        _refuse_double_cells(drawing, across, entries + exits)
    if is_boxed and down >= across and not down % 2:
        down = 2  # Box characters show no corner along a straight wall.
    _refuse_other_characters(replace(drawing, rows=lines), dash, across, down,
                             has_own_lines)

    columns, rows = (width - 1) // across, []
    for y in range(0, len(lines), down):
        row = bytearray(b"\1" * (2 * columns + 1))
        row[1::2] = dashes[y][1::across]
        rows.append(bytes(row))
        if y + 1 < len(lines):
            row = bytearray(2 * columns + 1)
            row[::2] = bars[y + 1][::across]
            rows.append(bytes(row))
    drawing.check_size((columns, len(rows) // 2), (width, len(lines)),
                       (len(rows[0]), len(rows)))
    entries, exits = (list(dict.fromkeys(
        (max(0, x - 1) // across * 2 + 1, max(0, y - 1) // down * 2 + 1)
        for x, y in places)) for places in (entries, exits))
    return Tiles(rows, entries, exits, has_rival_exits=has_rival_exits)


def _without_box_characters(drawing: Drawing) -> Drawing:
    """Draw box characters again with posts, dashes and bars."""
    plain = {code: {"LEFT RIGHT": "-", "UP DOWN": "|"}.get(
        " ".join(_arms(chr(code))), "+") for code in range(0x2500, 0x2580)}
    rows = [row.translate(plain) for row in drawing.rows]
    if _has_lines_of_cells(rows):
        return replace(drawing, rows=rows)
    # There are only corners, so add the lines for the cells between them.
    spread = rows[:1]
    for upper, lower, row in zip(drawing.rows, drawing.rows[1:], rows[1:]):
        spread += "".join(
            "|" if "DOWN" in _arms(above) and "UP" in _arms(below) else " "
            for above, below in zip(upper, lower)).rstrip(), row
    return replace(drawing, rows=spread,
                   numbers=sorted(2 * drawing.numbers)[1:])


def _has_lines_of_cells(rows: list[str]) -> bool:
    """Tell whether a drawing has lines of cells between its lines of corners.

    If such a drawing has lost a line, two lines of corners may touch. Its
    lines of cells still show, since they have no bar where a passage is.
    """
    corners = [y for y, row in enumerate(rows) if "+" in row]
    if gcd(*corners) != 1:
        return True
    across = gcd(*(x for x, _ in find("[+|]", rows))) or 1
    with_passages = sum("+" not in row and set(row[::across]) != {"|"}
                        for row in rows)
    touching = sum(upper + 1 == lower for upper, lower in pairwise(corners))
    return with_passages >= max(1, touching)


@cache
def _arms(character: str) -> list[str]:
    """Return the directions in which a box character has a line."""
    name = unicodedata.name(character) if _BOX.match(character) else ""
    name = name.replace("VERTICAL", "UP DOWN")
    name = name.replace("HORIZONTAL", "LEFT RIGHT")
    return [arm for arm in ("UP", "DOWN", "LEFT", "RIGHT") if arm in name]


def _cell_width(drawing: Drawing, post: str, dashes: list[bytes]) -> int:
    """Return the characters from one upright wall to the next."""
    last = len(dashes[0]) - 1
    uprights = b"".join(flags(row.ljust(last + 1), "|" + post)
                        for row in drawing.rows)
    # A wall between posts takes more than one line, and a mistake does not.
    widest = gcd(last, *(x for x in range(last) if uprights[x::last + 1].count(
        1) > bool(post)))
    if widest == last and not post and not last % 2:
        widest = 2  # There are no inner bars to go by.

    def uneven_lines(width: int) -> int:
        """Count the lines in which a cell's side is only partly dashes."""
        return sum(any(row[1::width] != row[offset::width]
                       for offset in range(2, width)) for row in dashes)

    widths = [width for width in range(widest, 1, -1) if not widest % width]
    if not widths:  # Blame the first wall that is off the top row's grid.
        width = 1 + max(map(len, re.findall(r"(?<=[+o .])[-_]+(?=[+o .])",
                                            drawing.rows[0])[:1]), default=1)
        return width if 1 < width <= last else 2
    # If the top row has all its posts, then they give the width.
    if post and widest < last and post in drawing.rows[0][widest]:
        return widest
    return next((width for width in widths if not uneven_lines(width)), widest)


def _cell_height(drawing: Drawing, dashes: list[bytes], bars: list[bytes],
                 has_own_lines: bool) -> int:
    """Return how many lines of text one row of cells takes.

    The distance between floors can be too large, because a row may have no
    floor. So each row's lines must also have their bars in the same places.
    """
    tallest = 0
    for y, row in enumerate(dashes):
        if 1 in row or y == len(dashes) - 1 or "+" in drawing.rows[y]:
            tallest = gcd(tallest, y)
            if tallest == 1 and has_own_lines:
                raise drawing.error(max(0, row.find(1)), y, "the walls that "
                                    "run across are not evenly spaced")
    fault = 0
    for height in range(tallest, has_own_lines, -1):
        if tallest % height:
            continue
        fault = next((y + 1 for y in range(1, len(bars) - 1)
                      if y % height and (y + 1) % height >= has_own_lines
                      and bars[y] != bars[y + 1]), 0)
        if not fault:
            return height
    if fault:
        raise drawing.error(0, fault, "this line has other walls than the one "
                            "above it, in the same row of cells")
    return tallest


def _refuse_double_cells(drawing: Drawing, across: int,
                         places: list[Cell]) -> None:
    """Refuse one or two wide columns, if a mark is off its cell's middle.

    Box characters show no corner in an open area, so each of these columns
    may be two columns with no wall between them.
    """
    if max(map(len, drawing.rows)) > 2 * across + 1:
        return
    for x, y in places:
        if x % across and abs(x % across - across / 2) >= 1:
            raise drawing.error(x, y, "this mark is not in the middle of its "
                                "cell, so the width of a cell is unclear")


def _refuse_other_characters(drawing: Drawing, dash: str, across: int,
                             down: int, has_own_lines: bool) -> None:
    """Refuse anything in the place of a wall that is not wall or floor."""
    lines = drawing.rows
    for x, y in find(r"[^\W\d_o]{3}|\t", lines):
        raise drawing.error(x, y, f"{quoted(lines[y][x:x + 20].strip(' '))} "
                            "is no part of a drawing in lines")
    floor = re.escape(MARKS + alphabet.find_floor("".join(lines), "-_|+o"))
    corner, upright = f"[-_|+o.{floor}]", f"[|{floor}]"
    side = f"(?:{dash}{{{across - 1}}}|[{floor}]{{{across - 1}}})"
    if not has_own_lines:
        corner = f"[_|.{floor}]"
    between_cells = re.compile(f"(?:{corner}{side})*{corner}?")
    inside_cells = re.compile(f"(?:{upright}[^|]{{{across - 1}}})*{upright}?")
    for y, line in enumerate(lines):
        fits = (inside_cells if y % down else between_cells).match(line)
        x = fits.end() if fits else 0
        if x < len(line) or x % across != 1:
            raise drawing.error(x, y, (
                f"{quoted(line[x:x + across])} is neither a wall nor a "
                "passage, or the walls are not evenly spaced"))
