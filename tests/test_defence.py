"""docs/defence.md tells the truth: its functions run, and its edits work."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT
from tests.support.desktop import App, wait_for
from tests.support.pixels import shows_words
from tests.support.window import board_on, regenerate, wait_until_idle

SECTIONS = dict(re.findall(
    r"^#+ (.*)\n((?:(?!#+ ).*\n)*)",
    (ROOT / "docs" / "defence.md").read_text("utf-8"), re.MULTILINE))
TRACER = f"""
import sys, threading
log = open("trace", "w", buffering=1)
def note(frame, *_):
    code = frame.f_code
    if code.co_filename.startswith({str(ROOT)!r}):
        log.write(f"{{code.co_filename}}:{{code.co_firstlineno}}\\n")
sys.settrace(note)
threading.settrace(note)
"""


def functions_in(section):
    """The file and the first line of each function in a section's table."""
    for file, name in re.findall(r"^\| `(.+?)` \| `(.+?)` \|",
                                 SECTIONS[section], re.MULTILINE):
        node = ast.parse((ROOT / file).read_bytes())
        for part in name.split("."):
            node, = [each for each in node.body
                     if getattr(each, "name", "") == part]
        line = min(each.lineno for each in (node, *node.decorator_list))
        yield f"{ROOT / file}:{line}"


def test_the_window_runs_the_functions_in_that_order(project, launch):
    def check(section, calls):
        listed = list(functions_in(section))
        assert len(listed) >= 10
        assert [call for call in dict.fromkeys(calls) if call in listed] == (
            listed)

    app = launch(**project.hook(TRACER))
    wait_until_idle(app)
    opening = (project.folder / "trace").read_text().splitlines()
    check("One run", opening)
    regenerate(app, project)
    wait_until_idle(app)
    later = (project.folder / "trace").read_text().splitlines()[len(opening):]
    # While the job runs, frames may be painted that are none of its steps.
    *_, show, paint, put = functions_in("Key 1")
    check("Key 1", [call for at, call in enumerate(later)
                    if call not in (paint, put) or at > later.index(show)])


def test_the_breakpoint_stops_in_the_algorithm(project):
    commands = re.search(r"type `(.*)`, `(.*)` and `(.*)`",
                         SECTIONS["Defending the project"]).groups()
    result = subprocess.run(
        [sys.executable, "-m", "pdb", ROOT / "a_maze_ing.py", "config.txt",
         "--no-display"], input="\n".join([*commands, "q"]),
        cwd=project.folder, capture_output=True, text=True)
    assert re.search(r"> .*backtracker\.py\(\d+\)carve\(\)", result.stdout)


@pytest.fixture(params=["whole", "mandatory"])
def edited(request, copy):
    """Apply a section's edit to a copy, and return a way to run its menu."""
    def apply(section):
        diff, = re.findall(r"```diff\n(.*?)```", SECTIONS[section], re.DOTALL)
        files = set()
        for hunk in ("\n" + diff.rstrip()).split("\n--- ")[1:]:
            file, *lines = hunk.split("\n")
            old, new = ("".join(f"\n{line[1:]}" for line in lines
                                if line[0] != other) for other in "+-")
            assert (copy.folder / file).read_text().count(old) == 1, old
            copy.edit(file, old, new)
            files.add(file)
        assert copy.python("-m", "flake8", *files).stdout == ""
        return menu

    def menu(typed="4\n", *words):
        result = copy.python("a_maze_ing.py", "config.txt", "--terminal",
                             *words, typed=typed)
        return result.stdout if result.returncode == 0 else result.stderr

    if request.param == "mandatory":
        for package in "mazegen", "gfx":
            shutil.rmtree(copy.folder / package / "bonus")
    return apply


def closed_cells(project):
    """The 7x5 cells in the middle of the file."""
    rows = project.output.read_text().split()[5:10]
    return [re.sub("[^f]", ".", row[7:14]).replace("f", "#") for row in rows]


def test_another_pattern(project, edited):
    edited("Another pattern")()
    assert closed_cells(project) == ["#.#.###", "#.#..#.", "###..#.",
                                     "#.#..#.", "#.#.###"]


def test_upper_case_digits(project, edited):
    project.run("config.txt", "--no-display")
    before = project.output.read_text()
    edited("Upper-case digits")()
    assert project.output.read_text() == before.upper() != before


def test_another_wall_colour(edited):
    screens = edited("Another wall colour")("3\n" * 5 + "4\n").split("): \n")
    assert [screen[2:screen.index("m")] for screen in screens[:6]] == [
        "47", "105", "43", "42", "44", "47"]


KEY_5 = "Key 5 tells the number of dead ends"


def dead_ends(project):
    digits = project.output.read_text().split("\n\n")[0]
    return f"{len(re.findall('[7bde]', digits))} dead ends"


def test_key_5_in_the_menu(project, edited):
    project.configure(PERFECT=True)
    text = edited(KEY_5)("5\n2\n4\n")
    assert text.count(f"\n{dead_ends(project)}\n=== A-Maze-ing ===\n") == 1
    assert "5. Count the dead ends\nChoice? (1-5): " in text


def test_key_5_in_the_window(project, edited, build, desktops):
    project.configure(PERFECT=True)
    edited(KEY_5)
    app = App(desktops(), project.folder, build, "config.txt",
              program=[sys.executable, "a_maze_ing.py"]).ready()
    app.press("5")
    wait_for(lambda: shows_words(app.screenshot(), dead_ends(project)),
             "the number of dead ends")


def test_a_key_that_changes_the_maze(project, edited):
    menu = edited("A config key that changes the maze")
    menu()
    upright = closed_cells(project)
    project.configure(UPSIDE_DOWN=True)
    menu("1\n4\n")
    assert closed_cells(project) == upright[::-1] != upright


def test_a_key_that_sets_the_wall_colour(project, edited):
    menu = edited("A config key that sets the wall colour")
    assert menu().startswith("\x1b[47m")
    project.configure(COLOUR="Green")
    assert menu().startswith("\x1b[42m")
    assert "must be white or yellow" in menu("", "--set", "COLOUR=gren")


def marked_dead_ends(project):
    """How many dead ends are neither the entry nor the exit."""
    digits = "".join(project.output.read_text().split("\n\n")[0].split())
    return len(re.findall("[7bde]", digits[1:-1]))


def test_a_new_tile_in_the_menu(project, edited):
    project.configure(PERFECT=True)
    text = edited("Mark the dead ends")()
    assert text.count("\x1b[103m") == marked_dead_ends(project) > 10


def test_a_new_tile_in_the_window(project, edited, build, desktops):
    project.configure(PERFECT=True)
    edited("Mark the dead ends")
    app = App(desktops(), project.folder, build, "config.txt",
              program=[sys.executable, "a_maze_ing.py"]).ready()
    # With the bonus, A makes a maze by another algorithm.
    for key in "1", "a":
        app.press(key)
        wait_until_idle(app)
        board = "".join(board_on(app, project.maze()))
        assert board.count("t") == marked_dead_ends(project) > 10
