"""What the history keeps of a maze: enough to make it again."""

from dataclasses import replace
from typing import NamedTuple

from gfx.controller.document import Document
from mazegen import Cell, Maze, MazeGenerator, MazeSpec, Progress


class MoveEnds(NamedTuple):
    """An edit that gives a maze another entry and exit."""

    entry: Cell | None
    exit: Cell | None

    def applied_to(self, maze: Maze) -> Maze:
        """Return the edited maze. Its path still has to be found again."""
        return replace(maze, entry=self.entry, exit=self.exit)


class State(NamedTuple):
    """One step of the history.

    Attributes:
        origin: A spec to generate the maze from, or a maze that was loaded.
        saved_in: The file that it is written to; None to keep it in memory.
        edits: The changes to the origin's maze, the oldest first.
    """

    origin: MazeSpec | Document
    saved_in: str | None
    edits: tuple[MoveEnds, ...] = ()

    def document(self, progress: Progress) -> Document:
        """Make this state's maze, ready to be shown."""
        document = self.origin if isinstance(self.origin, Document) else (
            Document.generated(MazeGenerator.from_spec(self.origin), progress))
        if self.edits:
            maze = document.maze
            for edit in self.edits:
                maze = edit.applied_to(maze)
            document = document.changed_to(maze, progress)
        return document.prepared()
