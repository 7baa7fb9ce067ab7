"""The mazes that have been shown, and how to make each of them again."""

from collections import deque
from collections.abc import Iterable
from typing import NamedTuple

from gfx.bonus.controller.document import Document
from gfx.bonus.explore.edits import Edit, edited
from mazegen import MazeGenerator, MazeSpec
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.progress import Progress, portion

DEPTH = 1000
_MAKING_SHARE = 0.6


class State(NamedTuple):
    """One step of the history.

    Attributes:
        origin: A spec to generate the maze from, or a maze that was loaded.
        saved_in: The file that it is written to; None to keep it in memory.
        edits: The user's changes to the origin's maze, the oldest first.
        work_number: Which piece of hand work it is, or 0.
    """

    origin: MazeSpec | Document
    saved_in: str | None
    edits: tuple[Edit, ...] = ()
    work_number: int = 0

    def document(self, progress: Progress) -> Document:
        """Make this state's maze, ready to be shown."""
        making = portion(progress, 0, _MAKING_SHARE)
        if isinstance(self.origin, MazeSpec):
            generator = MazeGenerator.from_spec(self.origin)
            document = Document.of(generator.generate(making), generator)
        else:
            document = self.origin
        if self.edits:
            from gfx.bonus.explore.documents import changed_to
            maze = with_shortest_path(edited(document.maze, self.edits),
                                      making)
            document = changed_to(document, maze, self.work_number > 0)
        return document.prepared(portion(progress, _MAKING_SHARE, 1))


class History:
    """The last thousand states.

    Attributes:
        states: The states, the oldest first.
        position: The index of the current state.
    """

    def __init__(self, first: State) -> None:
        """Start with one state."""
        self.states = deque([first], DEPTH + 1)
        self.position = 0

    @property
    def current(self) -> State:
        """The current state, which the screen may show a moment later."""
        return self.states[self.position]

    def remember(self, earlier: Iterable[State]) -> None:
        """Put some states, the oldest first, before the only one so far."""
        self.states = deque([*earlier, self.current], self.states.maxlen)
        self.position = len(self.states) - 1

    def add(self, state: State) -> None:
        """Go on to a new state, and forget those that lay ahead."""
        while len(self.states) > self.position + 1:
            self.states.pop()
        self.states.append(state)
        self.position = len(self.states) - 1
