"""The table of formats, and what is too large for each."""

import os
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from gfx.export import booklet, data, printed, raster, svg
from gfx.export.page import ExportOptions
from mazegen import MAX_SIDE, MazeError, Progress
from mazegen.extras import require


class Format(NamedTuple):
    """A kind of file that can be exported.

    Attributes:
        name: What messages call it.
        render: Returns the contents of a file. It is given one page, or a
            list of pages if the format is a booklet.
        largest_side: The side of the largest square maze that it takes.
        extra: The extra that it needs, if any.
        is_booklet: Whether one file holds many mazes.
    """

    name: str
    render: Callable[[Any, ExportOptions, Progress], bytes]
    largest_side: int
    extra: str = ""
    is_booklet: bool = False


FORMATS = {
    ".png": Format("PNG", raster.png, MAX_SIDE, "image"),
    ".svg": Format("SVG", svg.svg, 2048),
    ".gif": Format("GIF", raster.gif, 500, "image"),
    ".pdf": Format("PDF", booklet.booklet, 500, "pdf", is_booklet=True),
    ".txt": Format("text", data.hex_file, MAX_SIDE),
    ".json": Format("JSON", data.json_file, 2048),
}
_PRINTED_PNG = Format("a PNG with --print", printed.png, 1000, "image")


def format_for(path: str, width: int, height: int,
               for_print: bool = False) -> Format:
    """Return the format of a file's ending, if that file can be made.

    Args:
        path: The file's name.
        width: The maze's cells in a row.
        height: Its rows.
        for_print: Whether a PNG is to look like the SVG.

    Raises:
        MazeError: The ending is unknown, the maze too large, or a library
            missing.
    """
    ending = os.path.splitext(path)[1].lower()
    if ending not in FORMATS:
        raise MazeError(f"cannot export {path}: the name must end in one of "
                        + ", ".join(FORMATS))
    printed = for_print and ending == ".png"
    chosen = _PRINTED_PNG if printed else FORMATS[ending]
    if width * height > chosen.largest_side ** 2:
        raise MazeError(
            f"a {width}x{height} maze is too large for {chosen.name}: the "
            f"limit is {chosen.largest_side ** 2:,} cells; a plain .png or "
            ".txt takes any size")
    if chosen.extra:
        require(chosen.extra, chosen.name)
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
