"""Reading a maze from a file of any form."""

import os
import re
from contextlib import suppress

from mazegen.bonus import arguments
from mazegen.bonus.files import read_file
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.readers import forms
from mazegen.bonus.readers.pictures import stamps
from mazegen.walls import Cell

_MOST_BYTES = 64 * 2**20
# Our JSON of 4096x4096 cells with a mask and mud takes about 300 MiB.
_MOST_BYTES_OF_OURS = 512 * 2**20
_OUR_JSON = re.compile(rb'\{"width": ?[0-9]+, ?"height": ?[0-9]+, ?"entry":')


def read(path: str | os.PathLike[str], entry: Cell | str | None = None,
         exit: Cell | str | None = None, walls: str | None = None) -> Maze:
    """Return the maze in a hex file, a drawing, JSON or a picture.

    Args:
        path: The file's name. Its contents decide how it is read.
        entry: A cell, or a word such as "auto", to replace the file's entry.
        exit: The same for the exit.
        walls: The characters that are walls, if a drawing leaves a doubt.

    Raises:
        MazeError: The file cannot be read, is too large, or is in no known
            form; or an end is not an open cell of its maze.
    """
    if not isinstance(path, (str, os.PathLike)):
        raise arguments.wrong("path", "a file's name", path)
    name = os.fspath(path)
    data = read_file(name, _most_bytes(name))
    contents = forms.read_any(data, name, (entry, exit), walls)
    return Maze(**contents._asdict())


def _most_bytes(name: str) -> int:
    """Return the limit on a file's size, which is higher for our own files."""
    with suppress(OSError, ValueError):  # read_file will report the fault.
        if os.path.getsize(name) > _MOST_BYTES:
            with open(name, "rb") as file:
                start = file.read(4096)
            if _OUR_JSON.match(start) or stamps.is_stamped_png(start):
                return _MOST_BYTES_OF_OURS
    return _MOST_BYTES
