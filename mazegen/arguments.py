"""Checks of a caller's arguments. Each error message is one sentence."""

import operator
from typing import SupportsIndex

from mazegen.errors import MazeError, quoted
from mazegen.walls import MAX_SIDE, Cell, label

# Python neither reads nor prints an integer of over 4300 digits.
MAX_DIGITS = 4000
_TOO_LONG = 10 ** MAX_DIGITS


def length(name: str, value: object) -> int:
    """Return a valid width or height as an int, or raise ``MazeError``."""
    number = as_integer(value)
    if number is None or not 1 <= number <= MAX_SIDE:
        raise wrong(name, f"a whole number from 1 to {MAX_SIDE}", value)
    return number


def cell(name: str, value: object, width: int, height: int) -> Cell:
    """Return a value as a cell inside the maze, or raise ``MazeError``."""
    x, y = pair(name, value)
    if not (0 <= x < width and 0 <= y < height):
        hints = []
        if 0 <= x <= width and 0 <= y <= height:
            hints.append("cells are counted from 0")
        if 0 <= y < width and 0 <= x < height:
            hints.append(f"{y},{x} would fit, with x and y swapped")
        raise MazeError(
            f"{name} {quoted(x)},{quoted(y)} is outside the maze, which runs "
            f"from 0,0 to {width - 1},{height - 1}", name,
            hint="; ".join(hints))
    return x, y


def pair(name: str, value: object) -> Cell:
    """Return a value as two whole numbers, or raise ``MazeError``."""
    if isinstance(value, (tuple, list)) and len(value) == 2:
        x, y = as_integer(value[0]), as_integer(value[1])
        if x is not None and y is not None:
            return x, y
    raise wrong(name, "a pair of whole numbers (x, y)", value)


def check_different(entry: Cell, exit: Cell) -> None:
    """Raise ``MazeError`` if the entry and the exit are the same cell."""
    if entry == exit:
        raise MazeError("entry and exit must be different cells, but both are "
                        + label(entry), "exit")


def flag(name: str, value: object) -> bool:
    """Return a value if it is a bool, or raise ``MazeError``.

    The check is strict because a string such as "False" would count as true.
    """
    if not isinstance(value, bool):
        raise wrong(name, "True or False", value)
    return value


def seed(value: object) -> int:
    """Return a valid seed as an int, or raise ``MazeError``."""
    number = as_integer(value)
    if number is None or abs(number) >= _TOO_LONG:
        raise wrong("seed", f"a whole number of at most {MAX_DIGITS} digits",
                    value)
    return number


def as_integer(value: object) -> int | None:
    """Convert any integer, even NumPy's, to ``int``; otherwise return None."""
    if type(value) is int:  # The general test below is far slower.
        return value
    if isinstance(value, SupportsIndex) and not isinstance(value, bool):
        return operator.index(value)
    return None


def wrong(name: str, expected: str, value: object) -> MazeError:
    """Return the error for an argument that is not what was ``expected``."""
    return MazeError(f"{name} must be {expected}, not {quoted(value)}", name)
