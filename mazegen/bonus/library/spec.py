"""The parameters and the seed of one maze, checked."""

from mazegen.bonus.parameters.checks import check_combination, checked_fields
from mazegen.bonus.parameters.parameters import (
    End, Mask, Parameters, Pattern, check_different,
)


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
        # A frozen dataclass does not allow its fields to be set with =.
        vars(self).update(checked_fields(self))
        check_combination(self)
        check_different(self.entry, self.exit)

    @property
    def is_board(self) -> bool:
        """Whether the maze must have two loops or more, and no dead end."""
        return not self.perfect and self.loops is None
