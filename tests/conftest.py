import os
import signal
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import settings

from tests.support.checker import MazeFile

settings.register_profile("seeded", derandomize=True, deadline=None,
                          database=None, max_examples=200)
settings.load_profile("seeded")
pytest.register_assert_rewrite("tests.support.desktop", "tests.support.menu",
                               "tests.support.window",
                               "tests.support.both_programs")

# The program under test must meet a user's defaults, not this shell's.
for name in ("DISPLAY", "NO_COLOR", "COLORTERM", "COLUMNS", "PYTHONUNBUFFERED",
             "A_MAZE_ING_MLX"):
    os.environ.pop(name, None)
if os.name != "posix":  # Pipes are not UTF-8 there.
    os.environ["PYTHONUTF8"] = "1"
else:
    # A run in the background ignores these signals, and so would the program
    # under test. A handler that does nothing is not inherited.
    for number in signal.SIGHUP, signal.SIGINT:
        if signal.getsignal(number) == signal.SIG_IGN:
            signal.signal(number, lambda *_: None)

ROOT = Path(__file__).parent.parent
needs_unix = pytest.mark.skipif(os.name != "posix", reason="this needs Unix")


class Project:
    """A folder in which a user runs the program."""

    def __init__(self, folder):
        self.folder = folder
        self.output = folder / "maze.txt"
        self.tiling_file = folder / "maze-tiling.json"
        self.configure()

    def configure(self, width=20, height=15, **keys):
        keys = {"WIDTH": width, "HEIGHT": height, "ENTRY": "0,0",
                "EXIT": f"{width - 1},{height - 1}", "OUTPUT_FILE": "maze.txt",
                "PERFECT": False, "SEED": 42, **keys}
        (self.folder / "config.txt").write_text("".join(
            f"{key}={value}\n" for key, value in keys.items()), "utf-8")

    def start(self, *arguments, env=(), prefix=(), **options):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(
            [*prefix, sys.executable, ROOT / "a_maze_ing.py", *arguments],
            cwd=self.folder, env={**os.environ, **dict(env)},
            **{**streams, **options})

    def run(self, *arguments, typed=b"", **options):
        with self.start(*arguments, **options) as process:
            try:
                out, err = process.communicate(typed, timeout=120)
            finally:
                process.kill()
        result = subprocess.CompletedProcess(
            arguments, process.returncode, *(
                (data or b"").decode().replace(os.linesep, "\n")
                for data in (out, err)))
        for sign in "Traceback", "Exception ignored", "unexpected":
            assert sign not in result.stderr, result.stderr
        return result

    def error(self, *arguments, **options):
        """Run, expect a failure, and return its one line."""
        result = self.run(*arguments, **options)
        lines = [line for line in result.stderr.splitlines()
                 if not line.startswith(("SEED=", "Warning:"))]
        assert (result.returncode, result.stdout, len(lines)) == (1, "", 1)
        return lines[0]

    def maze(self):
        return MazeFile(self.output.read_bytes().decode())

    def files(self):
        return {path.name for path in self.folder.iterdir()}

    def hook(self, code):
        """The environment in which the program first runs some code."""
        site = self.folder.parent / "site"
        site.mkdir(exist_ok=True)
        (site / "sitecustomize.py").write_text(code)
        return {"PYTHONPATH": str(site)}


@pytest.fixture
def project(tmp_path):
    (tmp_path / "work").mkdir()
    return Project(tmp_path / "work")


@pytest.fixture
def copy(project):
    """A copy of the program in the project's folder."""
    from tests.support.source_copy import Copy
    return Copy(project.folder)


@pytest.fixture
def terminal(project):
    """Start the menu in a pseudo-terminal of so many columns."""
    from tests.support.menu import Terminal
    if os.name != "posix":
        pytest.skip("a pseudo-terminal needs Unix")
    opened = []

    def start(columns, *arguments, lines=37, **env):
        opened.append(Terminal(
            [sys.executable, ROOT / "a_maze_ing.py", "config.txt",
             "--terminal", *arguments], project.folder, (columns, lines), env))
        return opened[-1]

    yield start
    for each in opened:
        each.close()


def need_builds(*builds):
    """Skip a window test that cannot run, unless REQUIRE_BUILDS names it."""
    from tests.support.desktop import give_up, installed_builds, need_tools
    if sys.platform != "linux":
        pytest.skip("the window needs Linux")
    need_tools(builds, "Xvfb", "xdotool", "xwininfo")
    for build in set(builds) - set(installed_builds()):
        give_up(builds, f"the {build} MiniLibX is not installed: make install"
                + " MLX_WHEEL=path" * (build == "official"))


@pytest.fixture(params=["classic", "official"])
def build(request):
    need_builds(request.param)
    return request.param


@pytest.fixture
def desktops(request):
    """Start virtual desktops, and stop them and their programs afterwards."""
    from tests.support.desktop import Desktop
    started, builds = [], []
    if "build" in request.fixturenames:
        builds = [request.getfixturevalue("build")]

    def start(*screen):
        started.append(Desktop(*screen, builds=builds))
        return started[-1]

    yield start
    for desktop in started:
        desktop.close()


@pytest.fixture(scope="session")
def shared_desktop():
    """One virtual desktop, for all the tests that do not change theirs."""
    from tests.support.desktop import Desktop
    with closing(Desktop()) as desktop:
        yield desktop


@pytest.fixture
def launch(project, build, request):
    """Open the real window, and wait for its first frame."""
    from tests.support.desktop import App
    # It is asked for only now, after ``build`` has checked that Xvfb exists.
    shared = request.getfixturevalue("shared_desktop")

    def start(*arguments, desktop=shared, **env):
        if desktop is shared:
            shared.clear()
        return App(desktop, project.folder, build,
                   *(arguments or ["config.txt"]), **env).ready()

    yield start
    shared.clear()
