"""Choosing a difficulty by skipping seeds until a maze fits it.

Each level is a range of ``Maze.effort``, but "tricky" is one of
``Maze.decoys``. The ranges are measured on a sample of mazes that always uses
the same seeds. So whether a seed is accepted does not depend on the seeds
tried before it, and an accepted seed gives the same maze with or without a
difficulty.
"""

from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import lru_cache
from math import inf

from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builder import Builder
from mazegen.dice import next_seed
from mazegen.progress import Progress, ignore, portion

_SAMPLE = 40
_FIFTH = _SAMPLE // 5


class SeedSearch:
    """A builder that skips the seeds whose mazes have another difficulty."""

    def __init__(self, spec: MazeSpec, builder: Builder) -> None:
        """Prepare to search among the mazes of another builder."""
        assert spec.difficulty
        self.plan = builder.plan
        self._level, self._builder = spec.difficulty, builder
        self._kind = kind_of(replace(spec, difficulty=None))

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Try seeds from ``seed`` on, and return the first maze that fits."""
        measure = "decoys" if self._level == "tricky" else "effort"
        known = scores_of(self._kind, measure)
        done = 0.0
        for sample in range(_SAMPLE):
            if sample not in known:
                maze = self._builder.build(sample, ignore)
                known[sample] = getattr(maze, measure)
                done = 0.85 * (sample + 1) / _SAMPLE
                progress(done)
        low, high = _range_of(self._level, sorted(known.values()))
        return first_that_fits(
            self._builder, seed,
            lambda maze: low <= getattr(maze, measure) <= high,
            portion(progress, done, 1))


def first_that_fits(builder: Builder, seed: int,
                    fits: Callable[[SeededMaze], bool],
                    progress: Progress) -> SeededMaze:
    """Try seeds from ``seed`` on, and return the first maze that fits."""
    done = 0.0
    while True:
        earlier, done = done, done + (1 - done) / 5
        maze = builder.build(seed, portion(progress, earlier, done))
        if fits(maze):
            return maze
        seed = next_seed(maze.seed)  # The builder may have skipped seeds too.


def kind_of(spec: MazeSpec) -> Hashable:
    """Return a value that is equal for specs whose samples are the same."""
    # Two plug-ins may have the same name, so their functions count too.
    return (replace(spec, seed=0, locks=0),
            getattr(spec.algorithm, "function", None))


def _range_of(level: str, scores: list[int]) -> tuple[float, float]:
    """Return a level's lowest and highest score, given the sorted sample.

    Each range contains some of the sample's mazes, so a search for one ends.
    """
    # Many mazes have the same number of decoys, so an exact fifth cannot be
    # cut off. A tricky maze has more decoys than the tenth-highest count in
    # the sample.
    tricky = min(scores[-_SAMPLE // 4] + 1, scores[-1])
    return {"easy": (0, scores[_FIFTH - 1]),
            "medium": (scores[2 * _FIFTH], scores[3 * _FIFTH - 1]),
            "hard": (scores[-_FIFTH], inf), "tricky": (tricky, inf)}[level]


@lru_cache(maxsize=16)
def scores_of(kind: Hashable, measure: str) -> dict[int, int]:
    """Return the cached dict from seed to score, which the caller fills."""
    return {}
