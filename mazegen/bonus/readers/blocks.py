"""Text in which each character, or each field of a table, is one tile."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from math import gcd
from unicodedata import east_asian_width

from mazegen.bonus.readers import alphabet
from mazegen.bonus.readers.cells import alternates
from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.tables import without_separators
from mazegen.bonus.readers.tiles import MARKS, Tiles, find, flags, marks
from mazegen.errors import MazeError, quoted
from mazegen.walls import Cell

# Walls, floor, food, capsules, ghosts, the player and the agents of a team.
_BERKELEY = re.compile(r"[% .oGP1-4]*")


def read(drawing: Drawing, walls: str = "") -> Tiles:
    """Return the tiles of a drawing, with ``walls`` if the user named them."""
    table = without_separators(drawing)
    if not table:
        return _tiles(_with_wide_characters_doubled(drawing), walls, False)
    try:
        return _tiles(table, walls, True)
    except MazeError as error:
        raise MazeError(f"{error} (the file is read as a table, with a tile "
                        "in each field)") from None


def _tiles(drawing: Drawing, walls: str, is_table: bool) -> Tiles:
    """Return the tiles of a drawing that has no separators any more."""
    drawing = _inside_its_wall(drawing)
    lines, text = drawing.rows, "".join(drawing.rows)
    outer = alphabet.outer_wall(lines)
    is_named = bool(walls)
    walls = walls or alphabet.find_wall(lines, outer).replace("X", "Xx")
    stated = "".join(each for each in drawing.legend if each in text)
    if stated and not is_named and set(stated).isdisjoint(walls):
        raise MazeError(f"its legend calls {quoted(stated)} the wall, but "
                        f"{quoted(walls)} seems to be: {alphabet.ADVICE}")
    drawing.check_empty_lines(walls)
    floor = alphabet.find_floor(text, walls)
    entries, exits, has_rival_exits = marks(lines, walls)
    if walls == "%" and _BERKELEY.fullmatch(text):
        floor = " .oGP1234"
        exits = find(r"\.", lines) if text.count(".") == 1 else []

    width = max(map(len, lines))
    if " " not in text and floor.strip():  # No spaces can have been trimmed.
        usual = Counter(map(len, lines)).most_common(1)[0][0]
        if odd := [y for y, line in enumerate(lines) if len(line) != usual]:
            raise drawing.uneven(odd[0], usual)
    elif outer:
        drawing.check_edges(has_both_ends=bool(entries and exits))
    rows = [flags(line.ljust(width), walls) for line in lines]

    step = 1
    if not is_table and (outer and outer in walls or " " in text):
        step = _characters_a_tile(drawing, rows)
    down = _lines_a_tile(rows) if step > 1 else 1
    rows = [row[::step] for row in rows[::down]]
    entries, exits = (
        list(dict.fromkeys((x // step, y // down) for x, y in places))
        for places in (entries, exits))
    is_board = alternates(rows) and all(
        x % 2 and y % 2 or not (0 < x < len(rows[0]) - 1
                                and 0 < y < len(rows) - 1)
        for x, y in entries + exits)
    second = next((y for y in range(3, len(rows), 2)
                   if 0 not in rows[y][::2] and rows[y].count(0) < 3), 0)
    if not is_board and second and all(
            len(part) > 3 and alternates(part)
            for part in (rows[:second], rows[second:])):
        raise drawing.error(0, second * down, "a second drawing starts here")
    if not is_named:
        _refuse_other_characters(drawing, walls + floor, step, down, is_board)
    drawing.check_size((len(rows[0]), len(rows)), (width, len(lines)),
                       (len(rows[0]) // 2, len(rows) // 2))
    return Tiles(rows, entries, exits, each_is_a_cell=not is_board,
                 has_rival_exits=has_rival_exits)


def _inside_its_wall(drawing: Drawing) -> Drawing:
    """Drop a first or last row that lies outside an unbroken outer wall."""
    for edge, inner, rest in (0, 1, slice(1, None)), (-1, -2, slice(-1)):
        rows = drawing.rows
        if (len(rows) > 3 and len(wall := set(rows[inner])) == 1
                and set(rows[edge]) != wall and wall.isdisjoint("0.")
                and wall == {alphabet.outer_wall(rows[rest])}):
            if 2 * rows[edge].count(rows[inner][0]) > len(rows[inner]):
                raise drawing.error(0, edge, "this row lies outside the outer "
                                    "wall, but looks like a part of it")
            drawing = replace(drawing, rows=rows[rest],
                              numbers=drawing.numbers[rest])
    return drawing


def _with_wide_characters_doubled(drawing: Drawing) -> Drawing:
    """Count an emoji as two characters, if that makes the rows line up."""
    if all(map(str.isascii, drawing.rows)):
        return drawing
    wide = {ord(each): 2 * each for each in set("".join(drawing.rows))
            if east_asian_width(each) == "W"}
    rows = min(drawing.rows, [row.translate(wide) for row in drawing.rows],
               key=lambda rows: len(set(map(len, rows))))
    return replace(drawing, rows=rows)


def _characters_a_tile(drawing: Drawing, rows: list[bytes]) -> int:
    """Return how many characters wide each tile is drawn."""
    width = len(rows[0])
    widest = (width - 1) // 2
    # A straight corridor fits every width, so only the usual one is tried.
    if not any(0 in row and 1 in row for row in rows):
        widest = min(widest, 2)
    for step in range(widest, 1, -1):
        if width % step:
            continue
        broken = list(islice(_broken_tiles(rows, step), 2))
        if not broken:
            return step
        if len(broken) == 1 and width > 4 * step and (
                rows[0].count(1) > 2 * step):
            raise drawing.error(*broken[0], "this is a part of a wall, but "
                                f"the other walls are {step} characters wide")
    return 1


def _broken_tiles(rows: list[bytes], step: int) -> Iterator[Cell]:
    """Yield the place of each tile that is only partly wall."""
    for y, row in enumerate(rows):
        if any(row[start::step] != row[::step] for start in range(1, step)):
            yield from ((x, y) for x in range(0, len(row), step)
                        if 0 < row.count(1, x, x + step) < step)


def _lines_a_tile(rows: list[bytes]) -> int:
    """Return how many lines high each tile is drawn."""
    height = gcd(*(len(list(equal)) for _, equal in groupby(rows)))
    return height if len(rows) > 2 * height else 1


def _refuse_other_characters(drawing: Drawing, known: str, step: int,
                             down: int, is_board: bool) -> None:
    """Refuse a character that is not ``known``, a mark, or in a cell."""
    other = re.compile(f"[^{re.escape(known + MARKS)}]")
    for y, line in enumerate(drawing.rows):
        for found in other.finditer(line):
            if found[0] == "\t" or not (is_board and y // down % 2
                                        and found.start() // step % 2):
                raise drawing.error(found.start(), y, (
                    f"{quoted(found[0])} is not the wall, {quoted(known[0])}, "
                    f"and not floor: correct it, or {alphabet.ADVICE}"))
