"""MazeSpec, and the builder that turns one into a maze."""

from dataclasses import FrozenInstanceError, replace
from inspect import signature

import pytest

from mazegen import MazeError, MazeGenerator, MazeSpec
from mazegen.bonus.replay.timeline import NEVER, timeline_of


def test_a_spec_is_a_value_that_is_spelled_one_way():
    spec = MazeSpec(20, 15, seed=1, algorithm="DFS")
    assert {spec} == {MazeSpec(20, 15, [0, 0], (19, 14), False, 1)}
    with pytest.raises(FrozenInstanceError):
        spec.width = 3


def test_a_changed_spec_checks_itself():
    with pytest.raises(MazeError, match="exit 19,14 is outside"):
        replace(MazeSpec(20, 15), width=10)


def test_a_generators_spec_is_that_of_its_next_maze():
    generator = MazeGenerator(12, 9, perfect=True, algorithm="eller")
    for _ in range(2):
        spec = generator.spec
        assert generator.generate() == MazeGenerator.from_spec(spec).generate()


def test_the_timeline_has_the_tree_first_and_then_the_braiding():
    tree, braided = (
        timeline_of(MazeSpec(20, 15, perfect=perfect, seed=1), 1000)
        for perfect in (True, False))
    before, after = tree.north + tree.west, braided.north + braided.west
    assert sorted(set(before)) == [*range(1, 300 - 18), NEVER]
    assert sorted(late for early, late in zip(before, after) if early != late
                  ) == list(range(tree.last + 1, braided.last + 1)) != []


def test_the_generator_takes_exactly_the_parameters_of_a_spec():
    # The last one passes on what a student adds to the plain generator.
    *named, added = signature(MazeGenerator).parameters.values()
    assert named == list(signature(MazeSpec).parameters.values())
    assert added.kind == added.VAR_KEYWORD
    with pytest.raises(TypeError, match="colour"):
        MazeGenerator(9, 9, colour=1)
    arguments = dict(
        width=30, height=20, entry=(15, 9), exit="auto", perfect=False, seed=3,
        algorithm="prim", pattern=None, mask="heart", difficulty="easy",
        arcade=False, tunnels=0, tiling="hex", loops=2, rooms=0, mud=9)
    assert MazeGenerator(**arguments).spec == MazeSpec(**arguments)
