"""The Makefile's environment survives what users do to it."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT, needs_unix

pytestmark = needs_unix


@pytest.fixture
def make(tmp_path):
    shutil.copy(ROOT / "Makefile", tmp_path)
    for name in "window", "extras", "dev":
        (tmp_path / f"requirements-{name}.txt").touch()
    (tmp_path / "a_maze_ing.py").write_text("import sys; print(sys.prefix)")
    env = {name: value for name, value in os.environ.items()
           if not name.startswith(("MAKE", "MFLAGS", "MLX_", "VENV",
                                   "MAZEGEN_"))}

    def run(*arguments):
        # PIP_INSTALL stands in for the downloads, which are not under test.
        return subprocess.run(
            ["make", f"PYTHON={sys.executable}", "PIP_INSTALL=echo installing",
             *arguments], cwd=tmp_path, env=env, capture_output=True,
            text=True, check=True, stdin=subprocess.DEVNULL)

    return run


def test_it_is_rebuilt_when_its_python_has_gone_or_changed(make, tmp_path):
    venv = tmp_path / ".venv"
    first = make("-j8", "run")
    assert first.stdout == f"{venv}\n" and "warning" not in first.stderr
    assert make("run").stderr == ""
    (venv / "bin" / "python").unlink()
    (venv / "bin" / "python").symlink_to("/gone/python3")
    assert make("run").stderr == first.stderr != ""
    (venv / ".created").write_text("/usr 3 9\n")
    assert (make("run").stderr, make("run").stdout) == (first.stderr,
                                                        first.stdout)


def test_tools_run_through_python_which_outlives_a_renamed_folder(make):
    commands = make("--dry-run", "lint", "lint-strict", "test", "wheel").stdout
    assert {word for word in commands.split() if word.startswith(".venv/bin/")
            } <= {".venv/bin/python", ".venv/bin/python3*;"}


def test_public_checkers_find_each_rule_at_the_start_of_a_line():
    lines = (ROOT / "Makefile").read_text().splitlines()
    assert {"install", "run", "debug", "clean", "lint", "lint-strict"} <= {
        line.partition(":")[0] for line in lines}


def test_the_lint_needs_no_minilibx(make):
    commands = make("--dry-run", "lint", "lint-strict").stdout
    assert "requirements-dev" in commands
    assert "requirements-window" not in commands


def test_debug_stops_at_a_mistake_in_development_mode(make):
    assert " -X dev -m pdb a_maze_ing.py " in make("--dry-run", "debug").stdout


def test_hand_in_lints_builds_and_lists_what_only_the_team_knows(make,
                                                                 tmp_path):
    def gaps(readme):
        (tmp_path / "README.md").write_text(readme)
        lines = make("hand-in", "-o", "lint", "-o", "wheel").stdout.split("\n")
        return [line for line in lines if line.startswith("  - ")]

    shutil.copytree(ROOT / ".ci", tmp_path / ".ci")
    commands = make("--dry-run", "hand-in").stdout
    for tool in "flake8", "mypy", "build":
        assert f"-m {tool} " in commands
    assert len(gaps("# Maze\nOur tools.\n## Roles\n## Other\nx")) == 5
    first = ("*This project has been created as part of the 42 curriculum by "
             "%s.*")
    team = ("\n## Roles\na\n## Planning\nb\n### What went well\nc\n"
            "## Tools\n\nd\n")
    assert len(gaps(first % "<login1>" + team)) == 1
    assert gaps(first % "first, second" + team) == []
    reminder = make("hand-in", "-o", "lint", "-o", "wheel").stdout
    assert "Bonus" not in reminder
    gaps("# Maze\n## Bonus\n")
    assert "## Bonus" in make("hand-in", "-o", "lint", "-o", "wheel").stdout
