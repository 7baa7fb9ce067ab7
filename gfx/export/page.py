"""What is exported, and how."""

from typing import NamedTuple

from gfx.scene.board import Board
from gfx.scene.palette import Style
from mazegen import MazeSpec


class Page(NamedTuple):
    """One maze, and what it was made from unless it was loaded."""

    board: Board
    spec: MazeSpec | None


class Options(NamedTuple):
    """The user's choices."""

    show_path: bool = False
    style: Style = Style()
