"""A maze as data: its own file, and JSON."""

import json

from gfx.bonus.export.page import ExportOptions, Page
from mazegen import Maze, MazeError
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.progress import Progress


def hex_file(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return the maze as a hex file, always with a shortest path.

    Raises:
        MazeError: There is no path from an entry to an exit.
    """
    maze = _solved(page, progress)
    if not maze.letters:
        raise MazeError("this maze has no way from an entry to an exit, so "
                        "it cannot be written with a path")
    return maze.to_text().encode()


def json_file(page: Page, options: ExportOptions, progress: Progress) -> bytes:
    """Return ``maze.to_dict()`` as JSON, with a shortest path."""
    return json.dumps(_solved(page, progress).to_dict(),
                      separators=(",", ":")).encode() + b"\n"


def _solved(page: Page, progress: Progress) -> Maze:
    """Return the page's maze, solving it again if it was loaded."""
    return page.maze if page.spec else with_shortest_path(page.maze, progress)
