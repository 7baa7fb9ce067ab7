"""One run of the program with any of its options."""

from collections.abc import Sequence
from contextlib import ExitStack

from gfx import bonuses
from gfx.bonus.command.more_options import parse_all
from gfx.cli.main import SUCCESS, generate_and_show
from gfx.system.signals import Interruption


def run(words: Sequence[str], interruption: Interruption) -> int:
    """Do what a command line asks for, and return the exit status."""
    options = parse_all(words)
    if options.check is not None:
        return bonuses.maze_files.check(options)
    with ExitStack() as stack:
        if options.display == "tui":
            stack.enter_context(bonuses.starting.notes_held_back())
        if (options.export or options.load is not None or options.plugin
                or options.solver is not None):
            bonuses.exporting.write_and_show(options, interruption)
        else:
            generate_and_show(options, interruption)
    return SUCCESS
