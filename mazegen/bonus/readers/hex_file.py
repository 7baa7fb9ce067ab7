"""Reading a hex maze file, including the variants of other programs.

The file has a grid of hex digits and then a footer, which holds the entry, the
exit and the path.
"""

import re
from collections.abc import Iterator
from itertools import islice
from string import hexdigits

from mazegen.bonus.errors import Problem
from mazegen.bonus.planes import table
from mazegen.bonus.readers.contents import Contents
from mazegen.bonus.readers.text import parse_cell
from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE, Cell, label

_NO_DIGIT = 255
_FROM_DIGIT = table(lambda code: int(chr(code), 16) if chr(code) in hexdigits
                    else _NO_DIGIT)
_NOT_HEX = re.compile(r"[^0-9a-fA-F]")
# Matches a line that is not blank or a comment. A "#" followed only by hex
# digits counts as a damaged row, not as a comment. The lines are matched one
# at a time, so millions of blank lines do not become millions of strings.
_LINE = re.compile(r"^[^\S\n]*([^\s#].*|#[0-9a-fA-F]+[^\S\n]*$)", re.MULTILINE)
_SPELLED_PATH = re.compile(r"[NESWnesw \t,]+")
# Patterns that find the path among other footer lines. They are tried in this
# order: upper case, upper case with some wrong letters, and lower case.
_PATH_LINES = [
    re.compile(rf"^[^\S\n]*({path})(?:(?:#|//|;).*)?$", re.MULTILINE)
    for path in (r"[NESW][NESW \t,]*", r"[NESW]{2}[A-Z]*[ \t]*",
                 r"[nesw][nesw \t,]*")]
# The entry and the exit must be within this many lines of the footer's start.
# The search for the path goes on to the end of the file.
_FOOTER_LINES = 100
_TO_LETTERS = str.maketrans("nesw", "NESW", " \t,")
_COMMENT = re.compile(r"#|//|;")
_SPACE_FOR_A_COMMA = re.compile(r"(?<=[0-9])[ \t]+(?=[+-]?[0-9])")
# With no blank line above it, such a footer is only clear if it is complete.
_FOOTER_WITH_SPACES = re.compile(r"(?:[ \t]*[0-9]+[ \t]+[0-9]+[ \t]*\n){2}"
                                 r"[ \t]*[NESW]+[ \t]*$", re.MULTILINE)


def parse(text: str, name: str) -> Contents:
    """Return the values in a maze file, even if the maze breaks the rules.

    A faulty footer raises no error, and is later reported as a problem of the
    maze. ``name`` is the file's name in error messages.

    Raises:
        MazeError: The rows differ in length, contain something other than hex
            digits, or make too large a maze.
    """
    lines = _LINE.finditer(text)
    rows: list[bytes] = []
    footer: list[re.Match[str]] = []
    end_of_grid = 0
    for line in lines:
        after_gap = line.start() > end_of_grid + 1
        if rows and _starts_footer(line, len(rows[0]), after_gap):
            footer = [line, *islice(lines, _FOOTER_LINES)]
            break
        rows.append(_parse_row(line, rows, name))
        end_of_grid = line.end()
    if not rows:
        raise MazeError(f"{name} has no rows of hex digits")

    used = _entry_exit_and_path(footer)
    entry, exit, path = [*map(_without_comment, used), "", "", ""][:3]
    if _SPELLED_PATH.fullmatch(path):
        path = path.translate(_TO_LETTERS)
    last = label((len(rows[0]) - 1, len(rows) - 1))
    return Contents(len(rows[0]), len(rows), b"".join(rows), _cell(entry),
                    _cell(exit), path,
                    tuple(_footer_problems(footer, used, last)))


