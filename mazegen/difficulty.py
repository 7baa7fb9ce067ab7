"""Choosing a difficulty by skipping seeds until a maze's effort fits.

Each level is a range of ``Maze.effort``. The ranges are measured on a sample
of mazes that always uses the same seeds. So whether a seed is accepted does
not depend on the seeds tried before it, and an accepted seed gives the same
maze with or without a difficulty.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from math import inf

from mazegen.arguments import wrong
from mazegen.carving.dice import next_seed
from mazegen.errors import MazeError
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore, portion

LEVELS = "easy", "medium", "hard"
MOST_CELLS = 250_000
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
        raise wrong("difficulty", "easy, medium, hard or None", value)
    if cells > MOST_CELLS:
        raise MazeError(f"a difficulty takes some 45 mazes to find, so it is "
                        f"only for up to {MOST_CELLS:,} cells", "difficulty")
    return value.lower()


def first_of_level(level: str, build: Callable[[int, Progress], SeededMaze],
                   kind: Hashable, seed: int,
                   progress: Progress) -> SeededMaze:
    """Try seeds from ``seed`` onwards, and return the first maze of a level.

    ``kind`` is the cache key for the sample's efforts. Two calls should pass
    equal keys exactly when their ``build`` functions make the same mazes.
    """
    known = _efforts_of(kind)
    done = 0.0
    for sample in range(_SAMPLE):
        if sample not in known:
            known[sample] = build(sample, ignore).effort
            progress(done := 0.85 * (sample + 1) / _SAMPLE)
    efforts = sorted(known.values())
    # Each range contains some of the sample's mazes, so the search will end.
    low, high = {"easy": (0, efforts[_FIFTH - 1]),
                 "medium": (efforts[2 * _FIFTH], efforts[3 * _FIFTH - 1]),
                 "hard": (efforts[-_FIFTH], inf)}[level]
    while True:
        earlier, done = done, done + (1 - done) / 5
        maze = build(seed, portion(progress, earlier, done))
        if low <= maze.effort <= high:
            return maze
        seed = next_seed(seed)


@lru_cache(maxsize=16)
def _efforts_of(kind: Hashable) -> dict[int, int]:
    """Return the cached dict from seed to effort, which the caller fills."""
    return {}
