"""Checks of a caller's arguments, with one sentence for each fault."""

import operator
from typing import SupportsIndex

from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE, Cell

# Python neither reads nor prints an integer of over 4300 digits.
MAX_DIGITS = 4000
_TOO_LONG = 10 ** MAX_DIGITS


def side(name: str, value: object) -> int:
    """Return a width or a height.

    Args:
        name: The argument's name.
        value: What the caller gave.

    Raises:
        MazeError: The value is something else.
    """
    number = _integer(value)
    if number is None or not 1 <= number <= MAX_SIDE:
        raise wrong(name, f"a whole number from 1 to {MAX_SIDE}", value)
    return number


def cell(name: str, value: object, width: int, height: int) -> Cell:
    """Return a cell of the maze.

    Args:
        name: The argument's name.
        value: What the caller gave.
        width: The maze's cells in a row.
        height: Its rows.

    Raises:
        MazeError: The value is something else.
    """
    pair = value if isinstance(value, (tuple, list)) else ()
    x, y = map(_integer, pair) if len(pair) == 2 else (None, None)
    if x is None or y is None:
        raise wrong(name, "a pair of whole numbers (x, y)", value)
    if not (0 <= x < width and 0 <= y < height):
        one_past = 0 <= x <= width and 0 <= y <= height
        raise MazeError(
            f"{name} {quoted(x)},{quoted(y)} is outside the maze, which runs "
            f"from 0,0 to {width - 1},{height - 1}", name,
            hint="cells are counted from 0" if one_past else "")
    return x, y


def flag(name: str, value: object) -> bool:
    """Return True or False; a string such as "False" would pass for true.

    Args:
        name: The argument's name.
        value: What the caller gave.

    Raises:
        MazeError: The value is something else.
    """
    if not isinstance(value, bool):
        raise wrong(name, "True or False", value)
    return value


def seed(value: object) -> int:
    """Return a seed.

    Args:
        value: What the caller gave.

    Raises:
        MazeError: The value is something else.
    """
    number = _integer(value)
    if number is None or abs(number) >= _TOO_LONG:
        raise wrong("seed", f"a whole number of at most {MAX_DIGITS} digits",
                    value)
    return number


def _integer(value: object) -> int | None:
    """Return an integer of any type, NumPy's too, as ``int``; else None."""
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        return operator.index(value)
    return None


def wrong(name: str, expected: str, value: object) -> MazeError:
    """Return the error for an argument of the wrong kind.

    Args:
        name: The argument's name.
        expected: What it should have been.
        value: What the caller gave.
    """
    return MazeError(f"{name} must be {expected}, not {quoted(value)}", name)
