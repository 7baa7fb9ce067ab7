"""The command's door to the bonus. It is used only if the bonus is there."""

import os
from collections.abc import Sequence

from gfx.cli.options import DISPLAYS
from gfx.system.signals import Interruption
from mazegen.config.reader import Config
from mazegen.errors import MazeError
from mazegen.files import is_stream

MOST_PLAIN_CELLS = 2500
"""A larger maze goes to the bonus, whose C code makes it more quickly."""


def is_plain(words: Sequence[str]) -> bool:
    """Tell whether a command asks only for what the subject has.

    If the plain code would warn or fail, the bonus may know better.
    """
    others = [word for word in words if word not in DISPLAYS]
    if len(others) != 1 or not os.path.isfile(others[0]):
        return False
    warnings: list[str] = []
    try:
        values = Config(others[0], warnings.append).values
    except MazeError:
        return False
    return (not warnings and not is_stream(values["OUTPUT_FILE"])
            and values["WIDTH"] * values["HEIGHT"] <= MOST_PLAIN_CELLS)


def run_bonus(words: Sequence[str], interruption: Interruption) -> int:
    """Let the bonus run a command, and return its exit status."""
    from gfx.bonus.command import running
    status: int = running.run(words, interruption)
    return status
