"""Skipping seeds until a maze has room for some locks.

A search among mazes that never have room would not end. So a sample of mazes,
which always uses the same seeds, is tried first. As the sample decides, the
same arguments either work with every seed or are refused with every seed.
"""

from mazegen.bonus.difficulty.seed_search import (
    first_that_fits, kind_of, scores_of,
)
from mazegen.bonus.errors import counted
from mazegen.bonus.levels.locking import room_for_locks
from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builder import Builder
from mazegen.errors import MazeError
from mazegen.progress import Progress, portion

# Large mazes get a smaller sample, so that the error comes soon. Making a
# sample smaller would refuse arguments that users already rely on.
_SMALLEST_SAMPLE, _LARGEST_SAMPLE = 12, 200
_CELLS_IN_A_SAMPLE = 500_000
_SEEDS_FOR_A_DIFFICULTY = 5


class LockSearch:
    """A builder that skips the seeds whose mazes have too little room."""

    def __init__(self, spec: MazeSpec, builder: Builder) -> None:
        """Prepare to search among the mazes of another builder."""
        self.plan = builder.plan
        self._spec, self._builder = spec, builder

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Try seeds from ``seed`` on, and return the first maze that fits.

        Raises:
            MazeError: No maze of the sample has room for the locks.
        """
        self._try_the_sample(portion(progress, 0, 0.5))
        return first_that_fits(
            self._builder, seed,
            lambda maze: room_for_locks(maze) >= self._spec.locks,
            portion(progress, 0.5, 1))

    def _try_the_sample(self, progress: Progress) -> None:
        """Raise ``MazeError`` unless some maze of the sample has room."""
        known = scores_of(kind_of(self._spec), "room for locks")
        size = self._sample_size()
        for sample in range(size):
            if sample not in known:
                maze = self._builder.build(sample, portion(
                    progress, sample / size, (sample + 1) / size))
                known[sample] = room_for_locks(maze)
            if known[sample] >= self._spec.locks:
                return
        raise MazeError(
            f"none of {size} mazes like this had room for "
            f"{counted(self._spec.locks, 'lock')}: "
            + _advice(self._spec, max(known.values())), "locks")

    def _sample_size(self) -> int:
        """Return how many mazes to try before giving up."""
        cells = len(self.plan.free)
        if self._spec.difficulty:
            cells *= _SEEDS_FOR_A_DIFFICULTY
        size = _CELLS_IN_A_SAMPLE // cells
        return max(_SMALLEST_SAMPLE, min(size, _LARGEST_SAMPLE))


def _advice(spec: MazeSpec, most: int) -> str:
    """Say what to change, given the most locks that any maze had room for."""
    if spec.arcade:
        change = "use perfect=True in place of arcade=True"
    elif spec.is_board:
        change = "use perfect=True, or only a few loops, such as loops=2"
    elif spec.loops:
        change = "use fewer loops, or a larger maze"
    else:
        change = "use a larger maze, with its ends far apart"
    if most:
        return f"ask for no more than {most}, or {change}"
    return change
