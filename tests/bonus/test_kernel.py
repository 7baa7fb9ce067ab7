"""The C kernel gives what the Python gives, and no argument can crash it."""

import itertools
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings, strategies as st

from mazegen import (
    ALGORITHMS, NORTH, WEST, Maze, MazeError, MazeGenerator, MazeSpec, analyse,
    engine,
)
from mazegen.bonus.dice import Dice
from mazegen.bonus.replay.timeline import NEVER, timeline_of
from mazegen.progress import ignore
from tests.bonus.support.engines import need_kernel
from tests.conftest import ROOT, needs_unix


@pytest.fixture(autouse=True, scope="module")
def kernel():
    need_kernel()
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(engine, "MOST_PYTHON_CELLS", 0)
        yield engine.kernel


def on_both(work):
    results = []
    for compiled in False, True:
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(engine, "compiled", compiled)
            try:
                results.append(work())
            except MazeError as error:
                results.append(str(error))
    assert results[0] == results[1]


def searches(maze, random):
    start, goal, *avoid = (maze.cell_at(random.randrange(len(maze.walls)))
                           for _ in range(random.randint(2, 6)))
    on_both(lambda: (maze.route(start, goal), maze.route(start, goal, avoid),
                     maze.distances(start), type(maze.distances(goal))))


pictures = st.lists(st.text("##.", min_size=6, max_size=6), min_size=1,
                    max_size=6)


@settings(max_examples=400)
@given(st.fixed_dictionaries(dict(
    width=st.integers(1, 70), height=st.integers(1, 70), seed=st.integers(),
    perfect=st.booleans(), entry=st.sampled_from([None, "random", "left"]),
    algorithm=st.sampled_from(("backtracker", "kruskal") * 5 + ALGORITHMS),
    mask=st.sampled_from([None, None, "heart", "star"]) | pictures,
    pattern=st.sampled_from([None, "42", "text:C"]) | pictures)))
def test_the_same_mazes(arguments):
    def work():
        spec = MazeSpec(**arguments)
        maze = MazeGenerator.from_spec(spec).generate()
        return (maze.to_text(), maze.decoys, timeline_of(spec, 5000),
                analyse(Maze.from_text(maze.to_text())))

    on_both(work)


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_the_timeline_opens_the_walls_that_the_kernel_opens(algorithm):
    spec = MazeSpec(150, 90, perfect=True, seed=5, algorithm=algorithm)
    walls = MazeGenerator.from_spec(spec).generate().walls
    timeline = timeline_of(spec, 100)
    for moments, side in (timeline.north, NORTH), (timeline.west, WEST):
        assert [moment == NEVER for moment in moments] == [
            bool(bits & side) for bits in walls]


@given(st.integers(1, 14), st.integers(1, 14), st.randoms())
def test_the_same_searches_in_faulty_mazes(width, height, random):
    walls = bytes(random.choice([0, 0, 0, *range(16)])
                  for _ in range(width * height))
    maze = Maze(width, height, walls, (0, 0), (width - 1, height - 1), "")
    searches(maze, random)
    on_both(lambda: analyse(maze))


@settings(max_examples=40)
@given(st.integers(0, 3), st.randoms(use_true_random=False))
def test_the_same_searches_through_tunnels(tunnels, random):
    searches(MazeGenerator(11, 8, seed=random.randrange(99), arcade=True,
                           tunnels=tunnels).generate(), random)


numbers = st.integers(-2, 12) | st.sampled_from([2**31, 2**63 - 1, -2**63])
junk = st.sampled_from([None, "a", 1.5, 2**70, [None], [2**70], (), b""])
planes = st.binary(max_size=40) | st.lists(
    st.sampled_from([0, 0, 1, 5, 15, 16, 32]), max_size=40).map(bytes)
grids = planes.map(lambda free: bytes(4) + free + bytes(4))
cells = st.lists(numbers, max_size=3) | st.just([0] * 50)
dice = (st.builds(lambda: Dice(1).blocks)
        | st.lists(st.binary(max_size=9) | junk).map(iter))
ARGUMENTS = {
    "backtracker": (grids, numbers, dice), "kruskal": (grids, numbers, dice),
    "braid": (st.shared(grids, key=1), numbers,
              st.shared(grids, key=1).map(lambda free: free[::-1]) | planes,
              dice),
    "shortest_path": (planes, numbers, cells, numbers, cells),
    "flood": (st.shared(planes, key=2), numbers, cells,
              st.shared(planes, key=2).map(len).map(bytearray)
              | planes.map(bytearray), numbers),
}


