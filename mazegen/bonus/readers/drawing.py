"""Finding the drawing in a text, among the notes that stand around it.

A note is a title, a comment, a code fence, a rule, a size, a count or a
legend. Notes may stand above and below the drawing, but not between its rows.
"""

import re
from bisect import bisect
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice, pairwise
from unicodedata import normalize

from mazegen.bonus.readers.tiles import MARKS, MOST_TILES, too_large
from mazegen.errors import MazeError, quoted

_SAMPLE = 200
"""How much of a line is enough to tell a row from a note."""

_MOST_LINES = 3 * MOST_TILES
_NUMBERS = re.compile(r'[-"\s]*(\d{1,4})(?:[-"\s,;]{1,3}(\d{1,4}))?["\s,;]*'
                      r"|(?:\W*size\W*|\s*)(\d{1,4}) ?[x\u00d7] ?(\d{1,4})\b.*"
                      r"|\W*(?:rows|cols|columns|height|width)\W+(\d{1,4})\W*",
                      re.IGNORECASE)
_LEGEND = re.compile(r"""(?<!\w)['"]?([^\s'"])['"]? ?(?:=|:|is)"""
                     r"(?: an?| the)? ?wall", re.IGNORECASE)
_SEPARATOR = re.compile(r"[,;\t]|(?<=\w) +(?=\w)")
# Three or more fields, each empty or with one character. Digits may be a size.
_SHORT_FIELDS = re.compile(r"[^,;\t\d]?([,;\t])(?:[^,;\t\d]?\1)+[^,;\t\d]?")
_RULE = re.compile(r"[-=~`\u2500\u2550]+")
# The rows of a list in a program: strings, or lists in brackets.
_STRING = re.compile(r"""^(?:.*=)?[ \t\[({]*(["'])([^"'\n,]{2,})\1"""
                     r"[ ,;\])}]*(?:(?:#|//).*)?$", re.MULTILINE)
_LISTS = re.compile(r"""[\[({]\s*[\w'"#.][^\[\](){}]*[\])}]"""
                    r"[\s,]*(?:(?:#|//).*\s*)?[\[({]")
_BARE_ROW = re.compile(r"^(?!.*[a-z]{3})(?: *[^\s\[\](){},]){3,} *$",
                       re.MULTILINE)
_PIECE = re.compile(r"(?<=[\[({])[^\[\](){}]*(?=[\])}])"
                    r"|(?P<comment>(?:#|//) *[^\W\d].*)|[^\[\](){}\n#/]+|[#/]")


