"""What a reader finds in a file."""

from typing import NamedTuple

from mazegen.bonus.errors import Problem
from mazegen.bonus.levels.corners import Room
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.walls import Cell


class Contents(NamedTuple):
    """The values in a maze file. Each field means the same as in ``Maze``."""

    width: int
    height: int
    walls: bytes
    entry: Cell | None = None
    exit: Cell | None = None
    letters: str = ""
    file_problems: tuple[Problem, ...] = ()
    format: str = "hex"
    notes: tuple[str, ...] = ()
    outside: bytes | None = None
    house: frozenset[Cell] = frozenset()
    spawn: Cell | None = None
    tunnels: tuple[int, ...] = ()
    tiling: str = SQUARE
    seed: int | None = None
    rooms: tuple[Room, ...] = ()
    mud_plane: bytes | None = None
    letter_gaps: frozenset[Cell] = frozenset()
