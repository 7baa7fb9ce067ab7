"""The names of the files that are saved beside the output file."""

import os
from itertools import count


def name_beside(path: str, ending: str) -> str:
    """Return a file name like ``path``, with another ending."""
    if os.path.exists(path) and not os.path.isfile(path):
        path = "maze"  # Do not save next to a device such as /dev/null.
    return os.path.splitext(path)[0] + ending


def unused_name_beside(path: str, ending: str) -> str:
    """Return an unused file name like ``path``, with another ending.

    For ``maze.txt`` and ``.png``, this is ``maze.png``. If that exists, it is
    ``maze-2.png``, and so on.
    """
    name = name_beside(path, ending)
    stem, extension = os.path.splitext(name)
    numbers = count(2)
    while os.path.lexists(name):
        name = f"{stem}-{next(numbers)}{extension}"
    return name
