"""The table of formats, and what is too large for each."""

import importlib
import importlib.util
import os
from itertools import count
from typing import NamedTuple

from gfx.export.page import Options, Page
from mazegen import MAX_SIDE, MazeError, Progress


class Format(NamedTuple):
    """A kind of file.

    Attributes:
        function: What makes one, in this folder. It is imported when used.
        largest_side: The largest square maze that it takes.
        needs_pillow: Whether that library is needed.
    """

    function: str
    largest_side: int
    needs_pillow: bool = False

    def render(self, page: Page, options: Options,
               progress: Progress) -> bytes:
        """Return the contents of a file.

        Args:
            page: The maze.
            options: The user's choices.
            progress: Is told the share done.
        """
        module, name = self.function.split(".")
        contents: bytes = getattr(importlib.import_module(
            f"gfx.export.{module}"), name)(page, options, progress)
        return contents


FORMATS = {
    ".png": Format("raster.png", MAX_SIDE, needs_pillow=True),
    ".svg": Format("svg.svg", 2048),
    ".gif": Format("raster.gif", 500, needs_pillow=True),
}


def format_for(path: str, width: int, height: int) -> Format:
    """Return the format of a file's ending, if that picture can be made.

    Args:
        path: The file's name.
        width: The maze's cells in a row.
        height: Its rows.

    Raises:
        MazeError: The ending is unknown, the maze too large, or a library
            missing.
    """
    ending = os.path.splitext(path)[1].lower()
    if ending not in FORMATS:
        raise MazeError(f"cannot export {path}: the name must end in one of "
                        + ", ".join(FORMATS))
    chosen, name = FORMATS[ending], ending[1:].upper()
    if width * height > chosen.largest_side ** 2:
        raise MazeError(
            f"a {width}x{height} maze is too large for {name}: the limit is "
            f"{chosen.largest_side ** 2:,} cells; export a PNG instead")
    if chosen.needs_pillow and not importlib.util.find_spec("PIL"):
        raise MazeError(f"{name} needs Pillow, from the extra [image]: "
                        "pip install Pillow")
    return chosen


def unused_name_beside(path: str, ending: str) -> str:
    """Return ``maze.png`` for ``maze.txt``, or else ``maze-2.png`` and on.

    Args:
        path: The file's name.
        ending: The new name's ending, with its dot.
    """
    if os.path.exists(path) and not os.path.isfile(path):
        path = "maze"  # Beside /dev/null is no place for a picture.
    stem = os.path.splitext(path)[0]
    names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending
             for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
