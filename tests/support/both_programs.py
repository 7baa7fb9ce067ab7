"""Checks that hold for the plain program, and for the bonus as well."""

import subprocess

from hypothesis import assume

from mazegen.errors import MazeError
from tests.support.checker import MazeFile

# Each has an exit outside a maze of 6x4, and the end of the error's message.
SWAP_HINTS = [
    ("3,5", "5,3: 5,3 would fit, with x and y swapped"),
    ("3,4", "counted from 0; 4,3 would fit, with x and y swapped"),
    ("6,4", "counted from 0"), ("3,6", "to 5,3"), ("4,5", "to 5,3"),
    ("-1,2", "to 5,3")]


def valid_maze(generator_class, arguments):
    """Generate and check a maze; None if its arguments are rightly refused."""
    assume(arguments["entry"] != arguments["exit"])
    try:
        maze = generator_class(**arguments).generate()
    except MazeError as error:
        assert error.argument in ("perfect", "pattern")
        return None
    file = MazeFile(maze.to_text()).check(arguments["perfect"])
    assert (file.entry, file.exit) == (arguments["entry"], arguments["exit"])
    assert maze.pattern == file.closed
    assert maze.path() == file.walk()
    return maze


def check_an_early_signal(project, number):
    """Interrupt a run once it has warned of its config's key MARKER."""
    project.output.write_text("old")
    with project.start("config.txt", stdin=subprocess.DEVNULL) as process:
        assert b"MARKER" in process.stderr.readline()
        process.send_signal(number)
        assert process.wait(30) == 130
        assert process.stderr.read() == b""
    assert project.output.read_text() == "old"
