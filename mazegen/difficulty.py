"""Difficulty: skipping seeds until a maze's effort falls in a band.

The bands come from the mazes of the same few seeds every time. So whether a
seed is accepted depends on that seed alone, and it gives its maze again with
or without a difficulty.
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
    """Return the level that ``difficulty=`` names.

    Args:
        value: What the caller gave.
        cells: How many the maze has.

    Raises:
        MazeError: It names none, or the maze is too large to make many of.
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
    """Return the first maze of a level, from a seed on.

    Args:
        level: One of ``LEVELS``.
        build: Makes a seed's maze.
        kind: Is equal whenever ``build`` makes the same mazes.
        seed: The first to try.
        progress: Is told about what share is done.
    """
    known = _efforts_of(kind)
    done = 0.0
    for sample in range(_SAMPLE):
        if sample not in known:
            known[sample] = build(sample, ignore).effort
            progress(done := 0.85 * (sample + 1) / _SAMPLE)
    efforts = sorted(known.values())
    # Each band holds some of the sample, so a search always ends.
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
    """Return where the sample's efforts are kept, by seed."""
    return {}
