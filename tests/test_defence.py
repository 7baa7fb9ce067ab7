"""docs/defence.md tells the truth: its functions run, and its edits work."""

import ast
import re
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from tests.conftest import ROOT, need_builds, needs_unix
from tests.support.live_edits import (
    EDITS, KEYS, SECTIONS, MenuView, WindowView, apply_edit,
)
from tests.support.window import regenerate, wait_until_idle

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
        assert len(listed) >= 9
        assert [call for call in dict.fromkeys(calls) if call in listed] == (
            listed)

    app = launch(**project.hook(TRACER))
    wait_until_idle(app)
    opening = (project.folder / "trace").read_text().splitlines()
    # If there is a bonus, its door has tried the config between these two.
    main, whole_program, *_ = functions_in("One run")
    assert opening.index(main) < opening.index(whole_program)
    check("One run", [main, *opening[opening.index(whole_program):]])
    regenerate(app, project)
    wait_until_idle(app)
    later = (project.folder / "trace").read_text().splitlines()[len(opening):]
    # While the job runs, frames may be painted that are none of its steps.
    *_, show, paint, put = functions_in("Key 1")
    check("Key 1", [call for at, call in enumerate(later)
                    if call not in (paint, put) or at > later.index(show)])


def test_the_route_crosses_at_most_20_files():
    calls = [*functions_in("One run"), *functions_in("Key 1")]
    assert len({call.rpartition(":")[0] for call in calls}) <= 20


def test_the_breakpoint_stops_in_the_algorithm(project):
    commands = re.search(r"type `(.*)`, `(.*)` and `(.*)`",
                         SECTIONS["Defending the project"]).groups()
    result = subprocess.run(
        [sys.executable, "-m", "pdb", ROOT / "a_maze_ing.py", "config.txt",
         "--no-display"], input="\n".join([*commands, "q"]),
        cwd=project.folder, capture_output=True, text=True)
    assert re.search(r"> .*backtracker\.py\(\d+\)carve\(\)", result.stdout)


@pytest.fixture
def alone(copy):
    """A copy of the program without the bonus."""
    for package in "mazegen", "gfx":
        shutil.rmtree(copy.folder / package / "bonus", ignore_errors=True)
    return copy


def test_every_edit_of_the_page_is_tested():
    assert {name for name, text in SECTIONS.items() if "```diff" in text} == (
        set(EDITS))


def test_the_edits_go_together_and_pass_the_lint(alone):
    files = {file for section in EDITS for file in apply_edit(alone, section)}
    assert alone.python("-m", "flake8", *files).stdout == ""
    assert alone.python("a_maze_ing.py", "config.txt", "--no-display"
                        ).returncode == 0


@needs_unix
@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_menu(project, alone, section):
    apply_edit(alone, section)
    project.configure(**KEYS.get(section, {}))
    with closing(MenuView(project)) as view:
        EDITS[section](view)


@pytest.mark.parametrize("section", EDITS)
def test_an_edit_in_the_window(project, alone, section, desktops):
    need_builds("classic")
    apply_edit(alone, section)
    project.configure(**KEYS.get(section, {}))
    EDITS[section](WindowView(project, desktops(), "classic"))
