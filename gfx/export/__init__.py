"""Pictures of a maze: the table of formats, and what is too large for each."""

import importlib.util
import os
from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gfx.board import ViewState
from gfx.export import raster, svg
from mazegen import Maze, MazeError
from mazegen.progress import Progress
from mazegen.walls import MAX_SIDE


class Format(NamedTuple):
    """How a kind of picture is made, and the largest square maze it takes."""

    render: Callable[[Maze, ViewState, Progress], bytes]
    largest_side: int
    needs_pillow: bool


FORMATS = {
    ".png": Format(raster.png, MAX_SIDE, needs_pillow=True),
    ".svg": Format(svg.svg, 2048, needs_pillow=False),
    ".gif": Format(raster.gif, 500, needs_pillow=True),
}


def format_for(path: str, width: int, height: int) -> Format:
    """Return the format of a file's ending, if that picture can be made."""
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
    """Return ``maze.png`` for ``maze.txt``, or else ``maze-2.png`` and on."""
    if os.path.exists(path) and not os.path.isfile(path):
        path = "maze"  # Beside /dev/null is no place for a picture.
    stem = os.path.splitext(path)[0]
    names = (f"{stem}-{number}{ending}" if number > 1 else stem + ending
             for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
