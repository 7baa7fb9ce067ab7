"""The options that a line of ``--each`` may have, as the command may."""

import argparse
from collections.abc import Sequence
from unicodedata import category, normalize

from gfx.bonus.command.values import between
from gfx.bonus.export.styles import STYLES
from mazegen import MazeError
from mazegen.bonus.config.overrides import shell_word

# Text that is pasted from elsewhere may have these invisible characters: a
# soft hyphen, a space of no width, and a byte order mark.
_INVISIBLE = "\u00ad\u200b\ufeff"


def add_line_options(group: argparse._ActionsContainer) -> None:
    """Add the options to a parser."""
    group.add_argument("--title", metavar="TEXT", type=printed_text,
                       help="the heading of each page of a PDF")
    group.add_argument("--text", metavar="TEXT", type=printed_text,
                       help="smaller words under it; \\n starts a new line")
    group.add_argument("--page", action="store_true", default=None,
                       help="in a line of --each: a page of words, no maze")
    group.add_argument("--style", type=str.lower, choices=list(STYLES),
                       help="how a printed maze is drawn")
    group.add_argument("--wall", metavar="PERCENT", type=between(5, 50),
                       help="the walls' share of a cell, 5 to 50")
    for name, end in ("start", "entry"), ("finish", "exit"):
        group.add_argument(f"--{name}", metavar="PICTURE", help=(
            f"an image file, or a name such as cat, to print at the {end}"))


def split_line(words: Sequence[str]) -> tuple[argparse.Namespace, list[str]]:
    """Return a line's options, and its words for ``--set``."""
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False,
                                     exit_on_error=False)
    add_line_options(parser)
    try:
        options, rest = parser.parse_known_args(words)
    except argparse.ArgumentError as error:
        raise MazeError(str(error)) from None
    for word in rest:
        if word.startswith("--"):
            raise MazeError(f"{word} cannot stand in a line: only --title, "
                            "--text, --page, --style, --wall, --start and "
                            "--finish can")
        if "=" not in word and (options.title or options.text):
            raise MazeError(f"expected KEY=VALUE, not {word!r}: a title or a "
                            "text of several words needs quotes, as in 'A B'")
    if options.page:
        for word in [*rest, *as_typed(options)]:
            if not word.startswith(("--page", "--title=", "--text=")):
                raise MazeError("a line with --page makes no maze, so it "
                                f"takes only --title and --text, not {word!r}")
    return options, rest


def as_typed(options: argparse.Namespace) -> list[str]:
    """Return the words that give the options of a line of ``--each``."""
    words = ["--page"] if options.page else []
    for name, value in vars(options).items():
        if name != "page" and value is not None:
            one_line = str(value).replace("\n", "\\n")
            words.append(f"--{name}={shell_word(one_line)}")
    return words


def printed_text(text: str) -> str:
    """Combine accents, and keep one kind of space and one of line break."""
    text = "\n".join(text.replace("\\n", "\n").splitlines())
    return "".join(" " if category(each) == "Zs" or each == "\t" else each
                   for each in normalize("NFC", text)
                   if each not in _INVISIBLE)
