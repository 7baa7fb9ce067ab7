"""Finding the drawing in a text, among the notes that stand around it.

A note is a title, a comment, a code fence, a rule, a size, a count or a
legend. Notes may stand above and below the drawing, but not between its rows.
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from unicodedata import normalize

from mazegen.errors import MazeError, quoted
from mazegen.readers.tiles import MARKS, MOST_TILES, too_large

_SAMPLE = 200
"""How much of a line is enough to tell a row from a note."""

_MOST_LINES = 3 * MOST_TILES
_NUMBERS = re.compile(r"[\"\s]*(\d{1,4})(?:[\"\s,;]{1,3}(\d{1,4}))?[\"\s,;]*"
                      r"|\s*(\d{1,4}) ?[x\u00d7] ?(\d{1,4})\b.*")
_RULE = re.compile(r"[-=~`\u2500\u2550]+")
# The rows of a list in a program: strings, or lists in brackets.
_STRING = re.compile(r"""^(?:.*=)?[ \t\[({]*(["'])([^"'\n,]{2,})\1"""
                     r"[ ,;\])}]*$", re.MULTILINE)
_LISTS = re.compile(r"[\[({]\s*[\[({]|^ *[\[({].*[\])}],? *\n *[\[({]",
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
        indent: The columns of the file that lie left of the rows.
        step: The columns of the file that one character of a row takes.
    """

    rows: list[str]
    numbers: list[int]
    above: dict[int, str]
    indent: int = 0
    step: int = 1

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
        if pairs and not any(sorted(size) in pairs.values() for size in sizes):
            raise MazeError(
                f"line {min(pairs)} gives the size "
                f"{quoted(self.above[min(pairs)].strip())}, but the drawing "
                "is %dx%d" % sizes[0])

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
            is_rounded = _indent(row) - indent == missing and (
                missing <= 0 or y in (0, len(self.rows) - 1))
            if (2 * count > len(self.rows) and lengths[len(row)] == 1
                    and (missing < 2 or has_both_ends)
                    and row[-1:] not in MARKS and not is_rounded):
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
    if min(len(rows) + 1, max(map(len, rows))) < 3 and text.strip(
            " \t\n01,;[]#." + MARKS):
        return None  # These are stray short lines of an ordinary text.
    for group in groups:
        if group is not main and (len(group) > 1 or len(
                lines[group[0]].rstrip()) in map(len, rows)):
            upper = min(group, main)
            number, line = numbered[upper[-1] + 1]
            raise MazeError(
                f"line {number}, {quoted(line)}, splits the drawing in two, "
                "but a file must hold only one maze")
    if max(map(len, rows)) * len(rows) > 4 * MOST_TILES ** 2:
        raise too_large()
    # A tab at the start of a row in a table is an empty field, not an indent.
    blank = " " if any("\t" in row.lstrip() for row in rows) else " \t"
    indent = min(len(row) - len(row.lstrip(blank)) for row in rows if row)
    return Drawing([row[indent:] for row in rows],
                   [numbered[y][0] for y in main], dict(numbered[:main[0]]),
                   indent)


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield a text's lines and their numbers, with lists taken apart."""
    if '"' in text or "'" in text:
        text = _STRING.sub(r"\2", text)
    if not any(map(text.__contains__, "[({")) or not _LISTS.search(text):
        yield from enumerate(text.split("\n", _MOST_LINES), 1)
        return
    number, start = 1, 0
    for piece in _PIECE.finditer(text):
        number += text.count("\n", start, piece.start())
        start = piece.start()
        if not piece["comment"] and (line := piece[0].strip(" \t\n,;")):
            yield number, line.replace("\n", " ")


def _groups(lines: list[str], walls: str) -> list[list[int]]:
    """Return the indexes of the lines that are rows, in unbroken groups."""
    samples = [line.strip()[:_SAMPLE] for line in lines]
    # A letter that stands three times in a row draws walls, not a word.
    drawn = {*walls, *re.findall(r"(\w)\1\1", "\n".join(samples))}
    letter = rf"[^\W\d_{re.escape(''.join(drawn))}]"
    word = re.compile(rf"{letter}{{3}}|(?![ -~]){letter}{{2}}")
    plain = {y for y, sample in enumerate(samples)
             if sample and not word.search(sample)}
    if not plain:
        return []

    characters = [set(samples[y]) for y in plain]
    lines_with = Counter(each for used in characters for each in used - {" "})
    mixed = [used for used in characters if len(used) > 1]
    alphabet = {*walls, max(sorted(lines_with), key=lines_with.__getitem__), *(
        each for used in mixed for each in used if lines_with[each] > 1)}
    lengths = Counter(len(lines[y].rstrip()) for y in plain)
    width = max(lengths, key=lambda length: length * lengths[length] ** 2)
    # A line with words is still a row if it holds a whole row, or some fields.
    tile = f"[{re.escape(''.join(alphabet))}](?<![,;\t])"
    part_of_row = re.compile(f"{tile}(?:{tile}| ){{{max(0, width - 2)}}}{tile}"
                             f"|(?:[,;\t] ?{tile}){{3}}")

    def is_row(y: int) -> bool:
        """Tell whether a line belongs to a drawing, even with a mistake."""
        sample, length = samples[y].replace(" ", ""), len(lines[y].rstrip())
        usual = sum(each in alphabet for each in sample)
        if y not in plain:
            return bool(sample and part_of_row.search(lines[y]) or length
                        == width and 2 * usual > len(samples[y]))
        if _NUMBERS.fullmatch(samples[y]):
            return length >= width - 1 and (
                sample == samples[y] and sample.isdigit()
                or usual == len(sample))
        if _RULE.fullmatch(sample):
            rows_with_it = sum(sample[0] in used for used in mixed)
            return 3 * rows_with_it > 2 * len(mixed)
        usual += sum(each in MARKS for each in set(sample) - alphabet)
        return 2 * usual > len(sample) or length == width and sample.strip(
            "*_") != ""

    rows = [y for y in range(len(lines)) if is_row(y)]
    # Some drawings have an empty line after each row.
    is_double_spaced = len(rows) > 2 and all(
        below == y + 2 and not samples[y + 1]
        for y, below in zip(rows, rows[1:]))
    if is_double_spaced:
        return [rows]
    groups = [rows[:1]]
    for y, below in zip(rows, rows[1:]):
        # A full row of spaces is a corridor that runs from side to side.
        if all(lines[between].isspace() and len(lines[between]) >= width
               for between in range(y + 1, below)):
            groups[-1] += range(y + 1, below + 1)
        else:
            groups.append([below])
    return groups if rows else []


def _indent(row: str) -> int:
    """Return the number of spaces at the start of a row."""
    return len(row) - len(row.lstrip())
