"""The table of export formats, with the size limit of each."""

import os
from collections.abc import Callable
from itertools import count
from typing import Any, NamedTuple

from gfx.bonus.books import booklet
from gfx.bonus.export import berkeley, data, grades, printed, raster, svg, tmx
from gfx.bonus.export.page import ExportOptions
from mazegen import MazeError
from mazegen.bonus.extras import require
from mazegen.bonus.tilings.squares import Squares
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import MOST_CELLS
from mazegen.progress import Progress
from mazegen.walls import MAX_SIDE


class Companion(NamedTuple):
    """A second file that goes with an export, such as the tiles of a map.

    Attributes:
        ending: What its name has in place of the export's extension.
        render: A function that returns its contents.
    """

    ending: str
    render: Callable[[ExportOptions], bytes]

    def name_beside(self, path: str) -> str:
        """Return the name of the second file that goes with an export."""
        return os.path.splitext(path)[0] + self.ending


class Format(NamedTuple):
    """A kind of file that can be exported.

    Attributes:
        name: The format's name in messages.
        render: A function that returns the file's contents. It takes one page,
            or a list of pages if the format holds all the mazes.
        largest_side: The side of the largest square maze that is allowed.
        extra: The optional dependency (pip extra) that is needed, if any.
        holds_all: Whether one file holds all the mazes of a run.
        needs_squares: Whether it can only hold a maze of square cells.
        companion: A second file that goes with it, if any.
    """

    name: str
    render: Callable[[Any, ExportOptions, Progress], bytes]
    largest_side: int
    extra: str = ""
    holds_all: bool = False
    needs_squares: bool = False
    companion: Companion | None = None


FORMATS = {
    ".png": Format("PNG", raster.png, MAX_SIDE, "image"),
    ".svg": Format("SVG", svg.svg, 2048),
    ".gif": Format("GIF", raster.gif, 500, "image"),
    ".pdf": Format("PDF", booklet.booklet, 500, "pdf", holds_all=True),
    ".txt": Format("text", data.hex_file, MAX_SIDE),
    ".json": Format("JSON", data.json_file, 2048),
    ".tmx": Format("a Tiled map", tmx.tmx, 1000, "image", needs_squares=True,
                   companion=Companion(tmx.TILESET_ENDING, tmx.tileset)),
    ".csv": Format("a table of marks", grades.table, 1000, holds_all=True),
    ".lay": Format("a layout", berkeley.layout, 2048, needs_squares=True),
}
_PRINTED_PNG = Format("a PNG with --print", printed.png, 1000, "image")
PDF = FORMATS[".pdf"]


def format_for(path: str, cells: Tiling, options: ExportOptions) -> Format:
    """Return the format for a file's extension, if it can export the maze.

    Raises:
        MazeError: The extension is unknown, the maze is too large, or a
            library is missing.
    """
    ending = os.path.splitext(path)[1].lower()
    if ending not in FORMATS:
        raise MazeError(f"cannot export {path}: the name must end in one of "
                        + ", ".join(FORMATS))
    is_printed = options.for_print and ending == ".png"
    chosen = _PRINTED_PNG if is_printed else FORMATS[ending]
    if chosen.needs_squares and type(cells) is not Squares:
        raise MazeError(f"cannot export {path}: {chosen.name} needs square "
                        "cells, without bridges")
    if cells.size > chosen.largest_side ** 2:
        raise MazeError(
            f"a {cells.width}x{cells.height} maze is too large for "
            f"{chosen.name}: the limit is {chosen.largest_side ** 2:,} cells; "
            "a plain .png or .txt takes any size")
    if (options.line_style or "lines") != "lines" and cells.size > MOST_CELLS:
        raise MazeError(f"the style {options.line_style} is for mazes of up "
                        f"to {MOST_CELLS:,} cells")
    if chosen.extra:
        require(chosen.extra, chosen.name)
    return chosen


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
