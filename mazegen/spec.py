"""The parameters of a maze.

A field of ``Parameters`` is also an argument of ``MazeGenerator``, and a key
of the config and of ``--set``.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields
from typing import Any, Literal, get_args

from mazegen import arguments, bonuses
from mazegen.dice import random_seed
from mazegen.errors import MazeError
from mazegen.floor_plan import SQUARE
from mazegen.pattern import FORTY_TWO, Bitmap, Pattern
from mazegen.walls import Cell, label

Word = Literal["auto", "random", "top", "right", "bottom", "left", "centre"]
WORDS: tuple[Word, ...] = get_args(Word)
End = Cell | Word
"""An entry or an exit: a cell, or a word that says how to choose one."""

Mask = str | Bitmap
"""A shape's name, or a picture in which ``#`` marks the maze's cells."""

Function = Callable[..., Any]
"""A student's own ``carve`` or ``solve``."""

DEFAULT_ALGORITHM = "backtracker"
_BONUS_FIELDS = ("algorithm", "mask", "difficulty", "arcade", "tunnels",
                 "tiling", "loops", "rooms", "mud")


@dataclass(frozen=True)
class Parameters:
    """The parameters of a maze, as a caller gives them.

    ``MazeGenerator`` takes the same parameters, and explains them.
    """

    width: int
    height: int
    entry: Cell | str | None = None
    exit: Cell | str | None = None
    perfect: bool = False
    seed: int | None = None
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

    def __post_init__(self) -> None:
        """Check that each flag is True or False."""
        for each in fields(self):
            if each.type is bool:
                arguments.flag(each.name, getattr(self, each.name))


class MazeSpec(Parameters):
    """The parameters and the seed of one maze, checked and spelled one way.

    >>> from dataclasses import replace
    >>> replace(MazeSpec(20, 15, seed=42), algorithm="Prim's").algorithm
    'prim'

    Raises:
        MazeError: An argument has the wrong type, or is out of range.
    """

    # After the checks, these fields have narrower types than the arguments.
    entry: End
    exit: End
    seed: int
    algorithm: str
    pattern: Pattern | None
    mask: Mask | None

    def __post_init__(self) -> None:
        """Check the parameters, and fill in those that were left open."""
        super().__post_init__()
        # This is the same object. mypy now allows its fields to be unchecked.
        given: Parameters = self
        self._set(width=arguments.side("width", given.width),
                  height=arguments.side("height", given.height))
        if given.seed is None:
            self._set(seed=random_seed())
        else:
            self._set(seed=arguments.seed(given.seed))
        if self.is_plain:
            self._set(**_plain_fields(given))
        else:
            self._set(**bonuses.checks.bonus_fields(given))
            bonuses.checks.check_combination(self)
        check_different(self.entry, self.exit)

    @property
    def is_plain(self) -> bool:
        """Whether the maze is one that the subject asks for, with no bonus."""
        for name in _BONUS_FIELDS:
            value, default = getattr(self, name), getattr(Parameters, name)
            # In Python 0 equals False, but a wrong type must be refused.
            if type(value) is not type(default) or value != default:
                return False
        if isinstance(self.entry, str) or isinstance(self.exit, str):
            return False
        if isinstance(self.pattern, (str, tuple)):
            return self.pattern in ("42", FORTY_TWO)
        return self.pattern is None

    @property
    def is_board(self) -> bool:
        """Whether the maze must have two loops or more, and no dead end."""
        return not self.perfect and self.loops is None

    def _set(self, **values: object) -> None:
        """Set some fields, which a frozen dataclass would not allow with =."""
        vars(self).update(values)


def _plain_fields(given: Parameters) -> dict[str, object]:
    """Return the checked ends and the pattern of a maze with no bonus."""
    width, height = given.width, given.height
    entry = (0, 0) if given.entry is None else given.entry
    exit = (width - 1, height - 1) if given.exit is None else given.exit
    return {"entry": arguments.cell("entry", entry, width, height),
            "exit": arguments.cell("exit", exit, width, height),
            "pattern": FORTY_TWO if given.pattern else None}


def check_different(entry: End, exit: End) -> None:
    """Raise ``MazeError`` if both ends are the same cell."""
    if entry == exit and not isinstance(entry, str):
        raise MazeError("entry and exit must be different cells, but both are "
                        + label(entry), "exit")
