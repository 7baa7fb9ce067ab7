"""The table of export formats, with the size limit of each."""

import os
from collections.abc import Callable
from typing import Any, NamedTuple

from gfx.bonus.export.page import ExportOptions
from mazegen import MazeError
from mazegen.bonus.extras import require
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import MOST_CELLS
from mazegen.progress import Progress
from mazegen.walls import MAX_SIDE

Renderer = Callable[[Any, ExportOptions, Progress], bytes]
"""Returns a file's contents, given a page, or all pages if it holds all."""


class Format(NamedTuple):
    """A kind of file that can be exported.

    Attributes:
        name: The format's name in messages.
        load: A function that imports the format's renderer, and returns it.
        largest_side: The side of the largest square maze that is allowed.
        extra: The optional dependency (pip extra) that is needed, if any.
        holds_all: Whether one file holds all the mazes of a run.
        has_tileset: Whether a picture of tiles goes with it.
        shows_search: Whether it shows the searches of the chosen solvers.
        is_printed: Whether it is a drawing on white, which can show a way.
    """

    name: str
    load: Callable[[], Renderer]
    largest_side: int
    extra: str = ""
    holds_all: bool = False
    has_tileset: bool = False
    shows_search: bool = False
    is_printed: bool = False

    @property
    def render(self) -> Renderer:
        """The function that returns a file's contents."""
        return self.load()


def _png() -> Renderer:
    """Import what makes a PNG."""
    from gfx.bonus.export import raster
    return raster.png


def _svg() -> Renderer:
    """Import what makes an SVG."""
    from gfx.bonus.export import svg
    return svg.svg


def _gif() -> Renderer:
    """Import what makes a GIF."""
    from gfx.bonus.export import films
    return films.gif


def _search_png() -> Renderer:
    """Import what makes a PNG of finished searches."""
    from gfx.bonus.export import slides
    return slides.png


def _pdf() -> Renderer:
    """Import what makes a PDF."""
    from gfx.bonus.books import booklet
    return booklet.booklet


def _data() -> Renderer:
    """Import what makes a maze's data, or a map."""
    from gfx.bonus.export import data
    return data.saved


def _marks() -> Renderer:
    """Import what makes a table of marks."""
    from gfx.bonus.export import grades
    return grades.table


def _printed_png() -> Renderer:
    """Import what makes a PNG for print."""
    from gfx.bonus.export import printed
    return printed.png


FORMATS = {
    ".png": Format("PNG", _png, MAX_SIDE, "image"),
    ".svg": Format("SVG", _svg, 2048, is_printed=True),
    ".gif": Format("GIF", _gif, 500, "image", shows_search=True),
    ".pdf": Format("PDF", _pdf, 500, "pdf", holds_all=True, is_printed=True),
    ".txt": Format("text", _data, MAX_SIDE),
    ".json": Format("JSON", _data, 2048),
    ".tmx": Format("a Tiled map", _data, 1000, "image", has_tileset=True),
    ".csv": Format("a table of marks", _marks, 1000, holds_all=True),
    ".lay": Format("a layout", _data, 2048),
}
_PRINTED_PNG = Format("a PNG with --print", _printed_png, 1000, "image",
                      is_printed=True)
_SEARCH_PNG = Format("PNG", _search_png, MAX_SIDE, "image", shows_search=True)
_RACE_PNG = _SEARCH_PNG._replace(name="a PNG of a race", largest_side=2048)
PDF = FORMATS[".pdf"]


def _png_format(options: ExportOptions) -> Format:
    """Return the kind of PNG that the options ask for."""
    if options.for_print:
        return _PRINTED_PNG
    if not options.solvers_are_named:
        return FORMATS[".png"]
    return _RACE_PNG if len(options.solvers) > 1 else _SEARCH_PNG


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
    chosen = _png_format(options) if ending == ".png" else FORMATS[ending]
    if ending in (".tmx", ".lay"):
        from gfx.bonus.export import data
        data.check_tiling(path, cells)
    if cells.size > chosen.largest_side ** 2:
        raise MazeError(
            f"a {cells.width}x{cells.height} maze is too large for "
            f"{chosen.name}: the limit is {chosen.largest_side ** 2:,} cells; "
            "a plain .png or .txt takes any size")
    if (options.style or "lines") != "lines" and cells.size > MOST_CELLS:
        raise MazeError(f"the style {options.style} is for mazes of up "
                        f"to {MOST_CELLS:,} cells")
    if chosen.extra:
        require(chosen.extra, chosen.name)
    return chosen
