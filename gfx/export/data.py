"""A maze as data: the hex file, and JSON."""

import json

from gfx.export.page import Options, Page
from mazegen import MazeError, Progress, solved


def hex_file(page: Page, options: Options, progress: Progress) -> bytes:
    """Return a maze's file, with a shortest path whatever its own was.

    Args:
        page: The maze.
        options: The user's choices.
        progress: Is told the share done.

    Raises:
        MazeError: There is no way from an entry to an exit.
    """
    maze = page.board.maze if page.spec else solved(page.board.maze, progress)
    if not maze.solution:
        raise MazeError("this maze has no way from an entry to an exit, so "
                        "it cannot be written with a path")
    return maze.to_text().encode()


def json_file(page: Page, options: Options, progress: Progress) -> bytes:
    """Return ``maze.to_dict()`` as JSON.

    Args:
        page: The maze.
        options: The user's choices.
        progress: Is told the share done.
    """
    return json.dumps(page.board.maze.to_dict(),
                      separators=(",", ":")).encode() + b"\n"
