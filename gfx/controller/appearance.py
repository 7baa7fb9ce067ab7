"""How the user wants the maze to look: its colours, and its path."""

from gfx.scene.palette import WALLS, Style


class Appearance:
    """The choices that change the picture, but not the maze.

    Attributes:
        style: The colours of the walls and the pattern.
        show_path: Whether the path is shown.
    """

    def __init__(self, show_path: bool = False, walls: int = 0) -> None:
        """Start with the wall colour that has the index ``walls``."""
        self.style = Style(walls)
        self.show_path = show_path

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.show_path = not self.show_path

    def next_wall_colour(self) -> None:
        """Give the walls their next colour."""
        following = (self.style.walls + 1) % len(WALLS)
        self.style = Style(following, self.style.pattern)
