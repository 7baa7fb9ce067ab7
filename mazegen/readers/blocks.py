"""Text in which each character, or each number, is one tile."""

import re
from collections import Counter

from mazegen.errors import MazeError, quoted
from mazegen.readers.tiles import Tiles, find, flags, marks

# The wall is the first of these that occurs.
_WALLS = "#", "%", "\u2588", "@", "Xx", "1", "*"
_SIZE = re.compile(r"\s*(\d{1,4})(?:[\s,;x]+(\d{1,4}))?[ \t,;]*\n")
_SEPARATORS = str.maketrans(dict.fromkeys(',;[]()"\'', " "))
_DECIMALS = re.compile(r"(?<=[01])(\.0+)?([eE]\+00)?")
_WORD = re.compile(r"[^\W\d_]{3,}")
_SAMPLE = 100_000
_FOOD = re.compile(r"\.")


def read(lines: list[str]) -> Tiles | None:
    """Return the tiles of a drawing in blocks; None if it is not one."""
    if "," in lines[0]:  # A spreadsheet may add quotes and empty rows.
        lines = [line.replace('"', "") for line in lines if line.strip(", ")]
    lines = _one_character_a_tile(_without_size(lines or [""]))
    text = "".join(lines)
    wall = next((wall for wall in _WALLS if any(map(text.__contains__, wall))),
                "" if text.strip("0") else "1")
    # A prime step keeps the sample from falling into a few columns.
    sample = text if len(text) < _SAMPLE else text[::101]
    floor = Counter(each for each in sample if each not in wall)
    if not wall or not _is_drawing(floor, len(sample), wall) or (
            len(lines) < 2 and wall != "1"):
        return None
    width = max(map(len, lines))
    _refuse_stray_lines(lines, wall, can_be_trimmed=" " in text
                        or not floor.keys() & set(".0"))
    rows = [flags(line.ljust(width), wall) for line in lines]
    entries, exits = marks(lines)
    if wall == "%" and text.count(".") == 1:  # This is a Berkeley layout.
        exits = list(find(_FOOD, lines))
    if width > 4 and all(row[::2] == row[1::2] for row in rows):
        return Tiles([row[::2] for row in rows],
                     *(list(dict.fromkeys((x // 2, y) for x, y in places))
                       for places in (entries, exits)))
    return Tiles(rows, entries, exits)


def _without_size(lines: list[str]) -> list[str]:
    """Drop the first line, or the first two, if they only give the size."""
    size = _SIZE.match("\n".join(line[:30] for line in lines[:3]) + "\n")
    if not size:
        return lines
    rest = lines[size[0].count("\n"):]
    numbers = [int(number) for number in size.groups() if number]
    if size[0].count("\n") > 1 and len(rest) not in numbers:
        rest, numbers = lines[1:], numbers[:1]
    if len(rest) > 1 and {len(rest), len(rest) // 2} & set(numbers) - {1}:
        return rest
    if rest and re.search("[2-9]", lines[0]) and len(numbers) == 2:
        raise MazeError(f"its first line gives the size {quoted(lines[0])}, "
                        f"but {len(rest)} rows follow")
    return lines


def _one_character_a_tile(lines: list[str]) -> list[str]:
    """Remove the commas, spaces and brackets that stand between tiles."""
    if re.search(r"[01]\W*[,; \t]\W*[01]", lines[len(lines) // 2][:99]):
        has_commas = any("," in line or ";" in line for line in lines)
        rows = []
        for line in lines:
            tiles = _DECIMALS.sub("", line).translate(_SEPARATORS).split()
            if len(row := "".join(tiles)) != len(tiles):
                if not has_commas:  # The spaces are floor, not separators.
                    return lines
                raise MazeError(f"it has {quoted(max(tiles, key=len))} among "
                                "its tiles, but a tile is 0 or 1")
            rows.append(row)
        return list(filter(None, rows))
    if not any(line[1::2].strip(" ,;\t") for line in lines):
        return [line[::2] for line in lines]
    return lines


def _is_drawing(floor: Counter[str], tiles: int, wall: str) -> bool:
    """Tell a drawing from prose or hex digits by a sample of its floor."""
    usual = floor.most_common(1)[0][0] if floor else " "
    if wall == "1" and usual not in "0 .":
        return False
    unusual = sum(count for character, count in floor.items()
                  if character.isalnum() and character not in usual + "0oO")
    return len(floor) <= 16 and unusual <= max(2, tiles // 5)


def _refuse_stray_lines(lines: list[str], wall: str,
                        can_be_trimmed: bool) -> None:
    """Raise an error for a line that is not a row of the drawing."""
    for number, line in enumerate(lines, 1):
        letters = max((len(set(word.lower()) - set(wall.lower()))
                       for word in _WORD.findall(line)), default=0)
        if letters > 3 or letters > 1 and 1 not in flags(line, wall):
            raise MazeError(f"row {number}, {quoted(line)}, has words, but a "
                            "drawing must stand alone in its file")
        if not line or "\t" in line:
            raise MazeError(f"row {number} " + (
                "has a tab, whose width is unknown" if line else
                "is empty, but a file must hold only one maze"))
        if len(line) != len(lines[0]) and not can_be_trimmed:
            raise MazeError(f"row {number} has {len(line)} tiles, but the "
                            f"first has {len(lines[0])}")