@pytest.mark.parametrize("name", ARGUMENTS)
@settings(max_examples=600)
@given(data=st.data())
def test_any_arguments_give_a_result_or_an_error(kernel, name, data):
    """A crash would end the whole test run."""
    arguments = [*map(data.draw, ARGUMENTS[name]), ignore]
    if name == "flood" and data.draw(st.booleans()):
        arguments.append(list(data.draw(planes)))  # For the distances.
    if not data.draw(st.integers(0, 5)):
        place = data.draw(st.integers(0, len(arguments) - 1))
        arguments[place] = data.draw(junk)
    with suppress(ValueError, TypeError, OverflowError, IndexError):
        result = getattr(kernel, name)(*arguments)
        assert result is None or isinstance(result, (bytes, bytearray, str,
                                                     tuple))


def test_a_callback_cannot_spoil_the_marks(kernel):
    walls = Maze(200, 200, bytes(40_000), None, None, "").squares.barriers
    marks = bytearray(len(walls))
    with pytest.raises(BufferError):
        kernel.flood(walls, 200, [0], marks, -1, lambda _: marks.clear())

    def wipe(_):
        marks[:] = bytes(len(walls))

    wipe(0)
    with pytest.raises(ValueError, match="changed"):
        kernel.flood(walls, 200, [0], marks, -1, wipe)


@pytest.mark.parametrize("algorithm", ["backtracker", "kruskal"])
def test_it_can_be_cancelled_at_every_report(algorithm):
    def generate(progress):
        MazeGenerator(130, 130, seed=1, algorithm=algorithm).generate(progress)

    shares = []
    generate(shares.append)
    assert len(shares) > 12 and shares == sorted(shares)
    for reports in range(len(shares)):
        left = iter(range(reports))
        with pytest.raises(StopIteration):
            generate(lambda _: next(left))


@needs_unix
def test_a_signal_gets_through(kernel):
    """Even dice that are never fair do not keep Ctrl+C out."""
    earlier = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.05)
            kernel.backtracker(bytes([0, 0, 1, 0, 0, 0]), 2,
                               itertools.repeat(b"\xff"), ignore)
    finally:
        signal.signal(signal.SIGALRM, earlier)


@pytest.mark.parametrize("value, name", [("1", "Python"), ("", "C")])
def test_the_version_names_the_engine(project, value, name):
    assert f"({name} engine)" in project.run(
        "--version", env={"MAZEGEN_PURE": value}).stdout


def test_no_format_depends_on_the_headers_version():
    source = (ROOT / "mazegen/bonus/kernel/_kernel.c").read_text()
    formats = re.findall(r'(?:ParseTuple\(args, |BuildValue\()"(.*?)"', source)
    assert formats and "#" not in "".join(formats)


@pytest.mark.skipif(sys.platform != "linux", reason="this needs Linux")
def test_one_build_serves_each_python_on_the_path(tmp_path):
    def output(python, code):
        return subprocess.run([python, "-c", code], cwd=tmp_path, text=True,
                              capture_output=True).stdout.strip()

    find = "import sysconfig; print(sysconfig.get_path('include'))"
    found = (shutil.which(f"python3.{minor}") for minor in range(10, 15))
    pythons = {headers: python for python in (*found, sys.executable)
               if python and (headers := output(python, find))}
    shutil.copytree(ROOT / "mazegen", tmp_path / "mazegen")
    work = ("[(maze := MazeGenerator(30, 20, seed=1, algorithm=name).generate"
            "()).to_text() + str(maze.distances((0, 0))) "
            "for name in ('backtracker', 'kruskal')]")
    script = f"from mazegen import *; print(engine.compiled, {work})"
    for headers in pythons:
        if not Path(headers, "Python.h").exists():
            continue
        subprocess.run(["cc", "-shared", "-fPIC", f"-I{headers}", "-o",
                        "_kernel.abi3.so", "_kernel.c"], check=True,
                       cwd=tmp_path / "mazegen/bonus/kernel")
        for python in pythons.values():
            assert output(python, script) == f"True {eval(work)}", headers


def test_a_free_threaded_python_never_loads_the_kernel(project):
    env = project.hook("import sys\nsys.version = sys.version.replace("
                       "'(', 'free-threading build (', 1)")
    assert "(Python engine)" in project.run("--version", env=env).stdout
