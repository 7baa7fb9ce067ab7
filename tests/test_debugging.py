"""A mistake in a live edit is found, with and without the debugger."""

from contextlib import closing

import pytest

from tests.conftest import needs_unix
from tests.support.desktop import App
from tests.support.live_edits import COMMAND
from tests.support.menu import Terminal

ADVICE = "(make debug shows the whole traceback)"
DEBUGGER = "-X", "dev", "-m", "pdb", "-c", "continue"
# Each has a file, a line and its mistaken form, and the key that runs it.
MISTAKES = {
    "at the start": ("mazegen/backtracker.py", "next(grid.cells())",
                     "next(grid.cellz())", "4"),
    "in a key": ("gfx/controller/keymap.py", "not session.show_path",
                 "not session.show_paht", "2"),
    "in a job": ("gfx/controller/session.py", "next_seed(self.seeds[-1])",
                 "next_seed(self.seedz[-1])", "1"),
    "in a misspelt import": ("gfx/controller/session.py",
                             "from mazegen.dice import next_seed",
                             "from mazegen.dise import next_seed", "4"),
    "in a misspelt method": ("gfx/scene/board.py", "maze.rows()",
                             "maze.rwos()", "4"),
}


@pytest.mark.parametrize("where", MISTAKES)
def test_one_line_names_the_edited_line_and_the_debugger(copy, where):
    name, old, new, key = MISTAKES[where]
    line = copy.edit(name, old, new)
    said = copy.python("a_maze_ing.py", "config.txt", "--terminal",
                       typed=f"{key}\n4\n").stderr.replace("\\", "/")
    error, = [each for each in said.splitlines() if "SEED=" not in each]
    assert error.startswith(f"Error: {name}, line {line}: unexpected ")
    assert error.endswith(ADVICE)


@pytest.mark.parametrize("where", MISTAKES)
def test_the_debugger_stops_at_the_edited_line(copy, where):
    name, old, new, key = MISTAKES[where]
    line = copy.edit(name, old, new)
    typed = "" if key == "4" else f"{key}\n"
    result = copy.python(*DEBUGGER, "a_maze_ing.py", "config.txt",
                         "--terminal", typed=typed)
    assert "Traceback" in result.stderr
    stop = result.stdout.replace("\\", "/").split("post mortem")[1]
    assert f"{name}({line})" in stop.split("(Pdb)")[0]


@pytest.mark.parametrize("where", ["in a key", "in a job"])
def test_the_debugger_stops_at_a_mistake_in_the_window(copy, build, desktops,
                                                       where):
    name, old, new, key = MISTAKES[where]
    line = copy.edit(name, old, new)
    python, script = COMMAND
    app = App(desktops(), copy.folder, build, "config.txt",
              program=[python, *DEBUGGER, script]).ready()
    app.press(key)
    app.exit_status()
    assert f"{name}({line})" in app.stdout.split("post mortem")[1]


@needs_unix
def test_no_progress_bar_overwrites_the_debuggers_prompt(copy):
    python, script = COMMAND
    command = [python, *DEBUGGER[:-2], "-c", "import mazegen.backtracker",
               "-c", "break mazegen.backtracker.carve", "-c", "continue",
               script, "config.txt"]
    with closing(Terminal(command, copy.folder, (80, 24), {})) as user:
        user.read(until="(Pdb)")
        said = user.type("!import time; time.sleep(1)\n", until="(Pdb)")
    assert "Generating" not in said


def test_a_users_mistake_stays_one_line_in_development_mode(project, copy):
    project.configure(width=0)
    result = copy.python("-X", "dev", "a_maze_ing.py", "config.txt")
    assert result.returncode == 1 and result.stderr.count("\n") == 1


def test_development_mode_adds_no_noise_to_a_good_run(copy):
    result = copy.python("-X", "dev", "a_maze_ing.py", "config.txt",
                         "--terminal", typed="1\n2\n3\n4\n")
    assert [line[:5] for line in result.stderr.splitlines()] == ["SEED="] * 2
