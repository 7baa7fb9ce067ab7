"""Each algorithm is the one that it is named after, and never changes."""

import hashlib
import json
from collections import Counter

import pytest

from mazegen import ALGORITHMS, MazeGenerator
from tests.conftest import ROOT
from tests.bonus.support.engines import both_engines

pytestmark = both_engines

# Dead ends in perfect 100x100 mazes, in percent, from Walter Pullen's
# Daedalus 3.5, and how far off a variant of the same algorithm may be.
DEAD_END_SHARES = {
    "backtracker": (10.0, 0.5), "hunt-and-kill": (10.2, 1.5),
    "division": (23.2, 1.5), "binary-tree": (25.0, 0.5),
    "sidewinder": (27.7, 0.5), "wilson": (29.3, 0.5),
    "aldous-broder": (29.3, 0.5), "eller": (30.0, 1.5),
    "kruskal": (30.5, 0.5), "prim": (35.4, 0.5),
    # Daedalus gives none: a half-and-half mix lies between its two parents.
    "growing-tree": (22.7, 4),
}
PINNED = json.loads((ROOT / "tests" / "pinned.json").read_text())


def perfect_mazes(side, algorithm, count):
    generator = MazeGenerator(side, side, perfect=True, seed=1,
                              algorithm=algorithm, pattern=None)
    return (generator.generate().walls for _ in range(count))


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_dead_end_share(algorithm):
    cells = b"".join(perfect_mazes(100, algorithm, 10))
    share = 100 * sum(map(cells.count, (7, 11, 13, 14))) / len(cells)
    expected, tolerance = DEAD_END_SHARES[algorithm]
    assert share == pytest.approx(expected, abs=tolerance)


@pytest.mark.parametrize("algorithm, uniform", [
    ("wilson", True), ("aldous-broder", True), ("prim", False)])
def test_uniformity_over_the_192_trees_of_a_3x3_grid(algorithm, uniform):
    each = 30
    seen = Counter(perfect_mazes(3, algorithm, 192 * each))
    chi_square = sum((count - each) ** 2 / each for count in seen.values())
    # 257 is the 99.9th percentile for 191 degrees of freedom.
    assert (len(seen) == 192 and chi_square < 257) == uniform


def fingerprint(algorithm, seed):
    digest = hashlib.sha256()
    for perfect in True, False:
        for arguments in (dict(width=20, height=15), dict(width=3, height=2),
                          dict(width=61, height=47, entry=(27, 21)),
                          dict(width=9, height=9, pattern=["#.#", "###"]),
                          # A pattern that moves far, between equal choices.
                          dict(width=31, height=31, entry=(9, 17),
                               exit=(17, 9), pattern=["#" * 9] * 9),
                          dict(width=31, height=31, entry=(15, 15), pattern=[
                              "...#...", "..###..", "#######", "#######",
                              "#######", "..###..", "...#..."])):
            generator = MazeGenerator(**arguments, perfect=perfect, seed=seed,
                                      algorithm=algorithm)
            for _ in range(2):
                digest.update(generator.generate().to_text().encode())
    # Some of these need an open 3x3 block broken.
    tiny = MazeGenerator(3, 3, seed=seed, algorithm=algorithm)
    for _ in range(100):
        digest.update(tiny.generate().walls)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("algorithm", ALGORITHMS)
def test_a_seed_gives_the_same_maze_for_ever(algorithm):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    assert {seed: fingerprint(algorithm, int(seed))
            for seed in PINNED[algorithm]} == PINNED[algorithm]
