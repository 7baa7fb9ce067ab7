"""What earlier releases wrote still opens, and their programs still run.

Their manuals, in tests/bonus/data, run as doctests. pinned.json has the seeds.
"""

import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from mazegen import (
    GeneratedMaze, Maze, MazeError, MazeGenerator, MazeSpec, Problem, analyse,
    read, solve,
)
from mazegen.bonus import old_modules
from mazegen.bonus.replay.timeline import timeline_of
from mazegen.walls import SIDES
from tests.conftest import ROOT
from tests.bonus.support.engines import both_engines

pytestmark = both_engines


def unpickled(name):
    return pickle.loads((ROOT / "tests" / "data" / name).read_bytes())


def test_mazes_pickled_by_1_0():
    generated, loaded = unpickled("mazes-1.0.pickle")
    again = MazeGenerator(9, 7, seed=42).generate()
    assert generated == again and repr(generated) == repr(again)
    assert (generated.path(), generated.pattern) == (again.path(),
                                                     again.pattern)
    assert analyse(generated).problems == ()
    assert [problem.code for problem in analyse(loaded).problems] == [
        "missing-footer"]


@pytest.mark.parametrize("release", ["1.0", "1.1"])
def test_pickled_generators_go_on_with_the_same_mazes(release):
    cases = unpickled(f"generators-{release}.pickle")
    assert len(cases) == 4
    for generator, latest_solution, next_files in cases:
        assert latest_solution is None or generator.solution == latest_solution
        assert [generator.generate().to_text() for _ in "12"] == next_files


def test_values_pickled_by_1_1():
    old = unpickled("values-1.1.pickle")
    spec = MazeSpec(16, 14, "auto", (8, 9), True, 7, "prim", None, "heart")
    maze = MazeGenerator.from_spec(old["spec"]).generate()
    assert {old["spec"]} == {spec}
    assert (old["maze"], old["maze"].outside) == (maze, maze.outside)
    assert old["maze"].to_dict() == maze.to_dict()
    assert old["report"].problems == analyse(old["loaded"]).problems != ()
    assert old["report"].to_text().startswith("Size:          4x3")
    assert old["search"].visited == solve(maze, "astar").visited
    assert old["search"].manner == "frontier"
    assert old["builder"].build(7, lambda _: None) == maze
    assert old["timeline"] == timeline_of(spec, 50)
    assert (old["side"], old["error"].argument) == (SIDES[0], "width")


def test_a_pickle_holds_no_working_objects():
    generator = MazeGenerator(400, 400)
    assert len(pickle.dumps(generator)) < 1000


@pytest.mark.parametrize("release", ["1.2", "1.3", "1.4", "1.5"])
def test_later_pickles(release):
    for keys, data, values, path, visited, following in unpickled(
            f"values-{release}.pickle"):
        generator, maze, search, report = pickle.loads(data)
        assert maze == MazeGenerator(11, 9, **keys).generate()
        assert values.items() <= maze.to_dict().items()
        assert (search.path, search.visited) == (path, visited)
        # Before 1.4, every generated maze had the format "hex".
        assert report == replace(analyse(maze), format=report.format)
        assert maze.route(maze.entry, maze.exit)[-1] == maze.exit
        assert generator.generate().to_text() == following


@pytest.mark.parametrize(
    "config", sorted((ROOT / "tests" / "data").glob("files-*/*.cfg")),
    ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_stored_files(config):
    maze = MazeGenerator.from_config(config).generate()
    assert config.with_suffix(".txt").read_text() == maze.to_text()
    for path in set(config.parent.glob(f"{config.stem}.*")) - {config}:
        stored = read(path)
        assert stored == maze, path
        if path.suffix == ".json":
            assert (stored.house, stored.tunnels, stored.rooms) == (
                maze.house, maze.tunnels, maze.rooms)
        if path.suffix != ".txt":
            assert stored.mud == maze.mud


@pytest.mark.parametrize("module", old_modules.NAMES)
def test_a_pickle_may_name_an_old_module_before_mazegen_is_imported(module):
    subprocess.run([sys.executable, "-c", f"__import__({module!r})"],
                   cwd=ROOT, check=True)


def test_a_generator_that_is_now_refused_does_not_spoil_its_pickle():
    generator, maze = unpickled("refused-1.3.pickle")
    assert (generator.width, maze.tiling, len(maze.path())) == (6, "hex", 6)
    with pytest.raises(MazeError, match="too small for a board"):
        generator.generate()


def test_other_values_pickled_by_1_4():
    old = unpickled("others-1.4.pickle")
    maze = MazeGenerator.from_spec(old["spec"]).generate()
    assert old["spec"] == MazeSpec(11, 9, perfect=True, seed=14, mud=20)
    assert (type(old["loaded"]), type(old["whole"])) == (Maze, GeneratedMaze)
    assert old["loaded"].locks(2) == old["locks"] == maze.locks(2)
    assert old["edited"] == maze.with_wall((0, 0), "E", closed=False)
    assert old["edited"].mud == maze.mud != frozenset()
    assert old["problem"] == Problem("bad-path", "words")
