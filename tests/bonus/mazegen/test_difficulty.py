"""Difficulty, and the seeds of masks, words, chosen ends and levels."""

import hashlib
import json

import pytest

from mazegen import MazeError, MazeGenerator, analyse
from tests.conftest import ROOT
from tests.support.checker import MazeFile


def mazes(count, **arguments):
    generator = MazeGenerator(16, 12, **arguments)
    return [generator.generate() for _ in range(count)]


@pytest.mark.parametrize("perfect", [True, False])
def test_the_levels_are_about_their_fifths(perfect):
    everyone = [MazeFile(maze.to_text()).effort()
                for maze in mazes(500, perfect=perfect, seed=5)]
    for level, centre in ("easy", 0.1), ("medium", 0.5), ("hard", 0.9):
        ranks = [sum((effort < maze.effort) + (effort == maze.effort) / 2
                     for effort in everyone) / 500 for maze in
                 mazes(30, perfect=perfect, seed=6, difficulty=level)]
        assert sum(ranks) / 30 == pytest.approx(centre, abs=0.1)
        assert max(ranks) - min(ranks) < 0.4


@pytest.mark.parametrize("level", ["easy", "Medium", "HARD", "tricky"])
def test_a_mazes_own_seed_gives_it_again_with_or_without(level):
    for maze in mazes(4, difficulty=level, exit="random", mask="circle"):
        for difficulty in level, None:
            assert mazes(1, seed=maze.seed, difficulty=difficulty,
                         exit="random", mask="circle") == [maze]


@pytest.mark.parametrize("arguments", [
    dict(perfect=True), dict(perfect=True, entry="random", exit="random"),
    dict(perfect=False), dict(perfect=True, mask="heart", algorithm="prim")])
def test_decoys(arguments):
    found = mazes(40, seed=1, **arguments)
    assert [maze.decoys for maze in found] == [
        MazeFile(maze.to_text()).decoys() for maze in found]
    assert len({maze.decoys for maze in found}) > 1
    assert analyse(found[0]).decoys == found[0].decoys


@pytest.mark.parametrize("beyond, decoys", [(9, 0), (10, 1)])
def test_a_decoy_is_at_least_ten_steps_deep(beyond, decoys):
    assert MazeGenerator(beyond + 2, 1, (beyond, 0),
                         perfect=True).generate().decoys == decoys


@pytest.mark.parametrize("ends", [("auto", "auto"), ("top", "bottom")])
def test_tricky_mazes_have_far_more_decoys_than_hard_ones(ends):
    generators = (MazeGenerator(20, 20, *ends, perfect=True, seed=3,
                                difficulty=level)
                  for level in ("hard", "tricky"))
    hard, tricky = (sum(generator.generate().decoys for _ in range(60))
                    for generator in generators)
    assert tricky >= 1.4 * hard


@pytest.mark.parametrize("level", ["hard", "tricky"])
def test_where_all_mazes_are_alike_each_is_of_every_level(level):
    assert MazeGenerator(5, 1, perfect=True, seed=9,
                         difficulty=level).generate().seed == 9


def test_progress_rises_to_one():
    shares = []
    MazeGenerator(17, 13, difficulty="hard").generate(shares.append)
    assert shares == pytest.approx(sorted(shares)) and shares[-1] == 1


@pytest.mark.parametrize("size, level, words", [
    ((501, 500), "easy", "250,000"), ((5, 5), "brutal", "easy, medium, hard")])
def test_refused_at_once(size, level, words):
    with pytest.raises(MazeError, match=words):
        MazeGenerator(*size, difficulty=level)


# The pins must not change when another algorithm is added.
ALGORITHMS_OF_1_1 = (
    "backtracker hunt-and-kill growing-tree prim kruskal wilson aldous-broder "
    "eller sidewinder binary-tree division").split()
PUZZLES = {
    **{name: dict(mask=name) for name in ("heart", "circle", "star",
                                          "diamond")},
    "rows": dict(mask=["..#####.#", "..#...#..", "#######..", "..#####.."]),
    "text": dict(pattern="text:AB8", mask="heart"),
    "auto": dict(entry="auto", exit="auto", mask="star"),
    "random": dict(entry="random", exit="random"),
    "mixed": dict(entry="auto", exit="random", mask="circle"),
    **{level: dict(difficulty=level) for level in ("easy", "medium", "hard",
                                                   "tricky")},
    "top-bottom": dict(entry="top", exit="bottom", mask="heart"),
    "left-right": dict(entry="left", exit="right"),
}


def fingerprint(name):
    digest = hashlib.sha256()
    for number, algorithm in enumerate(ALGORITHMS_OF_1_1):
        size = (11, 9) if "difficulty" in PUZZLES[name] else (41, 36)
        generator = MazeGenerator(*size, perfect=number % 2 == 0, seed=42,
                                  algorithm=algorithm, **PUZZLES[name])
        for _ in range(2):
            digest.update(generator.generate().to_text().encode())
    if name == "text":
        for width in 90, 150, 400:
            digest.update(MazeGenerator(width, 100, seed=1, pattern=(
                "text:ABCDEFGHIJKLM NOPQRSTUVWXYZ 0123456789 -!?'."
            )).generate().walls)
    return digest.hexdigest()[:16]


@pytest.mark.parametrize("name", PUZZLES)
def test_a_seed_gives_the_same_puzzle_for_ever(name):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    pinned = json.loads((ROOT / "tests" / "pinned.json").read_text())
    assert fingerprint(name) == pinned["puzzles"][name]
