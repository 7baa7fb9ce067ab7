"""What the history keeps of a maze: enough to make it again."""

from dataclasses import replace
from typing import NamedTuple

from gfx.controller.document import Document
from mazegen import Cell, Maze, MazeGenerator, MazeSpec
from mazegen.bonus.graphs.editing import with_walls
from mazegen.progress import Progress, portion

Wall = tuple[Cell, str]
"""A cell, and the letter "N" or "W" for one of its sides."""


class MoveEnds(NamedTuple):
    """An edit that gives a maze another entry and exit."""

    entry: Cell | None
    exit: Cell | None

    def applied_to(self, maze: Maze) -> Maze:
        """Return the edited maze. Its path still has to be found again."""
        return replace(maze, entry=self.entry, exit=self.exit)


class Stroke(NamedTuple):
    """An edit that opens some walls, or closes them."""

    walls: tuple[Wall, ...]
    closed: bool

    def applied_to(self, maze: Maze) -> Maze:
        """Return the edited maze. Its path still has to be found again."""
        return with_walls(maze, self.walls, self.closed)


class State(NamedTuple):
    """One step of the history.

    Attributes:
        origin: A spec to generate the maze from, or a maze that was loaded.
        saved_in: The file that it is written to; None to keep it in memory.
        edits: The changes to the origin's maze, the oldest first.
    """

    origin: MazeSpec | Document
    saved_in: str | None
    edits: tuple[MoveEnds | Stroke, ...] = ()

    @property
    def is_hand_work(self) -> bool:
        """Whether any wall has been changed by hand."""
        return any(isinstance(edit, Stroke) for edit in self.edits)

    def document(self, progress: Progress) -> Document:
        """Make this state's maze, ready to be shown."""
        making = portion(progress, 0, 0.6)
        document = self.origin if isinstance(self.origin, Document) else (
            Document.generated(MazeGenerator.from_spec(self.origin), making))
        if self.edits:
            document = document.changed_to(self.edited(document.maze),
                                           self.is_hand_work, making)
        return document.prepared(portion(progress, 0.6, 1))

    def edited(self, maze: Maze, done: int = 0) -> Maze:
        """Apply the edits to a maze that has the first ``done`` of them."""
        for edit in self.edits[done:]:
            maze = edit.applied_to(maze)
        return maze
