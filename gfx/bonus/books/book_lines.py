"""Reading the file of ``--each``, whose lines are words for ``--set``."""

import os
import shlex
from itertools import takewhile

from mazegen.config.decoding import decode, split_lines
from mazegen.config.reader import Assignments
from mazegen.errors import MazeError
from mazegen.files import read_file

_MOST_BYTES = 8 * 2**20


def read_book(path: str) -> list[Assignments]:
    """Return the lines of a book that ask for mazes or pages.

    Blank lines and comments are skipped. So are this program's own warnings,
    so that all of a run's stderr can be used as a book.

    Raises:
        MazeError: The file cannot be read, has no such line, or has a quote
            that is never closed.
    """
    lines = []
    for number, text in enumerate(
            split_lines(decode(read_file(path, _MOST_BYTES), path)), 1):
        place = f"{path}, line {number}"
        if not text.lstrip().startswith(("#", "Warning:")) and (
                words := _words(text, place)):
            lines.append(Assignments(place, words))
    if not lines:
        raise MazeError(f"{path} has no line such as WIDTH=20 HEIGHT=15")
    return lines


def _words(text: str, place: str) -> list[str]:
    """Split a line as a shell would, up to any comment."""
    splitter = shlex.shlex(text, posix=True)
    splitter.whitespace_split, splitter.commenters = True, ""
    if os.name == "nt":  # A backslash is a part of a path there.
        splitter.escape = ""
    try:
        return list(takewhile(lambda word: word[:1] != "#", splitter))
    except ValueError:
        raise MazeError(f"{place}: a quote is not closed, or the line ends "
                        "in a backslash; in a text, \\n starts a new line"
                        ) from None
