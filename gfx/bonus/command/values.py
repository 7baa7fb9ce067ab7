"""Reading the values of the further options."""

import argparse
from collections.abc import Callable
from typing import TypeVar

from gfx.cli.options import Parser
from mazegen.config.keys import read_integer
from mazegen.errors import MazeError

_Value = TypeVar("_Value")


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
