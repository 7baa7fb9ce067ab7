"""Text in which each character, or each field of a table, is one tile."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, islice
from math import gcd
from typing import NamedTuple
from unicodedata import east_asian_width

from mazegen.bonus.readers import alphabet, half_blocks
from mazegen.bonus.readers.cells import alternates
from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.endpoints import Wishes
from mazegen.bonus.readers.tables import has_filled_edge, without_separators
from mazegen.bonus.readers.tiles import MARKS, Tiles, find, flags, marks
from mazegen.errors import MazeError, quoted
from mazegen.walls import Cell, label

# Walls, floor, food, capsules, ghosts, the player and the agents of a team.
_BERKELEY = re.compile(r"[% .oGP1-4]*")


class _Stray(NamedTuple):
    """A character that is not wall, floor or a known mark.

    Attributes:
        x: Its place in its row of the drawing.
        y: That row.
        character: The character itself.
        cell: The cell that it would mark; None if no mark can stand there.
    """

    x: int
    y: int
    character: str
    cell: Cell | None


def read(drawing: Drawing, walls: str, wishes: Wishes) -> Tiles:
    """Return the tiles of a drawing, with ``walls`` if the user named them."""
    if not walls:
        drawing = half_blocks.in_whole_blocks(drawing)
    table = without_separators(drawing)
    if not table:
        drawing = _with_wide_characters_doubled(drawing)
        return _tiles(drawing, walls, wishes, is_table=False)
    try:
        return _tiles(table, walls, wishes, is_table=True)
    except MazeError as error:
        raise MazeError(f"{error} (the file is read as a table, with a tile "
                        "in each field)") from None


def _tiles(drawing: Drawing, walls: str, wishes: Wishes,
           is_table: bool) -> Tiles:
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
    tiles = Tiles(rows, entries, exits, each_is_a_cell=not is_board,
                  has_rival_exits=has_rival_exits)
    if not is_named:
        strays = _strays(drawing, walls + floor, (step, down), tiles)
        _refuse_strays(drawing, strays, walls, tiles, wishes)
    drawing.check_size((len(rows[0]), len(rows)), (width, len(lines)),
                       (len(rows[0]) // 2, len(rows) // 2))
    return tiles


def _inside_its_wall(drawing: Drawing) -> Drawing:
    """Drop a first or last row that lies outside an unbroken outer wall."""
    for edge, inner, rest in (0, 1, slice(1, None)), (-1, -2, slice(-1)):
        rows = drawing.rows
        if (len(rows) > 3 and len(wall := set(rows[inner])) == 1
                and set(rows[edge]) != wall and wall.isdisjoint("0.")
                and wall == {alphabet.outer_wall(rows[rest])}
                and has_filled_edge(rows[rest])):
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


def _strays(drawing: Drawing, known: str, tile_size: tuple[int, int],
            tiles: Tiles) -> Iterator[_Stray]:
    """Yield each tile that is not ``known``, a mark, or a board's cell."""
    other = re.compile(f"[^{re.escape(known + MARKS)}]")
    right, bottom = len(tiles.rows[0]) - 1, len(tiles.rows) - 1
    seen = set()
    for line_index, line in enumerate(drawing.rows):
        for found in other.finditer(line):
            x, y = found.start() // tile_size[0], line_index // tile_size[1]
            cell: Cell | None
            if found[0] == "\t":
                cell = None
            elif tiles.each_is_a_cell:
                cell = x, y
            elif x % 2 and y % 2:
                continue  # Anything may stand in the cell of a board.
            elif x in (0, right) or y in (0, bottom):
                cell = min(x, right - 1) // 2, min(y, bottom - 1) // 2
            else:
                cell = None
            if (x, y) not in seen:
                seen.add((x, y))
                yield _Stray(found.start(), line_index, found[0], cell)


def _refuse_strays(drawing: Drawing, strays: Iterator[_Stray], walls: str,
                   tiles: Tiles, wishes: Wishes) -> None:
    """Refuse a stray character, unless the user has named it as an end."""
    named = [tuple(wish) for wish in wishes if isinstance(wish, (tuple, list))]
    # Three are enough to show that they are not just the two ends.
    left = list(islice((each for each in strays if each.cell not in named), 3))
    if not left:
        return
    first = left[0]
    fault = (f"{quoted(first.character)} is not the wall, {quoted(walls[0])}, "
             f"and not floor: correct it, or {alphabet.ADVICE}")
    ends = zip(("ENTRY", "EXIT"), (tiles.entries, tiles.exits), wishes)
    keys = [key for key, marked, wish in ends if not marked and not wish]
    raise drawing.error(first.x, first.y, fault + _offer_as_ends(left, keys))


def _offer_as_ends(strays: list[_Stray], keys: list[str]) -> str:
    """Return advice on making strays the ends that ``keys`` says are missing.

    The advice is empty if the strays cannot be those ends.
    """
    # The entry's character usually comes first, as with 2 and 3, or I and O.
    strays = sorted(strays, key=lambda each: each.character)
    cells = [label(each.cell) for each in strays if each.cell]
    if len(cells) < len(strays) or len(strays) > len(keys):
        return ""
    if len(strays) == 1:
        options = " or ".join(f"--set {key}={cells[0]}" for key in keys)
        return f"; if it marks an end, use {options}"
    entry, exit = (quoted(each.character) for each in strays)
    return (f"; if {entry} marks the entry and {exit} the exit, use "
            f"--set ENTRY={cells[0]} EXIT={cells[1]}")
