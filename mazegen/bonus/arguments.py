"""Further checks of a caller's arguments, together with the plain ones."""

from collections.abc import Container, Iterable
from typing import Any

from mazegen.arguments import as_integer, cell, flag, length, pair, seed, wrong
from mazegen.errors import MazeError, quoted
from mazegen.walls import SIDES, Cell, Side

__all__ = ["cell", "cell_of", "collection", "count", "direction", "flag",
           "items", "length", "pair", "seed", "wrong"]


def cell_of(name: str, value: object, cells: Container[Cell]) -> Cell:
    """Return a value as one of some cells, or raise ``MazeError``."""
    if (found := pair(name, value)) not in cells:
        raise MazeError(f"{name}: {quoted(found[0])},{quoted(found[1])} is "
                        "not a cell of this maze", name)
    return found


def items(name: str, value: object) -> list[Any]:
    """Return a value if it is a list, or raise ``MazeError``."""
    if not isinstance(value, list):
        raise wrong(name, "a list", value)
    return value


def collection(name: str, value: object) -> Iterable[Any]:
    """Return a value if it can hold cells, or raise ``MazeError``."""
    match value:
        case str() | [int(), int()]:
            pass  # This is text or one cell, and not a collection of cells.
        case Iterable():
            return value
    raise wrong(name, "a collection of cells, such as a list", value)


def count(name: str, value: object, most: int) -> int:
    """Return a whole number from 0 up to a limit."""
    number = as_integer(value)
    if number is None or not 0 <= number <= most:
        raise wrong(name, f"a whole number from 0 to {most}", value)
    return number


def direction(name: str, value: object) -> Side:
    """Return the side that a letter or a constant such as ``EAST`` names."""
    key = value if isinstance(value, str) else as_integer(value)
    for each in SIDES:
        if key in (each.letter, each.wall):
            return each
    raise wrong(name, "N, E, S or W, or the constant for one", value)
