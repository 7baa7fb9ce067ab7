"""The options of the command line."""

import argparse
from typing import NoReturn

from gfx.system import console
from mazegen import __version__

WRONG_USAGE = 2
DISPLAYS = {
    "--terminal": "draw in the terminal, with a menu",
    "--window": "open the window, or fail",
    "--no-display": "write the files and exit",
}
_DESCRIPTION = "A-Maze-ing: generate a maze, write it to a file, and show it."


class Parser(argparse.ArgumentParser):
    """The parser of the command line.

    Attributes:
        displays: The options that say how the maze is shown. Only one of them
            may be given, and ``display`` gets its name.
    """

    def __init__(self) -> None:
        """Declare the options."""
        super().__init__(usage="%(prog)s CONFIG [options]",
                         description=_DESCRIPTION, allow_abbrev=False)
        self.config = self.add_argument(
            "config", metavar="CONFIG",
            help="the config file of the maze to generate")
        self.displays = self.add_mutually_exclusive_group()
        for option, help in DISPLAYS.items():
            self.displays.add_argument(option, dest="display", const=option,
                                       action="store_const", help=help)
        self.add_argument("--version", action="version")
        self.version = f"A-Maze-ing {__version__}"

    def error(self, message: str) -> NoReturn:
        """Say what is wrong in one line, and exit."""
        console.complain(f"{message} (usage: {self.prog} CONFIG [options]; "
                         "see --help)")
        self.exit(WRONG_USAGE)
