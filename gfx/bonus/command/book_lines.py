"""Reading the file of ``--each``, whose lines are words for ``--set``."""

import io
import re
import shlex
import sys
from dataclasses import dataclass
from functools import cached_property

from mazegen.bonus.files import read_file
from mazegen.config.decoding import decode
from mazegen.errors import MazeError

# No book comes near these limits, and more would be slow even to refuse.
_MOST_BYTES, _MOST_LINES = 8 * 2**20, 20_000
_MOST_CHARACTERS, _MOST_WORDS = 60_000, 1000
_ESCAPE, _COMMENT = re.compile(r"\\(.)"), re.compile(r"[ \t]*#")
# This finds single quotes, double quotes, or cmd's escaped percent sign.
_QUOTED_FOR_CMD = re.compile(r"""'[^']*'|"(?:[^"]|"")*"|\^%""")


@dataclass
class BookLine:
    """A line that asks for mazes or a page.

    Splitting a line into words is slow, so it waits until they are needed.

    Attributes:
        place: The file's name and the line's number, for messages.
        text: The line as it is in the file.
    """

    place: str
    text: str

    @property
    def is_page(self) -> bool:
        """Whether the line asks for a page of words."""
        return "--page" in self.text and "--page" in self.words

    @cached_property
    def words(self) -> list[str]:
        """The words. A line that cannot be split raises ``MazeError``."""
        if len(self.text) > _MOST_CHARACTERS:
            raise MazeError(f"{self.place}: a line has at most "
                            f"{_MOST_CHARACTERS:,} characters")
        words = _words(self.text, self.place)
        if len(words) > _MOST_WORDS:
            raise MazeError(f"{self.place}: a line has at most {_MOST_WORDS} "
                            "words, and a text in quotes counts as one")
        return words


def read_book(path: str) -> list[BookLine]:
    """Return the lines of a book that ask for mazes or pages.

    Blank lines and comments are skipped. So are this program's own warnings,
    so that all of a run's stderr can be used as a book.

    Raises:
        MazeError: The file cannot be read, is too long, or has no such line.
    """
    contents = decode(read_file(path, _MOST_BYTES), path).rstrip("\n")
    if contents.count("\n") >= _MOST_LINES:
        raise MazeError(f"{path} is too long: the limit is {_MOST_LINES:,} "
                        "lines")
    lines = []
    for number, text in enumerate(contents.split("\n"), 1):
        if text.strip() and not text.lstrip().startswith(("#", "Warning:")):
            lines.append(BookLine(f"{path}, line {number}", text))
    if not lines:
        raise MazeError(f"{path} has no line such as WIDTH=20 HEIGHT=15")
    return lines


def _words(text: str, place: str) -> list[str]:
    """Split a line as a shell would, up to any comment.

    Unlike a shell, it keeps the backslash of a new line even without quotes.
    """
    escape = "\\"
    if sys.platform == "win32":
        text = _QUOTED_FOR_CMD.sub(_quoted_for_shlex, text)
        escape = ""  # A backslash is a part of a path there.
    # Until the line is split, a real line break stands for those two letters.
    text = _ESCAPE.sub(lambda pair: "\n" if pair[1] == "n" else pair[0], text)
    stream, words = io.StringIO(text), []
    splitter = shlex.shlex(stream, posix=True)
    splitter.whitespace, splitter.whitespace_split = " \t", True
    splitter.commenters, splitter.escape = "", escape
    try:
        while not _COMMENT.match(text, stream.tell()) and (
                word := splitter.get_token()) is not None:
            words.append(word.replace("\n", "\\n"))
    except ValueError:
        raise MazeError(f"{place}: a quote is not closed, or the line ends "
                        "in a backslash; in a text, \\n starts a new line"
                        ) from None
    return words


def _quoted_for_shlex(found: re.Match[str]) -> str:
    """Undo what ``shell_word`` does on Windows, and quote for ``shlex``."""
    quoted = found[0]
    if quoted == "^%":
        return "%"
    if quoted.startswith("'"):
        return quoted
    # A quote in the text is doubled, and so are backslashes before any quote.
    parts = []
    for part in quoted[1:-1].split('""'):
        backslashes = len(part) - len(part.rstrip("\\"))
        parts.append(part[:len(part) - backslashes // 2])
    return shlex.quote('"'.join(parts))
