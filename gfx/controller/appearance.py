"""How the user wants the maze to look: its colours, and its path."""

from gfx.scene.palette import WALLS, Colours
from mazegen.arguments import wrong


class Appearance:
    """The choices that change the picture, but not the maze.

    Attributes:
        colours: The colours of the walls and the pattern.
        show_path: Whether the path is shown.
    """

    def __init__(self, show_path: bool = False, walls: str = "white") -> None:
        """Start with a colour of ``WALLS``, or raise ``MazeError``."""
        if walls not in WALLS:
            raise wrong("the wall colour", " or ".join(WALLS), walls)
        self.colours = Colours(walls)
        self.show_path = show_path

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.show_path = not self.show_path

    def next_wall_colour(self) -> None:
        """Give the walls their next colour. The first follows the last."""
        names = list(WALLS)
        following = (names.index(self.colours.walls) + 1) % len(names)
        self.colours = self.colours._replace(walls=names[following])
