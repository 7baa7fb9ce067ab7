"""The exports that the library writes: text, JSON, a layout and a map."""

from gfx.bonus.export.page import ExportOptions, Page
from mazegen.bonus.game_maps import saving
from mazegen.bonus.tilings.tiling import Tiling
from mazegen.bonus.tilings.tiling_table import TABLE
from mazegen.progress import Progress


def saved(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return what ``Maze.save`` would write."""
    return saving.contents(page.maze, options.path, progress=progress)


def check_tiling(path: str, cells: Tiling) -> None:
    """Raise ``MazeError`` if a kind of file cannot hold some cells."""
    for name, (shape, _) in TABLE.items():
        if type(cells) is shape:
            saving.check_tiling(path, name)


def tileset_beside(path: str) -> str:
    """Return the name of the picture of tiles that goes with a map."""
    return saving.tileset_beside(path)


def tileset(page: Page) -> bytes:
    """Return the picture of tiles that goes with a page's map."""
    return saving.tileset_of(page.maze)
