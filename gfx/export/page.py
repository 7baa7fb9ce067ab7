"""What is exported, and how."""

from typing import NamedTuple

from gfx.scene.board import Board
from gfx.scene.palette import Style
from mazegen import MazeSpec


class Page(NamedTuple):
    """One maze.

    Attributes:
        board: The maze, and its tiles.
        spec: What it was made from; None if it was loaded.
        line: The words that make it again, if there are any.
    """

    board: Board
    spec: MazeSpec | None
    line: str = ""


class ExportOptions(NamedTuple):
    """The user's choices.

    Attributes:
        show_path: Whether pictures include the path.
        style: The colours of those that look like the window.
        for_print: Whether a PNG looks like the SVG instead.
        wall_percent: The walls' share of a cell; None for the usual one.
        title: A PDF's heading.
        paper: Its size, "a4" or "letter".
    """

    show_path: bool = False
    style: Style = Style()
    for_print: bool = False
    wall_percent: int | None = None
    title: str = ""
    paper: str = "a4"
