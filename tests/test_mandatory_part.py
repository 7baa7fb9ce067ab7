"""The mandatory part stands alone, and a bonus is loaded when it is used."""

import shutil
import sys

import pytest

from tests.conftest import ROOT
from tests.support.desktop import App, wait_for
from tests.support.pixels import shows_words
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


@pytest.mark.parametrize("keys, words", [
    ({}, ""), ({"PERFECT": True, "ALGORITHM": "DFS"}, "--show-path"),
    ({"WIDTH": 5, "EXIT": "4,4", "STORY": "x", "WIDHT": 1}, "--seed -5"),
    ({"ENTRY": "7,5", "PATTERN": "yes"}, ""), ({"PATTERN": "none"}, ""),
    ({}, "--set WIDTH=70 HEIGHT=12"), ({"WIDTH": 200}, ""),
    ({"EXIT": "20,14"}, ""), ({"ENTRY": "nowhere"}, ""), ({"WIDTH": 0}, ""),
    ({"HEIGHT": 1, "EXIT": "5,0"}, ""), ({}, "--scale 9"), ({}, "--colour")])
def test_the_same_file_menu_and_errors(project, alone, keys, words):
    project.configure(**keys)
    arguments = "config.txt", "--terminal", *words.split()
    typed = "2\n3\n1\nx\n4\n"

    def outcome(result):
        written = project.output.exists() and project.output.read_text()
        project.output.unlink(missing_ok=True)
        return result.returncode, result.stdout, result.stderr, written

    assert outcome(alone.python("a_maze_ing.py", *arguments, typed=typed)) == (
        outcome(project.run(*arguments, typed=typed.encode())))


def test_the_library_alone(alone):
    assert alone.python("-c", (
        "from mazegen import MazeGenerator\n"
        "generator = MazeGenerator(4, 3, perfect=True, seed=42)\n"
        "print(generator.generate().seed, generator.grid[0], "
        "generator.solution)")).stdout == "42 (11, 9, 5, 7) SSEEE\n"


def test_a_deleted_bonus_is_named(alone):
    result = alone.python("a_maze_ing.py", "config.txt", "--set", "MASK=star")
    assert (result.returncode, result.stderr) == (
        1, "Error: that needs the folder mazegen/bonus, which has been "
        "deleted\n")


def test_make_run_shows_the_same_window(project, alone, build, desktops):
    def frames(app):
        see_file(app, project)
        for key, path, walls in (("2", True, "white"), ("3", True, "yellow"),
                                 ("1", True, "yellow")):
            wait_until_idle(app)
            yield app.screenshot().tobytes(), project.output.read_text()
            (regenerate(app, project) if key == "1" else app.press(key))
            see_file(app, project, path, walls)
        wait_until_idle(app)
        yield app.screenshot().tobytes(), project.output.read_text()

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
    wait_for(lambda: shows_words(app.screenshot(), "without the bonus"),
             "the answer to a key of the bonus")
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
