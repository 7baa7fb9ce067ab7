"""Reading a maze file, in all the ways that other programs write one."""

import re
from collections.abc import Iterator
from itertools import islice

from mazegen.decoding import decode, parse_cell
from mazegen.errors import MazeError, Problem, quoted
from mazegen.readers.contents import Contents
from mazegen.walls import MAX_SIDE, label

_DIGITS = b"0123456789abcdef"
_FROM_DIGIT = bytes.maketrans(_DIGITS + _DIGITS.upper(), bytes(range(16)) * 2)
_NOT_HEX = re.compile(r"[^0-9a-fA-F]")
# A line with something on it besides a comment; # and then only hex digits is
# a damaged row. Matching lazily, in C, keeps a file of millions of blank lines
# from becoming millions of strings.
_LINE = re.compile(r"^[^\S\n]*([^\s#].*|#[0-9a-fA-F]+[^\S\n]*$)", re.MULTILINE)
_SPELLED_PATH = re.compile(r"[NESWnesw \t,]+")
# What a path looks like among notes: in capitals, garbled, in small letters.
_PATH_LINES = [
    re.compile(rf"^[^\S\n]*({path})(?:(?:#|//|;).*)?$", re.MULTILINE)
    for path in (r"[NESW][NESW \t,]*", r"[NESW]{2}[A-Z]*[ \t]*",
                 r"[nesw][nesw \t,]*")]
# The ends are looked for this far into a footer; the path, to its end.
_FOOTER_LINES = 100
_TO_LETTERS = str.maketrans("nesw", "NESW", " \t,")
_COMMENT = re.compile(r"#|//|;")


def parse(data: str | bytes, name: str) -> Contents:
    """Return the maze that a file states, right or wrong.

    A faulty grid is an error; a faulty footer is a problem of the maze.

    Args:
        data: The file's contents.
        name: What errors call the text.

    Raises:
        MazeError: The grid is ragged, not hex, or too large.
    """
    lines = _LINE.finditer(decode(data, name))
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
    return Contents(len(rows[0]), len(rows), b"".join(rows), parse_cell(entry),
                    parse_cell(exit), path,
                    tuple(_footer_problems(footer, used, last)))


def _footer_problems(footer: list[re.Match[str]], used: list[re.Match[str]],
                     last_cell: str) -> Iterator[Problem]:
    """Yield what is wrong with a footer that its values cannot show."""
    starts = [line.start() for line in used]
    if extra := [line for line in footer if line.start() not in starts]:
        yield Problem("extra-footer", (
            f"after its last cell, {last_cell}, the file has more than the "
            f"entry, the exit and the path: line {_number(extra[0])}, "
            + quoted(extra[0][1])))
    for name, line in zip(("entry", "exit"), used):
        if not parse_cell(_without_comment(line)):
            yield Problem("bad-endpoints", (
                f"the {name} line, {quoted(line[1])}, is not a cell x,y from "
                f"0,0 to {last_cell}"))
            return


def _entry_exit_and_path(footer: list[re.Match[str]]) -> list[re.Match[str]]:
    """Pick those lines by their looks; garbled ones, by their places."""
    ends = [line for line in footer if parse_cell(_without_comment(line))][:2]
    if len(ends) < 2 or len(footer) == 3 and _without_comment(
            footer[0]).count(",") == 1:
        ends = footer[:2]
    after = footer[footer.index(ends[-1]) + 1:] if ends else []
    for pattern in _PATH_LINES if after else ():
        if path := pattern.search(after[0].string, after[0].start()):
            return [*ends, path]
    return [*ends, *[line for line in after
                     if not _without_comment(line).isdigit()][:1]]


def _without_comment(line: re.Match[str]) -> str:
    """Return what a footer line says."""
    return _COMMENT.split(line[1], maxsplit=1)[0].strip()


def _starts_footer(line: re.Match[str], width: int, after_gap: bool) -> bool:
    """Tell the footer's first line from one more row, which may be faulty."""
    text = _without_comment(line)
    cell_follows = bool(re.match(r"\n.*,",
                                 line.string[line.end():line.end() + 80]))
    if parse_cell(text):
        # A row such as 12,45 with a typing error could pass for a cell.
        return after_gap or len(text) != width or cell_follows
    if after_gap and text.isdigit() and len(text) != width:
        return cell_follows  # The path's length, written first.
    return (after_gap and bool(_NOT_HEX.search(text))
            and ("," in text or " " in text or len(text) != width))


def _parse_row(line: re.Match[str], above: list[bytes], name: str) -> bytes:
    """Return the wall bits of one row of the grid."""
    digits = line[1].rstrip()
    if stray := _NOT_HEX.search(digits):
        raise _error(name, line, stray.start(),
                     f"{quoted(stray[0])} is not a hex digit")
    if above and len(digits) != len(above[0]):
        raise _error(name, line, min(len(digits), len(above[0])),
                     f"this row has {len(digits)} cells, but the first has "
                     f"{len(above[0])}")
    if len(digits) > MAX_SIDE or len(above) == MAX_SIDE:
        raise _error(name, line, 0 if above else MAX_SIDE,
                     f"a maze has at most {MAX_SIDE} cells a side")
    return digits.encode().translate(_FROM_DIGIT)


def _error(name: str, line: re.Match[str], offset: int,
           fault: str) -> MazeError:
    """Return the error for a fault ``offset`` characters into a line."""
    column = line.start(1) - line.start() + offset + 1
    return MazeError(f"{name}, line {_number(line)}, column {column}: {fault}")


def _number(line: re.Match[str]) -> int:
    """Return a line's number in its file."""
    return line.string.count("\n", 0, line.start()) + 1
