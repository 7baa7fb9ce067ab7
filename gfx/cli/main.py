"""One run of the program, from its arguments to its exit status."""

import gc
import sys
from collections.abc import Sequence

from gfx.cli import door
from gfx.cli.options import Parser
from gfx.cli.steps import FAILURE, SUCCESS, first_maze
from gfx.system import console, signals
from gfx.system.failures import explain, is_for_the_debugger
from gfx.system.signals import Interruption
from mazegen import HAS_BONUS
from mazegen.config.reader import Config


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status.

    Every error ends here as one line, except a mistake under ``make debug``.
    If ``argv`` is None, the process's own arguments are used.
    """
    words = sys.argv[1:] if argv is None else argv
    # A large maze is many small lists, none of which is garbage. By default
    # Python would spend a fifth of its time looking for garbage among them.
    gc.set_threshold(200_000)
    interruption = Interruption()
    try:
        # This comes first. If stdout was closed, the next file or pipe to be
        # opened would get its number, and our messages would go in there.
        console.prepare_streams()
        with signals.interruptible(interruption):
            if HAS_BONUS and not door.is_plain(words):
                return door.run_bonus(words, interruption)
            generate_and_show(words, interruption)
    except KeyboardInterrupt:
        return interruption.status
    except BrokenPipeError:  # Whoever was reading our output has left.
        pass
    except Exception as error:
        if is_for_the_debugger(error):
            raise
        console.complain(explain(error))
        return FAILURE
    return SUCCESS


def generate_and_show(words: Sequence[str],
                      interruption: Interruption) -> None:
    """Read the config, generate a maze, write its file, and show it."""
    options = Parser().parse_args(words)
    config = Config(options.config, console.warn)
    maze = first_maze(config)
    # The file is written, so from now on Ctrl+C is just a way to quit.
    interruption.status = SUCCESS
    if options.display != "--no-display":
        # A run that shows nothing does not wait for this code to load.
        from gfx.cli import frontends
        frontends.show(maze, config, options.display)
