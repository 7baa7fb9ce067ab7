"""What the Makefile does for the bonus: maze files, and the kernel."""

import os
import shutil

import pytest

from tests.conftest import needs_unix
from tests.test_makefile import make

__all__ = ["make"]
pytestmark = needs_unix


def test_a_maze_file_takes_the_place_of_the_config(make, tmp_path):
    (tmp_path / "a_maze_ing.py").write_text("import sys; print(*sys.argv[1:])")
    assert make("run", "ARGS=--load a.png").stdout == "--load a.png\n"
    assert make("run", "ARGS=--tui").stdout == "config.txt --tui\n"


@pytest.mark.skipif(not shutil.which(os.environ.get("CC", "cc").split()[0]),
                    reason="this needs a compiler")
def test_the_kernel_follows_its_source_and_may_fail(make, tmp_path):
    source = tmp_path / "mazegen/bonus/kernel/_kernel.c"
    source.parent.mkdir(parents=True)
    built = source.with_suffix(".abi3.so")

    def builds(text, *arguments):
        source.write_text(text)
        if built.exists():
            os.utime(built, (0, 0))
        assert make("run", *arguments).stderr == ""
        return built.exists() and built.read_bytes()

    make("run")
    assert b"first" in builds("#include <Python.h>\nint first;")
    assert b"second" in builds("int second;")
    assert not builds("int third;", "CC=no-such-compiler")
    assert builds("int fourth;") and not builds("a syntax error")


def test_the_debugger_runs_the_python_engine(make, tmp_path):
    (tmp_path / "a_maze_ing.py").write_text(
        "import os; print('pure', os.environ.get('MAZEGEN_PURE'))")
    assert make("run").stdout == "pure None\n"
    assert "pure 1\n" in make("debug", "DEBUGGER=-m pdb -c continue -c quit"
                              ).stdout
