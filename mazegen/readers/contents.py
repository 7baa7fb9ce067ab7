"""What a reader finds in a file."""

from typing import NamedTuple

from mazegen.errors import Problem
from mazegen.walls import Cell


class Contents(NamedTuple):
    """The values in a maze file. They have the meanings of ``Maze``'s."""

    width: int
    height: int
    walls: bytes
    entry: Cell | None
    exit: Cell | None
    solution: str
    file_problems: tuple[Problem, ...] = ()
