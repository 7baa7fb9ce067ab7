"""Reading the file of ``--each``, whose lines are words for ``--set``."""

import io
import os
import re
import shlex

from mazegen.config.decoding import decode, split_lines
from mazegen.config.reader import Assignments
from mazegen.errors import MazeError
from mazegen.files import read_file

_MOST_BYTES = 8 * 2**20
_ESCAPE, _COMMENT = re.compile(r"\\(.)"), re.compile(r"[ \t]*#")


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
    """Split a line as a shell would, up to any comment.

    Unlike a shell, it keeps the backslash of a new line even without quotes.
    """
    # Until the line is split, a real line break stands for those two letters.
    text = _ESCAPE.sub(lambda pair: "\n" if pair[1] == "n" else pair[0], text)
    stream, words = io.StringIO(text), []
    splitter = shlex.shlex(stream, posix=True)
    splitter.whitespace, splitter.whitespace_split = " \t", True
    splitter.commenters = ""
    if os.name == "nt":  # A backslash is a part of a path there.
        splitter.escape = ""
    try:
        while not _COMMENT.match(text, stream.tell()) and (
                word := splitter.get_token()) is not None:
            words.append(word.replace("\n", "\\n"))
    except ValueError:
        raise MazeError(f"{place}: a quote is not closed, or the line ends "
                        "in a backslash; in a text, \\n starts a new line"
                        ) from None
    return words
