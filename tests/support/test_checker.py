"""The checker must be able to fail, or the tests that use it prove nothing."""

import pytest

from tests.support.checker import EXAMPLE, MazeFile


def test_accepts_a_sound_maze():
    assert MazeFile(EXAMPLE).check(perfect=True).loops() == 0


@pytest.mark.parametrize("text, perfect, fault", [
    ("c7\n\n0,0\n1,0\nE\n", True, "open border"),
    ("df\n\n0,0\n1,0\nE\n", True, "disputed wall"),
    ("d7\nd7\n\n0,0\n1,0\nE\n", True, "cut off"),
    ("913\n802\nc46\n\n0,0\n1,0\nE\n", False, "open 3x3"),
    ("bb\nc6\n\n0,0\n1,0\nE\n", True, "wall"),
    ("bb\nc6\n\n0,0\n1,0\nS\n", True, "wrong end"),
    ("93\nc6\n\n0,0\n1,0\nSEN\n", True, "not shortest"),
    ("93\nc6\n\n0,0\n1,0\nE\n", True, "loop"),
    ("93\nc6\n\n0,0\n1,0\nE\n", False, "too few loops"),
    ("9117\nc447\n\n0,0\n1,0\nE\n", False, "dead end"),
    ("913f\nc46f\n\n0,0\n1,0\nE\n", False, "closed corner"),
    (EXAMPLE.upper(), True, "not the output format"),
])
def test_finds_each_fault(text, perfect, fault):
    with pytest.raises(AssertionError, match=fault):
        MazeFile(text).check(perfect)
