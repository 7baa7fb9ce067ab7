"""One run of the program, from its arguments to its exit status."""

import gc
import sys
from argparse import Namespace
from collections.abc import Sequence
from dataclasses import replace

from gfx import bonuses
from gfx.cli.options import asks_for_a_bonus, assignments, parse_arguments
from gfx.system import console, signals
from gfx.system.failures import explain
from gfx.system.signals import Interruption
from mazegen.config.loading import read_config
from mazegen.files import check_targets, protecting_inputs, write_file

SUCCESS, FAILURE = 0, 1


def main(argv: Sequence[str] | None = None) -> int:
    """Run the program, and return its exit status. No error gets past this.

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
        with signals.interruptible(interruption), protecting_inputs():
            if asks_for_a_bonus(words) and bonuses.are_present():
                return bonuses.running.run(words, interruption)
            generate_and_show(parse_arguments(words), interruption)
    except KeyboardInterrupt:
        return interruption.status
    except BrokenPipeError:  # Whoever was reading our output has left.
        pass
    except Exception as error:
        if type(error).__name__ == "BdbQuit":  # That is how the debugger ends.
            raise
        console.complain(explain(error))
        return FAILURE
    return SUCCESS


def generate_and_show(options: Namespace, interruption: Interruption) -> None:
    """Read the config, generate a maze, write its file, and show it."""
    with console.progress("Reading"):
        config = read_config(options.config, console.warn,
                             assignments(options))
    generator, path = config.generator, config.values["OUTPUT_FILE"]
    for note in generator.notes:
        console.warn(note)
    check_targets([path])

    with console.progress("Generating") as progress:
        maze = generator.generate(progress)
    write_file(path, maze.to_text().encode())
    spec = replace(generator.spec, seed=maze.seed)
    console.say(config.overrides.line(spec, generator.notes))
    interruption.status = SUCCESS

    if options.display != "no-display":
        # A run that shows nothing does not wait for this code to load.
        from gfx.cli import frontends
        frontends.show(maze, config, options)
