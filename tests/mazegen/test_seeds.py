"""A seed gives the same maze in every release."""

import hashlib
import json

import pytest

from mazegen.maze_generator import MazeGenerator
from tests.conftest import ROOT
from tests.support.checker import FORTY_TWO

PINNED = json.loads((ROOT / "tests" / "pinned.json").read_text())
# Each case has a generator's arguments, and what stands in for the 42.
CASES = [
    ((20, 15), FORTY_TWO), ((3, 2), FORTY_TWO),
    ((61, 47, (27, 21)), FORTY_TWO), ((9, 9), ["#.#", "###"]),
    # These pictures have to move far, and there are equally good places.
    ((31, 31, (9, 17), (17, 9)), ["#" * 9] * 9),
    ((31, 31, (15, 15)), ["...#...", "..###..", "#######", "#######",
                          "#######", "..###..", "...#..."])]


@pytest.mark.parametrize("seed", PINNED["backtracker"])
def test_a_seed_gives_the_same_maze_for_ever(monkeypatch, seed):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    digest = hashlib.sha256()
    for perfect in True, False:
        for arguments, picture in CASES:
            monkeypatch.setattr("mazegen.maze_generator.FORTY_TWO", picture)
            generator = MazeGenerator(*arguments, perfect=perfect,
                                      seed=int(seed))
            for _ in range(2):
                digest.update(generator.generate().to_text().encode())
    tiny = MazeGenerator(3, 3, seed=int(seed))
    for _ in range(100):
        digest.update(tiny.generate().walls)
    assert digest.hexdigest()[:16] == PINNED["backtracker"][seed]
