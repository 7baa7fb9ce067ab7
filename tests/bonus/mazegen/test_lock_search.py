"""``MazeGenerator(..., locks=n)``, which skips seeds until the locks fit."""

import doctest
import pickle
from dataclasses import replace

import pytest

from mazegen import TILINGS, Maze, MazeError, MazeGenerator, MazeSpec
from tests.conftest import ROOT
from tests.bonus.mazegen.test_locks import most_locks, pinned
from tests.bonus.mazegen.test_mud import digest
from tests.bonus.mazegen.test_promises import unpickled

KINDS = {
    **{tiling: dict(tiling=tiling, loops=3, locks=4) for tiling in TILINGS},
    "rooms": dict(rooms=2, loops=2, pattern=None, locks=4),
    "hard": dict(difficulty="hard", loops=3, locks=5),
    "mud": dict(mud=20, loops=3, locks=4),
}
each_kind = pytest.mark.parametrize("kind", KINDS)


def mazes(kind):
    generator = MazeGenerator(13, 11, seed=1, **KINDS[kind])
    return [generator.generate() for _ in range(6)]


@each_kind
def test_exactly_the_mazes_without_room_are_skipped(kind):
    plain = MazeGenerator(13, 11, seed=1, **{**KINDS[kind], "locks": 0})
    skipped = 0
    for maze in mazes(kind):
        while most_locks(other := plain.generate()) < KINDS[kind]["locks"]:
            skipped += 1
        assert (maze, maze.seed, maze.mud) == (other, other.seed, other.mud)
    assert skipped


@each_kind
def test_a_mazes_own_seed_gives_it_again(kind):
    for maze in mazes(kind):
        spec = MazeSpec(13, 11, seed=maze.seed, **KINDS[kind])
        for each in spec, replace(spec, locks=0, difficulty=None):
            assert MazeGenerator.from_spec(each).generate() == maze


def test_the_progress_only_grows():
    shares = []
    MazeGenerator(14, 9, seed=2, **KINDS["hard"]).generate(shares.append)
    rounded = [round(share, 9) for share in shares]
    assert rounded == sorted(rounded) and 0 <= shares[0] < shares[-1] == 1


@pytest.mark.parametrize("arguments, words", [
    (dict(), "use perfect=True, or only a few loops"),
    (dict(arcade=True, tunnels=1), "in place of arcade=True"),
    (dict(loops=9), "use fewer loops"),
    (dict(perfect=True), r"no more than \d+, or use a larger maze")])
def test_where_no_maze_has_room_every_seed_is_refused(arguments, words):
    for seed in range(3):
        generator = MazeGenerator(11, 9, seed=seed, locks=40, **arguments)
        with pytest.raises(MazeError, match=words) as caught:
            generator.generate()
        assert (caught.value.argument, generator.spec.seed) == ("locks", seed)


def test_the_number_that_the_error_offers_fits():
    with pytest.raises(MazeError) as caught:
        MazeGenerator(6, 5, perfect=True, locks=30).generate()
    most = int(str(caught.value).split("no more than ")[1].split(",")[0])
    maze = MazeGenerator(6, 5, perfect=True, seed=1, locks=most).generate()
    assert len(maze.locks(most)) == most


@pytest.mark.parametrize("value", [-1, 1.5, "2", True, None])
def test_locks_must_be_a_count(value):
    with pytest.raises(MazeError, match="locks must be a whole number"):
        MazeGenerator(9, 9, locks=value)


def test_locks_are_no_key_of_the_config(project):
    project.configure(12, 9, SEED=1, LOCKS=50)
    generator = MazeGenerator.from_config(project.folder / "config.txt")
    assert generator.spec.locks == 0
    result = project.run("config.txt", "--no-display", "--set", "LOCKS=2")
    assert result.returncode != 0 and "unknown key 'LOCKS'" in result.stderr


def test_a_pickle_and_a_varied_generator_keep_the_locks():
    generator = MazeGenerator(13, 11, seed=1, **KINDS["square"])
    assert generator.varied(algorithm="prim").spec.locks == 4
    copy = pickle.loads(pickle.dumps(generator))
    assert [copy.generate() for _ in range(6)] == mazes("square")


def test_a_spec_pickled_by_1_4_has_no_locks_and_can_get_some():
    spec = unpickled("others-1.4.pickle")["spec"]
    assert spec.locks == 0 and {spec} == {replace(spec, locks=0)}
    maze = MazeGenerator.from_spec(replace(spec, locks=3)).generate()
    assert len(maze.locks(3)) == 3


def test_the_manuals_dungeon_works_for_200_seeds(monkeypatch):
    manual = (ROOT / "docs" / "bonus" / "library.md").read_text("utf-8")
    names = {"MazeGenerator": MazeGenerator}
    for example in doctest.DocTestParser().get_examples(manual):
        if example.source.startswith(("import os", "def dungeon")):
            exec(example.source, names)
    saved = []  # Writing 600 maps would make this test slow.
    monkeypatch.setattr(Maze, "save", lambda maze, path, objects:
                        saved.append(len(objects["lock"])))
    for seed in range(200):
        first, second, third = names["dungeon"](seed, "")
        assert (second.entry, third.entry) == (first.exit, second.exit)
    assert saved == [2] * 600


def fingerprint(kind):
    return digest([(maze.seed, maze.to_text()) for maze in mazes(kind)])


@each_kind
def test_a_seed_keeps_its_maze(kind):
    """A failure here breaks a promise: mend the code, not pinned.json."""
    assert fingerprint(kind) == pinned("lock search")[kind]
