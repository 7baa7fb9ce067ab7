"""The maze that a plug-in gets for its marks: it does not tell the way."""

from dataclasses import replace
from typing import Any, NoReturn

from mazegen.bonus.library.maze import Maze
from mazegen.errors import MazeError
from mazegen.walls import Cell

# Each of these attributes of a maze holds a way, finds one or measures one.
_TELL_THE_WAY = {
    "route", "path", "solution", "letters", "walkable_solution", "distances",
    "graph", "squares", "effort", "decoys", "to_text", "to_dict", "save",
    "chokepoints", "locks", "nearest",
}


class BlindMaze:
    """A stand-in for a maze, which answers every question but for the way.

    It stops a shortcut. It is no sandbox.

    Attributes:
        refusals: A sentence for each time that it was asked for the way. They
            stay here even if the plug-in catches the exception.
    """

    def __init__(self, maze: Maze, refusals: list[str]) -> None:
        """Keep a maze, without its solution and its tunnels."""
        if maze.letters or maze.tunnels:
            maze = replace(maze, letters="", tunnels=())
        self._maze = maze
        self.refusals = refusals

    def refuse(self, name: str) -> NoReturn:
        """Note what was used to ask for the way, and raise ``MazeError``."""
        self.refusals.append(f"it asked the maze for the way, with {name}, "
                             "but has to find the way itself")
        raise MazeError(self.refusals[-1])

    def __getattr__(self, name: str) -> Any:
        """Return an attribute of the maze, unless it tells the way."""
        if name in _TELL_THE_WAY:
            self.refuse(name)
        return getattr(self._maze, name)

    @property  # type: ignore[misc]
    def __class__(self) -> type:
        """The maze's class, so that ``isinstance`` takes this for a maze."""
        return type(self._maze)

    def __contains__(self, cell: Cell) -> bool:
        """Tell whether a cell is inside the grid."""
        return cell in self._maze

    def __str__(self) -> str:
        """Return what the maze prints as, which has no solution in it."""
        return str(self._maze)

    def __reduce__(self) -> tuple[type, tuple[Maze, list[str]]]:
        """Make a copy of this maze blind too."""
        return BlindMaze, (self._maze, self.refusals)

    def with_wall(self, cell: Cell, side: str | int | Cell,
                  closed: bool = True) -> "BlindMaze":
        """Return a blind maze with one wall opened or closed."""
        changed = self._maze.with_wall(cell, side, closed)
        return BlindMaze(changed, self.refusals)
