"""What is exported, and how."""

from typing import NamedTuple

from gfx.scene.board import Board
from gfx.scene.palette import Style
from mazegen import MazeSpec


class Page(NamedTuple):
    """One maze to export.

    Attributes:
        board: The maze and its tiles.
        spec: The settings that generated the maze; None if it was loaded.
        line: The ``--set`` text that reproduces the maze, if there is any.
    """

    board: Board
    spec: MazeSpec | None
    line: str = ""


class ExportOptions(NamedTuple):
    """The user's choices.

    Attributes:
        show_path: Whether pictures include the path.
        style: The colours for the formats that look like the window.
        for_print: Whether a PNG looks like the SVG instead of the window.
        wall_percent: The wall thickness as a percentage of a cell; None for
            the default.
        title: The heading of a PDF.
        paper: The paper size of a PDF, "a4" or "letter".
        solver: The solver whose search a GIF shows; None for just the path.
        search_only: Whether that GIF leaves the generation out.
        path: The name of the file that is being made.
    """

    show_path: bool = False
    style: Style = Style()
    for_print: bool = False
    wall_percent: int | None = None
    title: str = ""
    paper: str = "a4"
    solver: str | None = None
    search_only: bool = False
    path: str = ""
