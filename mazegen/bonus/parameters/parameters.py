"""The parameters of a maze, as a caller gives them.

A field of ``Parameters`` is also an argument of ``MazeGenerator``. Each field
but ``locks`` is a key of the config and of ``--set`` too.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, fields, make_dataclass
from typing import TYPE_CHECKING, Any, Literal, get_args

from mazegen import maze_generator
from mazegen.arguments import check_different as check_cells, flag
from mazegen.pattern import Bitmap
from mazegen.walls import Cell

Word = Literal["auto", "random", "top", "right", "bottom", "left", "centre"]
WORDS: tuple[Word, ...] = get_args(Word)
End = Cell | Word
"""An entry or an exit: a cell, or a word that says how to choose one."""

Pattern = str | Bitmap
"""``text:WORDS``, or a picture in which ``#`` marks the closed cells."""

Mask = str | Bitmap
"""A shape's name, or a picture in which ``#`` marks the maze's cells."""

Function = Callable[..., Any]
"""A student's own ``carve`` or ``solve``."""

SQUARE = "square"
"""The default tiling, which is the only one that the subject has."""

DEFAULT_ALGORITHM = maze_generator.MazeGenerator.algorithm
PLAIN = inspect.signature(maze_generator.MazeGenerator).parameters
"""The parameters of the plain generator, with their defaults."""

ADDED = [name for name in PLAIN if name not in (
    "width", "height", "entry", "exit", "perfect", "seed")]
"""The parameters that a student has added to it. They become fields too."""

if TYPE_CHECKING:
    _Added = object
else:
    _Added = make_dataclass("_Added", [
        (name, Any, field(default=PLAIN[name].default, kw_only=True))
        for name in ADDED], frozen=True)


@dataclass(frozen=True)
class Parameters(_Added):
    """The parameters of a maze. ``MazeGenerator`` explains them."""

    width: int
    height: int
    entry: Cell | str | None = None
    exit: Cell | str | None = None
    perfect: bool = PLAIN["perfect"].default
    seed: int | None = PLAIN["seed"].default
    algorithm: str | Function = DEFAULT_ALGORITHM
    pattern: str | Sequence[str] | None = "42"
    mask: str | Sequence[str] | None = None
    difficulty: str | None = None
    arcade: bool = False
    tunnels: int = 0
    tiling: str = SQUARE
    loops: int | None = None
    rooms: int = 0
    mud: int = 0
    locks: int = 0

    def __post_init__(self) -> None:
        """Check that each flag is True or False."""
        for each in fields(self):
            if each.type is bool:
                flag(each.name, getattr(self, each.name))


def check_different(entry: End, exit: End) -> None:
    """Raise ``MazeError`` if both ends are the same cell."""
    if not (isinstance(entry, str) or isinstance(exit, str)):
        check_cells(entry, exit)