def _footer_problems(footer: list[re.Match[str]], used: list[re.Match[str]],
                     last_cell: str) -> Iterator[Problem]:
    """Yield a problem for extra footer lines, and for an unreadable end."""
    starts = [line.start() for line in used]
    if extra := [line for line in footer if line.start() not in starts]:
        yield Problem("extra-footer", (
            f"after its last cell, {last_cell}, the file has more than the "
            f"entry, the exit and the path: line {_number(extra[0])}, "
            + quoted(extra[0][1])))
    for name, line in zip(("entry", "exit"), used):
        if not _cell(_without_comment(line)):
            yield Problem("bad-endpoints", (
                f"the {name} line, {quoted(line[1])}, is not a cell x,y from "
                f"0,0 to {last_cell}"))
            return


def _entry_exit_and_path(footer: list[re.Match[str]]) -> list[re.Match[str]]:
    """Find the entry, exit and path lines by their format.

    Malformed lines are found by their position instead.
    """
    ends = [line for line in footer if parse_cell(_without_comment(line))][:2]
    if len(ends) < 2:  # Only now may two numbers with a space be an end.
        ends = [line for line in footer if _cell(_without_comment(line))][:2]
    if len(ends) < 2 or len(footer) == 3 and _without_comment(
            footer[0]).count(",") == 1:
        ends = footer[:2]
    after = footer[footer.index(ends[-1]) + 1:] if ends else []
    for pattern in _PATH_LINES if after else ():
        if path := pattern.search(after[0].string, after[0].start()):
            return [*ends, path]
    return [*ends, *[line for line in after
                     if not _without_comment(line).isdigit()][:1]]


def _cell(text: str) -> Cell | None:
    """Parse the cell of a footer line, where a space may replace the comma."""
    return parse_cell(_SPACE_FOR_A_COMMA.sub(",", text, count=1))


def _without_comment(line: re.Match[str]) -> str:
    """Return the text of a footer line without its comment."""
    return _COMMENT.split(line[1], maxsplit=1)[0].strip()


def _starts_footer(line: re.Match[str], width: int, after_gap: bool) -> bool:
    """Return whether a line starts the footer, rather than being a grid row.

    A faulty row still counts as a row. ``after_gap`` is true if a blank line
    or a comment comes just before the line.
    """
    if not after_gap and "," not in line[1]:  # This is nearly every row.
        return " " in line[1] and bool(
            _FOOTER_WITH_SPACES.match(line.string, line.start()))
    text = _without_comment(line)
    cell_follows = bool(re.match(r"\n(.*,|[0-9]+[ \t]+[0-9]+ *\n)",
                                 line.string[line.end():line.end() + 80]))
    if parse_cell(text):
        # A row such as 12,45 with a typing error could pass for a cell.
        return after_gap or len(text) != width or cell_follows
    if after_gap and text.isdigit() and len(text) != width:
        return cell_follows  # The footer may start with the path's length.
    return (after_gap and bool(_NOT_HEX.search(text))
            and ("," in text or " " in text or len(text) != width))


def _parse_row(line: re.Match[str], above: list[bytes], name: str) -> bytes:
    """Return the wall bits of one row of the grid."""
    digits = line[1].rstrip()
    walls = digits.encode("ascii", "replace").translate(_FROM_DIGIT)
    if _NO_DIGIT in walls and (stray := _NOT_HEX.search(digits)):
        raise _error(name, line, stray.start(),
                     f"{quoted(stray[0])} is not a hex digit")
    if above and len(digits) != len(above[0]):
        raise _error(name, line, min(len(digits), len(above[0])),
                     f"this row has {len(digits)} cells, but the first has "
                     f"{len(above[0])}")
    if len(digits) > MAX_SIDE or len(above) == MAX_SIDE:
        raise _error(name, line, 0 if above else MAX_SIDE,
                     f"a maze has at most {MAX_SIDE} cells a side")
    return walls


def _error(name: str, line: re.Match[str], offset: int,
           fault: str) -> MazeError:
    """Return the error for a fault ``offset`` characters into a line."""
    column = line.start(1) - line.start() + offset + 1
    return MazeError(f"{name}, line {_number(line)}, column {column}: {fault}")


def _number(line: re.Match[str]) -> int:
    """Return a line's number in its file."""
    return line.string.count("\n", 0, line.start()) + 1
