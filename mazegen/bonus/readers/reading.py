"""Reading a maze from a file of any form."""

import os

from mazegen import arguments
from mazegen.bonus.readers import forms
from mazegen.files import read_file
from mazegen.maze import Maze
from mazegen.walls import Cell

_MOST_BYTES = 64 * 2**20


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
    data = read_file(name, _MOST_BYTES)
    return Maze(**forms.read_any(data, name, (entry, exit), walls)._asdict())