@dataclass(frozen=True)
class Drawing:
    """The rows of a drawing, and where they stand in their file.

    Attributes:
        rows: The rows, without their common indent or trailing spaces.
        numbers: The number of each row's line in the file.
        above: The notes above the drawing, by the numbers of their lines.
        legend: The characters that the notes call walls.
        indent: The columns of the file that lie left of the rows.
        step: The columns of the file that one character of a row takes.
        empty_lines: The numbers of the empty lines inside a table.
    """

    rows: list[str]
    numbers: list[int]
    above: dict[int, str]
    legend: str = ""
    indent: int = 0
    step: int = 1
    empty_lines: tuple[int, ...] = ()

    def error(self, x: int, y: int, fault: str) -> MazeError:
        """Return the error for a fault at character ``x`` of row ``y``."""
        return MazeError(f"line {self.numbers[y]}, column "
                         f"{self.indent + x * self.step + 1}: {fault}")

    def check_size(self, *sizes: tuple[int, int]) -> None:
        """Refuse a size above the drawing, unless it is one of ``sizes``."""
        stated = {number: [int(each) for each in found.groups() if each]
                  for number, line in self.above.items()
                  if (found := _NUMBERS.fullmatch(line))}
        pairs = {number: sorted(pair) for number, pair in stated.items()
                 if len(pair) == 2}
        # The height and the width may each have a line, and a count may be 1.
        singles = {number: each[0] for number, each in stated.items()
                   if len(each) == 1 and each[0] > 1}
        if len(singles) == 2:
            pairs[min(singles)] = sorted(singles.values())
        if not pairs or any(sorted(size) in pairs.values() for size in sizes):
            return
        number = min(pairs)
        line, size = quoted(self.above[number].strip()), "%dx%d" % sizes[0]
        if len(pairs) > 1 or pairs[number][0] < 2:  # They may be the ends.
            raise MazeError(
                f"line {number}, {line}, has numbers of unknown meaning above "
                f"a drawing of {size}: remove them, and give any ends with "
                "--set ENTRY=x,y EXIT=x,y")
        raise MazeError(f"line {number} gives the size {line}, but the "
                        f"drawing is {size}")

    def check_empty_lines(self, walls: str) -> None:
        """Refuse an empty line in a table, unless one wall goes round it all.

        Two mazes would each have an outer wall beside the empty line.
        """
        def is_wall(row: str) -> bool:
            holes = len(row) - sum(map(row.count, set(walls)))
            return holes <= max(1, len(row) // 4)

        for number in self.empty_lines:
            below = bisect(self.numbers, number)
            if not 0 < below < len(self.rows):
                continue  # It only sets a header apart.
            if not (is_wall(self.rows[0]) and is_wall(self.rows[-1])) or (
                    is_wall(self.rows[below - 1])
                    and is_wall(self.rows[below])):
                raise _split(number, "")

    def check_edges(self, has_both_ends: bool) -> None:
        """Refuse a lone row that is out of line with a straight outer wall.

        Trimmed spaces explain a row that ends two or more characters early,
        because it has a gap there. But a maze with both ends needs no gap.
        """
        lengths = Counter(map(len, self.rows))
        usual, count = lengths.most_common(1)[0]
        indent = Counter(map(_indent, self.rows)).most_common(1)[0][0]
        for y, row in enumerate(self.rows):
            missing = usual - len(row)
            is_outer = y in (0, len(self.rows) - 1)
            shift = _indent(row) - indent
            is_rounded = shift == missing and (missing <= 0 or is_outer)
            shortest_gap = 3 if is_outer else 2
            may_be_trimmed = (missing >= shortest_gap and shift >= 0
                              and not has_both_ends)
            if (2 * count > len(self.rows) and lengths[len(row)] == 1
                    and row[-1:] not in MARKS
                    and not (is_rounded or may_be_trimmed)):
                raise self.uneven(y, usual)

    def uneven(self, y: int, usual: int) -> MazeError:
        """Return the error for a row that is shorter or longer than usual."""
        length = len(self.rows[y])
        return self.error(min(length, usual), y, f"this row is {length} long, "
                          f"but the others are {usual}")


def find(text: str, walls: str = "") -> Drawing | None:
    """Return the one drawing in a text, or None if it has only notes.

    ``walls`` has any characters that are known to belong to the drawing.
    """
    # Full-width digits become plain ones, and emoji lose their style marks.
    text = normalize("NFKC", text).replace("\ufe0f", "")
    numbered = list(islice(_lines(text), _MOST_LINES + 1))
    lines = [line for _, line in numbered]
    if len(lines) > _MOST_LINES or max(map(len, lines),
                                       default=0) > 30 * MOST_TILES:
        raise too_large()
    if not (groups := _groups(lines, walls)):
        return None
    main = max(groups, key=lambda group: sum(len(lines[y]) for y in group))
    rows = [lines[y].rstrip() for y in main]
    blank = " \t"
    if any("\t" in row.lstrip() for row in rows) or _table_rows(
            [lines[y] for y in main]):
        # In a table, a tab at the edge is an empty field and not a blank.
        blank = " "
        rows = [lines[y].rstrip(blank) for y in main]
    if min(len(rows) + 1, max(map(len, rows))) < 3 and text.strip(
            " \t\n01,;[]#." + MARKS):
        return None  # These are stray short lines of an ordinary text.
    for group in groups:
        if group is not main and (len(group) > 1 or len(
                lines[group[0]].rstrip()) in map(len, rows)):
            upper = min(group, main)
            raise _split(*numbered[upper[-1] + 1])
    if max(map(len, rows)) * len(rows) > 4 * MOST_TILES ** 2:
        raise too_large()
    indent = min(len(row) - len(row.lstrip(blank)) for row in rows if row)
    notes = "\n".join(line[:_SAMPLE] for line in (*lines[:main[0]],
                                                  *lines[main[-1] + 1:]))
    empty = [numbered[y + 1][0] for y, below in pairwise(main)
             if below > y + 1]
    if len(empty) == len(main) - 1 > 1:  # The drawing is double-spaced.
        empty = []
    return Drawing([row[indent:] for row in rows],
                   [numbered[y][0] for y in main], dict(numbered[:main[0]]),
                   "".join(_LEGEND.findall(notes)), indent,
                   empty_lines=tuple(empty))


def is_table(lines: list[str]) -> bool:
    """Tell whether most lines, and at least two, have three or more fields."""
    rows = sum(len(_SEPARATOR.findall(line)) > 1 for line in lines)
    return rows > max(1, len(lines) / 2)


def _split(number: int, line: str) -> MazeError:
    """Return the error for a line that stands between two drawings."""
    return MazeError(
        f"line {number}, {quoted(line)}, splits the drawing in two: a file "
        "must hold one maze, with notes only above and below it")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield a text's lines and their numbers, with lists taken apart."""
    if text.count("\n>") > 1:  # The drawing is quoted, as in an e-mail.
        text = re.sub(r"(?m)^> ?", "", text)
    if '"' in text or "'" in text:
        text = _STRING.sub(r"\2", text)
    # Beside a drawing without brackets, a list is only a note.
    if (not any(map(text.__contains__, "[({")) or not _LISTS.search(text)
            or len(_BARE_ROW.findall(text[:100_000])) > 2):
        yield from enumerate(text.split("\n", _MOST_LINES), 1)
        return
    for word, tile in zip(("True", "true", "False", "false"), "1100"):
        text = text.replace(word, tile)
    number, start = 1, 0
    for piece in _PIECE.finditer(text):
        number += text.count("\n", start, piece.start())
        start = piece.start()
        if not piece["comment"] and (line := piece[0].strip(" \t\n,;")):
            yield number, line.replace("\n", " ")


class _RowTest:
    """Tells the rows of a drawing from notes, by what most lines look like.

    Attributes:
        width: The usual length of a row.
    """

    def __init__(self, lines: list[str], walls: str) -> None:
        """Learn the width and the alphabet from the lines without words."""
        samples = [line.strip()[:_SAMPLE] for line in lines]
        # A letter that stands three times in a row draws walls, not a word.
        drawn = {*walls, *re.findall(r"(\w)\1\1", "\n".join(samples))}
        letter = rf"[^\W\d_{re.escape(''.join(drawn))}]"
        self._word = re.compile(rf"{letter}{{3}}|(?![ -~]){letter}{{2}}")
        plain = [(len(line.rstrip()), set(sample))
                 for line, sample in zip(lines, samples)
                 if sample and not self._word.search(sample)]
        lengths = Counter(length for length, _ in plain)
        self.width = max(lengths, default=0,
                         key=lambda length: length * lengths[length] ** 2)
        # A rule has one character, so only the other lines teach the alphabet.
        self._mixed = [used for _, used in plain if len(used) > 1]
        lines_with = Counter(each for _, used in plain
                             for each in sorted(used - {" "}))
        self._alphabet = {*walls, *dict(lines_with.most_common(1)), *(
            each for used in self._mixed for each in used
            if lines_with[each] > 1)}

    def is_row(self, line: str) -> bool:
        """Tell whether a line belongs to the drawing, even with a mistake."""
        sample, length = line.strip()[:_SAMPLE], len(line.rstrip())
        if not sample or not self.width:
            return False
        ink = sample.replace(" ", "")
        usual = sum(each in self._alphabet for each in ink)
        if self._word.search(sample):
            return self._holds_a_row(line) or (length == self.width
                                               and 2 * usual > len(sample))
        if _NUMBERS.fullmatch(sample):  # It is a size, unless it fills a row.
            return length >= self.width - 1 and (sample.isdigit()
                                                 or usual == len(ink))
        if _RULE.fullmatch(ink):  # It is a rule, unless most rows have that.
            rows_with_it = sum(ink[0] in used for used in self._mixed)
            return 3 * rows_with_it > 2 * len(self._mixed)
        usual += sum(each in MARKS for each in set(ink) - self._alphabet)
        return 2 * usual > len(ink) or (length == self.width
                                        and ink.strip("*_") != "")

    def _holds_a_row(self, line: str) -> bool:
        """Tell whether a line has a whole row in it, or a table's fields."""
        tile = f"[{re.escape(''.join(sorted(self._alphabet)))}](?<![,;\t])"
        return bool(re.search(
            f"{tile}(?:{tile}| ){{{max(0, self.width - 2)}}}{tile}"
            f"|(?:[,;\t] ?{tile}){{3}}", line))


def _groups(lines: list[str], walls: str) -> list[list[int]]:
    """Return the indexes of the lines that are rows, in unbroken groups."""
    test = _RowTest(lines, walls)
    in_table = _table_rows(lines)
    rows = [y for y, line in enumerate(lines)
            if y in in_table or test.is_row(line)]
    # Some drawings have an empty line after each row.
    is_double_spaced = len(rows) > 2 and all(
        below == y + 2 and not lines[y + 1].strip()
        for y, below in zip(rows, rows[1:]))
    if is_double_spaced:
        return [rows]
    groups = [rows[:1]]
    for y, below in zip(rows, rows[1:]):
        # A full row of spaces is a corridor that runs from side to side.
        if all(lines[between].isspace() and len(lines[between]) >= test.width
               for between in range(y + 1, below)):
            groups[-1] += range(y + 1, below + 1)
        elif _is_one_table(lines[y:below + 1]):
            groups[-1].append(below)
        else:
            groups.append([below])
    return [group for group in groups if any(lines[y].strip() for y in group)]


def _table_rows(lines: list[str]) -> set[int]:
    """Return the indexes of lines that their fields alone show to be rows.

    If empty fields are the floor, a row may have little else to go by.
    """
    shapes = {}
    for y, line in enumerate(lines):
        if found := _SHORT_FIELDS.fullmatch(line):
            shapes[y] = found[1], line.count(found[1])
    with_tiles = Counter(shape for y, shape in shapes.items()
                         if lines[y].strip(",;\t"))
    return {y for y, shape in shapes.items() if with_tiles[shape] > 1}


def _is_one_table(lines: list[str]) -> bool:
    """Tell whether only empty lines part two rows with as many fields."""
    upper, *between, lower = lines
    separators = len(_SEPARATOR.findall(upper))
    return (not "".join(between).strip()
            and 1 < separators == len(_SEPARATOR.findall(lower)))


def _indent(row: str) -> int:
    """Return the number of spaces at the start of a row."""
    return len(row) - len(row.lstrip())
