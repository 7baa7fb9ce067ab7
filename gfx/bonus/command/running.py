"""One run of the program with any of its options.

Each kind of run imports its own code, so that it waits for no other.
"""

from argparse import Namespace
from collections.abc import Sequence
from contextlib import ExitStack

from gfx.bonus.command.more_options import parse_all
from gfx.bonus.command.values import assignments
from gfx.cli.steps import SUCCESS, first_maze
from gfx.system import console
from gfx.system.signals import Interruption
from mazegen.bonus.config.loading import Config
from mazegen.bonus.files import protecting_inputs
from mazegen.bonus.library.maze import SeededMaze


def run(words: Sequence[str], interruption: Interruption) -> int:
    """Do what a command line asks for, and return the exit status."""
    options = parse_all(words)
    with protecting_inputs(), ExitStack() as stack:
        if options.check is not None:
            from gfx.bonus.command import maze_files
            return maze_files.check(options)
        if options.display == "--tui":
            from gfx.bonus.tui import starting
            stack.enter_context(starting.notes_held_back())
        if (options.export or options.load is not None or options.plugin
                or options.solver):
            from gfx.bonus.command import exporting
            exporting.write_and_show(options, interruption)
        else:
            _generate_and_show(options, interruption)
    return SUCCESS


def _generate_and_show(options: Namespace, interruption: Interruption) -> None:
    """Take the plain steps, with a config that has all the keys."""
    with console.progress("Reading"):
        config = Config(options.config, console.warn, assignments(options))
    maze = first_maze(config)
    interruption.status = SUCCESS
    if options.display != "--no-display":
        from gfx.bonus.command.showing import show
        from gfx.bonus.controller.document import Document, MazeFile
        from gfx.bonus.explore.starting import controller_for

        assert isinstance(maze, SeededMaze)
        file = MazeFile(config.values["OUTPUT_FILE"],
                        overrides=config.overrides)
        show(controller_for(Document.of(maze, config.generator), file, config),
             options)
