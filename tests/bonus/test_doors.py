"""The mandatory part stands alone, and a bonus is loaded when it is used."""

import re
import shutil
import subprocess
import sys

import pytest

import mazegen
from mazegen import maze_generator
from mazegen.bonus.config.keys import KEYS as ALL_KEYS
from mazegen.config.keys import BONUS_KEYS, KEYS
from tests.conftest import ROOT
from tests.support.desktop import App
from tests.support.pixels import shows_words, split_panel
from tests.support.window import regenerate, see_file, wait_until_idle

# This lists every module of a bonus as it is imported.
SPY = """
import sys
def spy(event, arguments):
    if event == "import" and ".bonus." in arguments[0]:
        with open("loaded", "a") as file:
            print(arguments[0], file=file)
sys.addaudithook(spy)
"""


@pytest.fixture
def alone(copy):
    """The program without its two bonus folders."""
    for package in "mazegen", "gfx":
        shutil.rmtree(copy.folder / package / "bonus")
    return copy


def loaded_modules(project):
    log = project.folder / "loaded"
    return log.read_text().split() if log.exists() else []


def loaded_features(project):
    return {name.replace(".bonus.", "/").split(".")[0]
            for name in loaded_modules(project)}


@pytest.mark.parametrize("keys", [
    {}, {"PERFECT": True}, {"ENTRY": "7,5", "SEED": -5}, {"WIDTH": 200},
    {"WIDTH": 5, "EXIT": "4,4", "STORY": "x", "WIDHT": 1}, {"EXIT": "20,14"},
    {"WIDTH": 0}, {"HEIGHT": 1, "EXIT": "5,0"}, {"PERFECT": "maybe"},
    {"OUTPUT_FILE": "config.txt"}, {"OUTPUT_FILE": "/dev/null"}])
def test_the_same_file_menu_and_errors(project, alone, keys):
    project.configure(**keys)
    arguments = "config.txt", "--terminal"
    typed = "2\n3\n1\nx\n4\n"

    def outcome(result):
        written = project.output.exists() and project.output.read_text()
        project.output.unlink(missing_ok=True)
        return result.returncode, result.stdout, result.stderr, written

    assert outcome(alone.python("a_maze_ing.py", *arguments, typed=typed)) == (
        outcome(project.run(*arguments, typed=typed.encode())))


def test_the_library_alone(alone):
    program = ("from mazegen import MazeGenerator\n"
               "maze = MazeGenerator(9, 7, seed=42).generate()\n"
               "print(maze, repr(maze), maze.grid, maze.path())\n"
               "print(maze.to_text(), maze.neighbours((1, 1)))\n"
               "print(sorted(maze.pattern))")
    whole = subprocess.run([sys.executable, "-c", program], cwd=ROOT,
                           capture_output=True, text=True, check=True)
    assert alone.python("-c", program).stdout == whole.stdout


def test_a_plain_maze_equals_the_librarys():
    plain = maze_generator.MazeGenerator(20, 15, seed=7).generate()
    whole = mazegen.MazeGenerator(20, 15, seed=7).generate()
    assert plain == whole and whole == plain and {plain} == {whole}
    assert plain != mazegen.MazeGenerator(20, 15, seed=8).generate()


def test_every_key_of_the_bonus_is_refused_without_it(project, alone):
    assert set(BONUS_KEYS) == set(ALL_KEYS) - set(KEYS)
    project.configure(MASK="star")
    result = alone.python("a_maze_ing.py", "config.txt")
    assert (result.returncode, result.stderr) == (
        1, "Error: config.txt, line 8: this program has no bonus, so remove "
        "the key MASK\n")


def test_nothing_offers_what_is_gone(project, alone):
    words = alone.python("a_maze_ing.py", "--help").stdout
    assert set(re.findall(r"--[\w-]+", words)) == {
        "--help", "--terminal", "--window", "--no-display", "--version"}
    project.configure(EXIT="auto")
    assert alone.python("a_maze_ing.py", "config.txt").stderr == (
        "Error: config.txt, line 4: EXIT: expected a cell x,y, not 'auto'\n")


def test_make_run_shows_the_same_window(project, alone, build, desktops):
    def picture(app):
        """The maze. The panel names further keys only if they are there."""
        return split_panel(app.screenshot())[0].tobytes()

    def frames(app):
        see_file(app, project)
        for key, path, walls in (("2", True, "white"), ("3", True, "yellow"),
                                 ("1", True, "yellow")):
            wait_until_idle(app)
            yield picture(app), project.output.read_text()
            (regenerate(app, project) if key == "1" else app.press(key))
            see_file(app, project, path, walls)
        wait_until_idle(app)
        yield picture(app), project.output.read_text()

    whole = App(desktops(), project.folder, build, "config.txt",
                **project.hook(SPY)).ready()
    expected = list(frames(whole))
    whole.press("Escape")
    assert whole.exit_status() == 0 and not loaded_features(project)

    # The environment that runs these tests stands in for a new one.
    shutil.copy(ROOT / "Makefile", alone.folder)
    make = ["make", "run", "MAKE=true", f"PYTHON={sys.executable}"]
    app = App(desktops(), project.folder, build, program=make).ready()
    assert list(frames(app)) == expected
    app.xdotool("click", 1, "click", 4, "key", "p")
    wait_until_idle(app)
    assert picture(app) == expected[-1][0]
    assert shows_words(app.screenshot(), "quit")
    assert not shows_words(app.screenshot(), "help")
    app.press("4")
    assert app.exit_status() == 0


@pytest.mark.parametrize("words, features", [
    ("--no-display", ""), ("--terminal", ""),
    ("--no-display --export a.svg", "gfx/export"),
    ("--no-display --export a.pdf", "gfx/export gfx/books"),
    ("--no-display --set ARCADE=True", "mazegen/arcade")])
def test_a_run_loads_only_what_it_uses(project, words, features):
    result = project.run("config.txt", *words.split(), typed=b"1\n2\n3\n4\n",
                         env=project.hook(SPY))
    found = loaded_features(project)
    assert result.returncode == 0 and found >= set(features.split())
    assert features or not found
    assert not found & {"gfx/play", "gfx/chase", "gfx/build", "gfx/tui",
                        "mazegen/analysis", "mazegen/classroom",
                        "mazegen/readers"}
