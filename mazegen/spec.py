"""The parameters of a maze. This is the only place that declares them.

A field of ``Parameters`` is also an argument of ``MazeGenerator``, and a key
of the config and of ``--set``.
"""

from collections.abc import Sequence
from dataclasses import dataclass, fields

from mazegen import arguments
from mazegen.bonus.algorithms.algorithm_table import (
    DEFAULT_ALGORITHM, FOR_ANY_TILING,
)
from mazegen.bonus.arcade import house
from mazegen.bonus.classroom.plugins import Function, Plugin, as_algorithm
from mazegen.bonus.difficulty.seed_search import as_level
from mazegen.bonus.ends.end_words import End, as_end, check_different
from mazegen.bonus.masks.fitting import Mask, as_mask
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import SQUARE, as_tiling, geometry_of
from mazegen.dice import random_seed
from mazegen.errors import MazeError
from mazegen.pattern import FORTY_TWO, Pattern, as_pattern
from mazegen.walls import MAX_SIDE, Cell

_MOST_LEVEL_CELLS = 4_000_000


@dataclass(frozen=True)
class Parameters:
    """The parameters of a maze, as a caller gives them.

    Attributes:
        width: The number of cells in a row, from 1 to 4096.
        height: The number of rows, from 1 to 4096.
        entry: ``(x, y)``, "random", or "auto" for a cell on the maze's edge
            far from the exit. "top", "bottom", "left" and "right" are like
            "auto", on one side. "centre" is the middle cell. The default is
            the first cell, at the top left.
        exit: Takes the same values as ``entry``. The default is the last cell.
        perfect: True for no loops; False for loops and no dead ends.
        seed: Any integer; None for a random one.
        algorithm: One of ``mazegen.ALGORITHMS``, or your own ``carve``.
        pattern: ``"42"``, None, ``"text:WORDS"``, or rows of ``#`` (closed)
            and ``.``.
        mask: The outline: "heart", "circle", "star", "diamond", "hexagon",
            "triangle", or rows of ``#`` (maze) and ``.``.
        difficulty: "easy", "medium", "hard" or "tricky". Seeds that give a
            maze of another difficulty are skipped.
        arcade: True for a board like an arcade game's. It ignores
            ``algorithm`` and ``pattern``.
        tunnels: How many of its rows have their two ends joined, 0 to 3.
        tiling: The shape of the cells: one of ``mazegen.TILINGS``.
        loops: With ``perfect=False``, the exact number of loops. The other
            dead ends then stay. None removes all dead ends.
        rooms: How many rectangular rooms a square maze has.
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
        given: Parameters = self
        width = arguments.side("width", given.width)
        height = arguments.side("height", given.height)
        entry = (0, 0) if given.entry is None else given.entry
        cells = geometry_of(tiling := as_tiling(given.tiling), width, height)
        exit = cells.cell(cells.size - 1) if given.exit is None else given.exit
        # The class is frozen, so its fields are set through its dictionary.
        vars(self).update(
            width=width, height=height, tiling=tiling,
            entry=as_end("entry", entry, width, height, cells),
            exit=as_end("exit", exit, width, height, cells),
            seed=(random_seed() if given.seed is None
                  else arguments.seed(given.seed)),
            algorithm=as_algorithm(given.algorithm),
            pattern=as_pattern(given.pattern), mask=as_mask(given.mask),
            difficulty=as_level(given.difficulty, cells.size),
            tunnels=arguments.count("tunnels", given.tunnels,
                                    house.MOST_TUNNELS),
            loops=given.loops if given.loops is None
            else arguments.count("loops", given.loops, _MOST_LEVEL_CELLS),
            rooms=arguments.count("rooms", given.rooms, _MOST_LEVEL_CELLS))
        if self.rooms or self.loops is not None:
            self._check_level(cells)
        check_different(self.entry, self.exit)
        if tiling != SQUARE:
            self._check_tiling(cells)
        if self.arcade:
            self._check_arcade()
        elif self.tunnels:
            raise MazeError("only an arcade board has tunnels", "tunnels")

    @property
    def geometry(self) -> Tiling:
        """The shapes and the places of the cells."""
        return geometry_of(self.tiling, self.width, self.height)

    @property
    def is_board(self) -> bool:
        """Whether the maze must have two loops or more, and no dead end."""
        return not self.perfect and self.loops is None

    @property
    def size_limits(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The smallest and the largest size for this kind of maze."""
        if self.arcade:
            return house.SMALLEST, house.LARGEST
        return (1, 1), (MAX_SIDE, MAX_SIDE)

    def _check_level(self, cells: Tiling) -> None:
        """Refuse loops and rooms where they cannot be."""
        name = "rooms" if self.rooms else "loops"
        if self.arcade:
            raise MazeError(f"an arcade board cannot have {name}", name)
        if self.loops and self.perfect:
            raise MazeError("a perfect maze has no loops, so LOOPS needs "
                            "PERFECT=False", "loops")
        if self.rooms and self.tiling != SQUARE:
            raise MazeError("rooms need TILING=square", "rooms")
        if cells.size > _MOST_LEVEL_CELLS:
            raise MazeError(f"{name} are for mazes of up to "
                            f"{_MOST_LEVEL_CELLS:,} cells", name)

    def _check_tiling(self, cells: Tiling) -> None:
        """Refuse what only some tilings can have."""
        here = f"TILING={self.tiling}"
        if self.arcade or not (isinstance(self.algorithm, Plugin)
                               or self.algorithm in FOR_ANY_TILING):
            what = "an arcade board" if self.arcade else self.algorithm
            raise MazeError(
                f"{what} needs rows of squares: with {here}, the algorithms "
                f"are {', '.join(FOR_ANY_TILING)}",
                "arcade" if self.arcade else "algorithm")
        if self.mask and not cells.takes_masks:
            raise MazeError(f"{here} has its own outline, so it takes no mask",
                            "mask")
        if self.pattern not in (None, FORTY_TWO) and not cells.takes_patterns:
            raise MazeError(f"{here} has no rows of cells for words or a "
                            "pattern to stand in", "pattern")

    def _check_arcade(self) -> None:
        """Refuse what an arcade board cannot have."""
        for name, words in (("perfect", "be perfect"), ("mask", "have a mask"),
                            ("difficulty", "have a difficulty")):
            if getattr(self, name):
                raise MazeError(f"an arcade board cannot {words}", name)
        for name, least, most in zip(("width", "height"), house.SMALLEST,
                                     house.LARGEST):
            if not least <= getattr(self, name) <= most:
                raise MazeError("an arcade board has %dx%d to %dx%d cells" % (
                    *house.SMALLEST, *house.LARGEST), name)
