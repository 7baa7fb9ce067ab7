"""How the user wants the maze to look: its colours, and its path."""

from gfx.scene.palette import WALLS
from mazegen.arguments import wrong


class Appearance:
    """The choices that change the picture, but not the maze.

    Attributes:
        wall_colour: The name of the walls' colour.
        show_path: Whether the path is shown.
    """

    def __init__(self, show_path: bool = False, walls: str = "white") -> None:
        """Start with a colour of ``WALLS``, or raise ``MazeError``."""
        if walls not in WALLS:
            raise wrong("the wall colour", " or ".join(WALLS), walls)
        self.wall_colour = walls
        self.show_path = show_path

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.show_path = not self.show_path

    def next_wall_colour(self) -> None:
        """Give the walls their next colour. The first follows the last."""
        names = list(WALLS)
        following = (names.index(self.wall_colour) + 1) % len(names)
        self.wall_colour = names[following]
