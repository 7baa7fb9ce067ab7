"""Reading the maze file that ``--load`` or ``--check`` names."""

import json
from argparse import Namespace
from contextlib import suppress

import mazegen
from gfx.cli.steps import FAILURE, SUCCESS
from gfx.system import console
from mazegen.bonus.config.keys import read_ends


def check(options: Namespace) -> int:
    """Print a report on a maze file; return FAILURE if it has problems."""
    with console.progress("Reading"):
        maze = read_maze(options.check, options)
        report = mazegen.analyse(maze)
    for note in maze.notes:
        console.warn(f"{options.check}: {note}")
    with suppress(BrokenPipeError):
        console.show(json.dumps(report.to_dict(), indent=2) + "\n"
                     if options.json else report.to_text())
    return FAILURE if report.problems else SUCCESS


def read_maze(path: str, options: Namespace) -> mazegen.Maze:
    """Read a maze file, with the ends and walls that the options give."""
    entry, exit = read_ends(options.set)
    return mazegen.read(path, entry, exit, options.walls)
