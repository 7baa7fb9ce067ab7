"""A student edits the program's own source, rightly or wrongly."""

import os
import re
import sys
from pathlib import Path

import pytest

from mazegen import MazeGenerator, analyse, engine
from tests.bonus.support.engines import need_kernel
from tests.bonus.support.user import User
from tests.conftest import ROOT


@pytest.mark.parametrize("part, files", [
    ("MANDATORY", engine.COPIED_FILES), ("BONUS", engine.COPIED_BONUS_FILES)])
def test_the_kernel_records_the_checksum_of_the_python(part, files):
    source = (ROOT / "mazegen/bonus/kernel/_kernel.c").read_text()
    line = f'#define {part}_CHECKSUM "{engine.checksum(files)}"'
    # An edit must not fail a student's "make test". Only .ci/run insists.
    give_up = pytest.fail if os.environ.get("REQUIRE_KERNEL") else pytest.skip
    if line not in source:
        give_up(
            "You have edited Python that the C kernel copies. Nothing is "
            "broken: the program runs your Python instead of the kernel. To "
            "use the kernel again, undo the edit. Or make the same change in "
            "mazegen/bonus/kernel/_kernel.c, and replace its checksum with "
            "this line:\n" + line)


def test_the_checksum_covers_all_code_that_the_kernel_replaces(monkeypatch):
    def lines_run(compiled):
        def trace(frame, *_):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return trace

        monkeypatch.setattr(engine, "compiled", compiled)
        lines, earlier = set(), sys.gettrace()
        sys.settrace(trace)
        try:
            for name in "backtracker", "kruskal":
                maze = MazeGenerator(60, 45, seed=1, algorithm=name).generate()
                analyse(maze), maze.distances(maze.entry), maze.decoys
        finally:
            sys.settrace(earlier)
        return lines

    need_kernel()
    package, with_kernel = ROOT / "mazegen", lines_run(True)
    replaced = {Path(file).relative_to(package).as_posix()
                for file, _ in lines_run(False) - with_kernel
                if package in Path(file).parents}
    assert "search.py" in replaced
    assert replaced <= {*engine.COPIED_FILES, *engine.COPIED_BONUS_FILES,
                        # This one only chooses.
                        "bonus/parameters/square_builder.py"}


@pytest.mark.parametrize("size, is_python", [(50, True), (51, False)])
def test_a_breakpoint_in_a_small_maze_is_reached(size, is_python):
    def note(frame, *_):
        code = frame.f_code
        called.add(f"{Path(code.co_filename).stem}.{code.co_name}")

    need_kernel()
    called, earlier = set(), sys.gettrace()
    sys.settrace(note)
    try:
        for name in "backtracker", "kruskal":
            maze = MazeGenerator(size, 50, algorithm=name).generate()
            maze.distances(maze.entry)
    finally:
        sys.settrace(earlier)
    copied = {"backtracker.carve", "kruskal.carve", "braid._open_dead_ends",
              "search.layers", "square_search.bfs_layers"}
    assert called & copied == (copied if is_python else set())


def test_a_new_algorithm_leaves_the_kernel_on(copy):
    need_kernel()
    copy.edit("mazegen/bonus/algorithms/algorithm_table.py", "TABLE = {",
              'TABLE = {"mine": Algorithm(prim.carve),')
    assert copy.python("-c", (
        "import mazegen\n"
        "print(mazegen.MazeGenerator(9, 9, algorithm='mine').algorithm, "
        "mazegen.engine.bonus_uses_kernel(10_000))")).stdout == "mine True\n"


MAZES = """
import mazegen
from mazegen import engine
def mazes():
    return [mazegen.MazeGenerator(150, 90, seed=1, algorithm=name).generate()
            .to_text() for name in ("backtracker", "kruskal")]
by_default, engine.compiled = mazes(), False
print(by_default == mazes(), *by_default)
"""


@pytest.mark.parametrize("name, old, new", [
    ("backtracker.py", "next(grid.cells())",
     "list(grid.cells())[-1]"),
    ("backtracker.py", "next(grid.cells())",
     "list(grid.cells())[-(grid.size > 10_000)]"),
    ("bonus/algorithms/kruskal.py", "dice.shuffled(passages_in(grid))",
     "passages_in(grid)"),
    ("bonus/algorithms/algorithm_table.py", "(kruskal.carve", "(prim.carve"),
    ("braid.py", "wall in order:", "wall in order[::-1]:"),
    ("dice.py", "number % (last + 1)", "number // 2 % (last + 1)"),
    ("grid.py", "(self.steps))", "(self.steps[::-1]))"),
    ("search.py", "in moves[walls[cell]]:", "in moves[walls[cell]][::-1]:")])
def test_an_edit_takes_effect_though_the_kernel_is_built(copy, name, old, new):
    need_kernel()
    before = copy.python("-c", MAZES).stdout
    copy.edit(f"mazegen/{name}", old, new)
    after = copy.python("-c", MAZES)
    assert (after.stdout[:4], after.stderr) == ("True", "")
    assert after.stdout != before


def test_line_endings_and_other_files_do_not_turn_the_kernel_off(copy):
    need_kernel()
    before = copy.python("a_maze_ing.py", "--version").stdout
    copy.edit("mazegen/bonus/algorithms/prim.py", "def carve",
              "# Mine.\ndef carve")
    for name in engine.COPIED_FILES:
        path = copy.folder / "mazegen" / name
        path.write_bytes(re.sub(b"\r?\n", b"\r\n", path.read_bytes()))
    assert copy.python("a_maze_ing.py", "--version").stdout == before
    copy.edit("mazegen/walls.py", "Cell =", "# Mine.\nCell =")
    assert "Python engine" in copy.python("a_maze_ing.py", "--version").stdout


def test_a_mistake_in_a_background_job_has_its_place_too(tmp_path,
                                                         monkeypatch):
    user = User(tmp_path)
    monkeypatch.setattr("gfx.bonus.controller.history.MazeGenerator", None)
    user.controller.editor.new_maze()
    user.wait(0)
    assert re.search(r"history\.py, line \d+: unexpected AttributeError",
                     user.reads())
