"""``MazeSpec``: all that decides a maze, as a plain value."""

from collections.abc import Sequence
from dataclasses import dataclass

from mazegen import arguments
from mazegen.algorithms import DEFAULT_ALGORITHM, canonical_name
from mazegen.carving.dice import random_seed
from mazegen.errors import MazeError
from mazegen.layout.pattern import as_pattern
from mazegen.layout.picture import Picture
from mazegen.walls import Cell, label


@dataclass(frozen=True, init=False)
class MazeSpec:
    """The parameters and the seed of one maze, checked and spelled one way.

    >>> from dataclasses import replace
    >>> replace(MazeSpec(20, 15, seed=42), algorithm="Prim's").algorithm
    'prim'
    """

    width: int
    height: int
    entry: Cell
    exit: Cell
    perfect: bool
    seed: int
    algorithm: str
    pattern: Picture | None

    def __init__(
        self,
        width: int,
        height: int,
        entry: Cell | None = None,
        exit: Cell | None = None,
        perfect: bool = False,
        seed: int | None = None,
        algorithm: str = DEFAULT_ALGORITHM,
        pattern: str | Sequence[str] | None = "42",
    ) -> None:
        """Check each parameter.

        Args:
            width: Cells in a row, 1 to 4096.
            height: Rows, 1 to 4096.
            entry: ``(x, y)``; by default the top left corner.
            exit: ``(x, y)``; by default the bottom right corner.
            perfect: True for no loop; False for loops and no dead end.
            seed: Any integer; None for a random one.
            algorithm: One of ``mazegen.ALGORITHMS``.
            pattern: ``"42"``, None, or rows of ``#`` (closed) and ``.``.

        Raises:
            MazeError: One is of the wrong kind, or out of range.
        """
        width = arguments.side("width", width)
        height = arguments.side("height", height)
        entry = arguments.cell(
            "entry", (0, 0) if entry is None else entry, width, height)
        exit = arguments.cell(
            "exit", (width - 1, height - 1) if exit is None else exit,
            width, height)
        if entry == exit:
            raise MazeError("entry and exit must be different cells, but "
                            f"both are {label(entry)}", "exit")
        vars(self).update(
            width=width, height=height, entry=entry, exit=exit,
            perfect=arguments.flag("perfect", perfect),
            seed=random_seed() if seed is None else arguments.seed(seed),
            algorithm=canonical_name(algorithm), pattern=as_pattern(pattern))
