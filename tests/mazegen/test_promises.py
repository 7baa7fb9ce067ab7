"""What 1.0 wrote still opens, and what was written against it still runs.

Its manual, in tests/data, runs as a doctest. Its seeds are in pinned.json.
"""

import pickle

from mazegen import MazeGenerator, analyse
from tests.conftest import ROOT


def test_mazes_pickled_by_1_0():
    generated, loaded = pickle.loads(
        (ROOT / "tests" / "data" / "mazes-1.0.pickle").read_bytes())
    again = MazeGenerator(9, 7, seed=42).generate()
    assert generated == again and repr(generated) == repr(again)
    assert (generated.path(), generated.pattern) == (again.path(),
                                                     again.pattern)
    assert analyse(generated).problems == ()
    assert [problem.code for problem in analyse(loaded).problems] == [
        "missing-footer"]


def test_the_modules_of_1_0():
    from mazegen.config import load_config
    from mazegen.errors import MazeError
    from mazegen.generator import MazeGenerator
    from mazegen.maze import GeneratedMaze, Maze

    path = str(ROOT / "config.txt")
    generator, output_file, sources = load_config(path, print, 7)
    maze = generator.generate()
    assert (output_file, sources) == ("maze.txt", (path,))
    assert maze == MazeGenerator(20, 15, seed=7).generate()
    assert type(maze) is GeneratedMaze and isinstance(maze, Maze)
    assert issubclass(MazeError, ValueError)
