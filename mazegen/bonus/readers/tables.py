"""Tables, in which commas, semicolons, tabs or spaces separate the tiles."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import islice

from mazegen.bonus.readers.drawing import Drawing
from mazegen.bonus.readers.tiles import MARKS, find
from mazegen.errors import quoted
from mazegen.walls import Cell

_SAMPLE = 100_000
_DECIMALS = re.compile(r"\.0+(?:[eE]\+00)?|[eE]\+00")
_WALL_BITS = re.compile(r"1[0-5]|0x?[0-9a-fA-F]")
# A zero, a quote, or a cell's wall bits show that spaces are not the floor.
_SIGN_OF_FIELDS = re.compile(r"[0']|\b1[2-5]\b")


def without_separators(drawing: Drawing) -> Drawing | None:
    """Return a table with one character for each tile; None if it is none."""
    rows = drawing.rows
    separator = _separator(rows)
    if not separator and not (
            re.search(r"[\d'\"] +[\d'\"]", rows[len(rows) // 2][:99])
            and all(" " in row.strip() for row in rows[::len(rows) - 1 or 1])
            and any(map(_SIGN_OF_FIELDS.search, rows))):
        return _without_spaces(drawing)

    lines = [(number, _bare(row.replace(" ", "") if separator else row))
             for number, row in zip(drawing.numbers, rows)]
    filled = [(number, line) for number, line in lines
              if line.strip(separator)]
    if not filled:
        return None
    has_header = len(filled) > 1 and _is_header(filled[0][1].split(separator))
    if has_header or any(map(str.strip, drawing.above.values())):
        # Empty rows under a header or a title only set it apart.
        filled = filled[has_header:]
        lines = lines[lines.index(filled[0]):]
    has_index = _counts_up([line.split(separator, 1)[0] for _, line in filled])

    table = replace(drawing, rows=[], numbers=[each[0] for each in lines],
                    indent=has_index)
    for y, (_, line) in enumerate(lines):
        fields = line.split(separator)[has_index:]
        row = "".join([field or " " for field in fields] if "" in fields
                      else fields)
        if len(row) != len(fields):
            longest = max(fields, key=len)
            fault = (f"{quoted(longest)} is no tile: a table needs one "
                     "character in each field")
            if _WALL_BITS.fullmatch(longest):
                fault += ", and wall bits need a hex file"
            raise table.error(fields.index(longest), y, fault)
        table.rows.append(row)
    return _without_margin(table)


def _separator(rows: list[str]) -> str | None:
    """Return the character between the fields of most rows, if they have one.

    Tabs at the start of a row are an indent, unless all rows have as many.
    """
    for each in ";", "\t", ",":
        counts = {row.count(each) for row in rows}
        if len(counts) == 1 and min(counts) > 1 or 2 * sum(
                each in row.lstrip() for row in rows) > len(rows):
            return each
    return None


def _without_margin(table: Drawing) -> Drawing | None:
    """Remove the empty rows and columns that a spreadsheet adds to a maze.

    They stay if they are floor. That is so when empty fields are the floor
    of the maze, and no outer wall shows where the maze ends.
    """
    rows = [row.rstrip() for row in table.rows]
    used = [y for y, row in enumerate(rows) if row]
    if not used:
        return None
    left = min(len(rows[y]) - len(rows[y].lstrip()) for y in used)
    right = max(map(len, rows))
    inside = "".join(table.rows[y][left:right] for y in used)
    # A single empty field may be a mistake, if another character is the floor.
    kinds = set(inside[:_SAMPLE]) - set(MARKS + " ")
    if inside.count(" ") > 1 or len(kinds) < 2:
        used = list(range(used[0], used[-1] + 1))  # An empty row is floor.
        if not has_filled_edge([rows[y][left:] for y in used]):
            return table
    if len(gaps := find(" ", rows)) == 1:
        raise table.error(*gaps[0], "this is the table's only empty field")
    return replace(table, rows=[rows[y][left:] for y in used],
                   numbers=[table.numbers[y] for y in used],
                   indent=table.indent + left)


def has_filled_edge(rows: list[str]) -> bool:
    """Tell whether three quarters of the fields on the edge are not empty."""
    width = max(map(len, rows))
    if min(width, len(rows)) < 3:  # Such an edge goes round nothing.
        return False
    rows = [row.ljust(width) for row in rows]
    sides = "".join(row[0] + row[-1] for row in rows[1:-1])
    edge = rows[0] + rows[-1] + sides
    return 4 * edge.count(" ") <= len(edge)


def _bare(row: str) -> str:
    """Remove the quotes from a row, and the decimals from numbers like 1.0."""
    row = row.replace('"', "").replace("'", "")
    return _DECIMALS.sub("", row) if "." in row or "+" in row else row


def _without_spaces(drawing: Drawing) -> Drawing | None:
    """Read a drawing with spaces between its tiles; None if it has none."""
    rows = drawing.rows
    # No row has its second tile further to the right than this.
    widest = max(len(row) - len(row[1:].lstrip()) for row in rows)
    # Two columns alone do not show that wide spaces repeat.
    widest = min(widest, max(2, max(map(len, rows)) // 2))
    for step in range(min(widest, len(rows[0]) - 1), 1, -1):
        strays = list(islice(_between_tiles(rows, step), 2))
        if not strays:
            return replace(drawing, rows=[row[::step] for row in rows],
                           step=step)
        if len(strays) == 1 and len(rows) > 2:
            raise drawing.error(*strays[0], "the other rows have only spaces "
                                "between their tiles")
    return None


def _between_tiles(rows: list[str], step: int) -> Iterator[Cell]:
    """Yield each row's first character that stands between two tiles."""
    for y, row in enumerate(rows):
        tiles = row[::step]
        if len(row) - row.count(" ") > len(tiles) - tiles.count(" "):
            yield next((x, y) for x, character in enumerate(row)
                       if x % step and character != " ")


def _is_header(fields: list[str]) -> bool:
    """Tell whether a row numbers or names the columns."""
    names = list(filter(None, fields))
    letters = [str(ord(name)) for name in names if len(name) == 1]
    return (_counts_up(names) or _counts_up(names[1:])
            or len(letters) == len(names) and _counts_up(letters)
            or not letters and len(set(names)) == len(names) > 1)


def _counts_up(fields: list[str]) -> bool:
    """Tell whether three or more fields are numbers that follow each other."""
    if len(fields) < 3 or not re.fullmatch("[0-9]{1,4}", fields[0]):
        return False
    return all(field == str(number)
               for number, field in enumerate(fields, int(fields[0])))
