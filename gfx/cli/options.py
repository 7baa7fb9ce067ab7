"""The options of the command line that the subject needs."""

import argparse
from collections.abc import Callable, Sequence
from typing import NoReturn, TypeVar

from gfx.system import console
from mazegen import MazeError, __version__, engine
from mazegen.config.keys import read_integer

WRONG_USAGE = 2
_OPTIONS = ("--terminal", "--window", "--no-display", "--seed", "--set",
            "--scale", "--show-path", "--version")
_DESCRIPTION = "A-Maze-ing: generate a maze, write it to a file, and show it."
_Value = TypeVar("_Value")


class Parser(argparse.ArgumentParser):
    """The parser of the mandatory options. The bonus adds further ones.

    Attributes:
        sources: The options that say where the maze comes from.
        displays: The options that say how it is shown.
    """

    def __init__(self) -> None:
        """Declare the options. Of each group, only one may be given."""
        super().__init__(usage="%(prog)s CONFIG [options]",
                         description=_DESCRIPTION, allow_abbrev=False)
        self.sources = self.add_mutually_exclusive_group()
        self.sources.add_argument(
            "config", metavar="CONFIG", nargs="?",
            help="the config file of the maze to generate")
        self.displays = self.add_mutually_exclusive_group()
        self.add_display("terminal", "draw in the terminal, with a menu")
        self.add_display("window", "open the window, or fail")
        self.add_display("no-display", "write the files and exit")
        self.add_argument("--seed", metavar="N", type=integer,
                          help="override the config's SEED")
        self.add_argument("--set", metavar="KEY=VALUE", nargs="+", default=[],
                          action="extend", help="override keys of the config")
        self.add_argument("--scale", metavar="N", type=between(1, 4),
                          help="the size of the window and its text, 1 to 4; "
                          "by default it follows the monitor")
        self.add_argument("--show-path", action="store_true",
                          help="start with the path shown; exports include it")
        language = "C" if engine.compiled else "Python"
        self.add_argument(
            "--version", action="version",
            version=f"A-Maze-ing {__version__} ({language} engine)")

    def add_display(self, name: str, help: str) -> None:
        """Add an option that sets ``display`` to its own name."""
        self.displays.add_argument(f"--{name}", dest="display", const=name,
                                   action="store_const", help=help)

    def error(self, message: str) -> NoReturn:
        """Say what is wrong in one line, and exit."""
        console.complain(f"{message} (usage: {self.prog} CONFIG [options]; "
                         "see --help)")
        self.exit(WRONG_USAGE)


def asks_for_a_bonus(words: Sequence[str]) -> bool:
    """Tell whether a command line has any other option than those above."""
    for word in words:
        is_option = word == "-h" or word.startswith("--")
        if is_option and word.partition("=")[0] not in _OPTIONS:
            return True
    return False


def parse_arguments(words: Sequence[str]) -> argparse.Namespace:
    """Parse a command line, or exit if it is wrong."""
    parser = Parser()
    options = parser.parse_args(words)
    find_config(parser, options)
    check_assignments(parser, options)
    return options


def find_config(parser: Parser, options: argparse.Namespace) -> None:
    """Make sure of a config, which ``--set`` may have taken for its own."""
    if options.config is None:
        if len(options.set) < 2 or "=" in options.set[-1]:
            parser.error("a config is needed, such as config.txt, or --load "
                         "or --check")
        options.config = options.set.pop()


def check_assignments(parser: Parser, options: argparse.Namespace) -> None:
    """Check that each word after ``--set`` is a key and a value."""
    for word in options.set:
        if "=" not in word:
            parser.error(f"--set takes KEY=VALUE, not {word!r}")


def assignments(options: argparse.Namespace) -> list[str]:
    """Return the ``KEY=VALUE`` words with which the options change keys."""
    if options.seed is None:
        return list(options.set)
    return [*options.set, f"SEED={options.seed}"]


def between(least: int, most: int) -> Callable[[str], int]:
    """Return a function that parses an integer and checks its range."""
    def read(text: str) -> int:
        if not least <= (number := integer(text)) <= most:
            raise argparse.ArgumentTypeError(f"it must be {least} to {most}")
        return number

    return read


def as_usage(read: Callable[[str], _Value]) -> Callable[[str], _Value]:
    """Make a function's ``MazeError`` count as wrong usage."""
    def checked(text: str) -> _Value:
        try:
            return read(text.strip())
        except MazeError as error:
            raise argparse.ArgumentTypeError(error) from None

    return checked


integer = as_usage(read_integer)
