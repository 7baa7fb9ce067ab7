"""Choosing a difficulty by skipping seeds until a maze fits it.

Each level is a range of ``Maze.effort``, but "tricky" is one of
``Maze.decoys``. The ranges are measured on a sample of mazes that always uses
the same seeds. So whether a seed is accepted does not depend on the seeds
tried before it, and an accepted seed gives the same maze with or without a
difficulty.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf
from typing import TypeVar

from mazegen.arguments import wrong
from mazegen.dice import next_seed
from mazegen.errors import MazeError
from mazegen.progress import Progress, ignore, portion

LEVELS = "easy", "medium", "hard", "tricky"
MOST_CELLS = 250_000
_Maze = TypeVar("_Maze")
_SAMPLE = 40
_FIFTH = _SAMPLE // 5


def as_level(value: object, cells: int) -> str | None:
    """Check the ``difficulty`` argument and return it in lower case.

    Raises:
        MazeError: The value is not a level or None, or the maze has too many
            cells to be generated dozens of times.
    """
    if value is None:
        return None
    if not (isinstance(value, str) and value.lower() in LEVELS):
        raise wrong("difficulty", "easy, medium, hard, tricky or None", value)
    if cells > MOST_CELLS:
        raise MazeError(f"a difficulty takes some 45 mazes to find, so it is "
                        f"only for up to {MOST_CELLS:,} cells", "difficulty")
    return value.lower()


def first_of_level(level: str, build: Callable[[int, Progress], _Maze],
                   kind: Hashable, seed: int,
                   progress: Progress) -> _Maze:
    """Try seeds from ``seed`` onwards, and return the first maze of a level.

    ``kind`` is the cache key for the sample's scores. Two calls should pass
    equal keys exactly when their ``build`` functions make the same mazes.
    """
    measure = "decoys" if level == "tricky" else "effort"
    known = _scores_of(kind, measure)
    done = 0.0
    for sample in range(_SAMPLE):
        if sample not in known:
            known[sample] = getattr(build(sample, ignore), measure)
            progress(done := 0.85 * (sample + 1) / _SAMPLE)
    low, high = _range_of(level, sorted(known.values()))
    while True:
        earlier, done = done, done + (1 - done) / 5
        maze = build(seed, portion(progress, earlier, done))
        if low <= getattr(maze, measure) <= high:
            return maze
        seed = next_seed(seed)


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
def _scores_of(kind: Hashable, measure: str) -> dict[int, int]:
    """Return the cached dict from seed to score, which the caller fills."""
    return {}
