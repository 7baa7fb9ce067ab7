"""The names of the files that are saved beside the output file."""

import os
from collections.abc import Collection
from contextlib import suppress
from itertools import count

from mazegen import MazeError
from mazegen.bonus.files import write_file


def name_beside(path: str, ending: str) -> str:
    """Return a file name like ``path``, with another ending."""
    if os.path.exists(path) and not os.path.isfile(path):
        path = "maze"  # Do not save next to a device such as /dev/null.
    return os.path.splitext(path)[0] + ending


def write_new_file(path: str, ending: str, contents: bytes,
                   taken: Collection[str] = ()) -> str:
    """Write a new file like ``path``, with another ending; return its name.

    For ``maze.txt`` and ``.png``, this is ``maze.png``. If that exists or is
    in ``taken``, it is ``maze-2.png``, and so on.

    Raises:
        MazeError: The file cannot be written. Nothing is left behind.
    """
    name = name_beside(path, ending)
    stem, extension = os.path.splitext(name)
    numbers = count(2)
    while name in taken or not _create(name):
        name = f"{stem}-{next(numbers)}{extension}"
    try:
        write_file(name, contents)
    except BaseException:
        with suppress(OSError):
            os.remove(name)
        raise
    return name


def _create(name: str) -> bool:
    """Create an empty file, or return False if the name is in use.

    The system checks and creates in one step. So if two runs want the same
    name at the same time, only one of them gets it.
    """
    try:
        open(name, "xb").close()
    except OSError as error:
        if os.path.lexists(name):
            return False
        raise MazeError(f"cannot write {name}: {error.strerror}") from None
    return True
