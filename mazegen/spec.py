"""``MazeSpec``, an immutable value with everything that determines a maze."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazegen.algorithms import DEFAULT_ALGORITHM, canonical_name
from mazegen.base import arguments
from mazegen.base.dice import random_seed
from mazegen.carving.difficulty import as_level
from mazegen.errors import MazeError
from mazegen.layout import house
from mazegen.layout.ends import End, as_end
from mazegen.layout.mask import Mask, as_mask
from mazegen.layout.pattern import Pattern, as_pattern
from mazegen.plugins import Function
from mazegen.walls import MAX_SIDE, Cell, label


@dataclass(frozen=True, init=False)
class MazeSpec:
    """The parameters and the seed of one maze, checked and normalised.

    >>> from dataclasses import replace
    >>> replace(MazeSpec(20, 15, seed=42), algorithm="Prim's").algorithm
    'prim'
    """

    width: int
    height: int
    entry: End
    exit: End
    perfect: bool
    seed: int
    algorithm: str
    pattern: Pattern | None
    mask: Mask | None
    difficulty: str | None
    arcade: bool = False
    tunnels: int = 0

    def __init__(
        self,
        width: int,
        height: int,
        entry: Cell | str | None = None,
        exit: Cell | str | None = None,
        perfect: bool = False,
        seed: int | None = None,
        algorithm: str | Function = DEFAULT_ALGORITHM,
        pattern: str | Sequence[str] | None = "42",
        mask: str | Sequence[str] | None = None,
        difficulty: str | None = None,
        arcade: bool = False,
        tunnels: int = 0,
    ) -> None:
        """Check each parameter.

        Args:
            width: The number of cells in a row, from 1 to 4096.
            height: The number of rows, from 1 to 4096.
            entry: ``(x, y)``, "random", or "auto" for a cell on the maze's
                edge far from the exit. "top", "bottom", "left" and "right" are
                like "auto", on one side. The default is the top left corner.
            exit: Takes the same values as ``entry``. The default is the bottom
                right corner.
            perfect: True for no loops; False for loops and no dead ends.
            seed: Any integer; None for a random one.
            algorithm: One of ``mazegen.ALGORITHMS``,
                or a ``carve`` function of your own.
            pattern: ``"42"``, None, ``"text:WORDS"``, or rows of ``#``
                (closed) and ``.``.
            mask: The outline: "heart", "circle", "star", "diamond", or rows of
                ``#`` (maze) and ``.``.
            difficulty: "easy", "medium", "hard" or "tricky". Seeds that give
                a maze of another difficulty are skipped.
            arcade: True for a board like an arcade game's. It ignores
                ``algorithm`` and ``pattern``.
            tunnels: How many of its rows have their two ends joined, 0 to 3.

        Raises:
            MazeError: An argument has the wrong type, or is out of range.
        """
        width = arguments.side("width", width)
        height = arguments.side("height", height)
        start = as_end("entry", (0, 0) if entry is None else entry, width,
                       height)
        goal = as_end("exit", (width - 1, height - 1) if exit is None
                      else exit, width, height)
        if start == goal and not isinstance(start, str):
            raise MazeError("entry and exit must be different cells, but "
                            f"both are {label(start)}", "exit")
        vars(self).update(
            width=width, height=height, entry=start, exit=goal,
            perfect=arguments.flag("perfect", perfect),
            seed=random_seed() if seed is None else arguments.seed(seed),
            algorithm=canonical_name(algorithm), pattern=as_pattern(pattern),
            mask=as_mask(mask),
            difficulty=as_level(difficulty, width * height),
            arcade=arguments.flag("arcade", arcade),
            tunnels=arguments.count("tunnels", tunnels, house.MOST_TUNNELS))
        if self.arcade:
            self._check_arcade()
        elif self.tunnels:
            raise MazeError("only an arcade board has tunnels", "tunnels")

    @property
    def size_limits(self) -> tuple[tuple[int, int], tuple[int, int]]:
        """The smallest and the largest size for this kind of maze."""
        if self.arcade:
            return house.SMALLEST, house.LARGEST
        return (1, 1), (MAX_SIDE, MAX_SIDE)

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
