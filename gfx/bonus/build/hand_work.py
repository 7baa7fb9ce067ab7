"""Keeping and saving the walls that the user draws.

A new maze is written to its file before it is shown. But a stroke is shown
first and written afterwards, so the history may be ahead of the screen.
"""

import os
import re
from collections import deque

from gfx.bonus.explore.documents import changed_to
from gfx.bonus.explore.edits import Edit, Stroke, edited, is_hand_work
from gfx.bonus.explore.file_names import unused_name_beside
from gfx.controller.controller import Controller
from gfx.controller.document import Document
from gfx.controller.history import History, State
from gfx.controller.job import Job
from mazegen import MazeError
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.files import Staging, write_file
from mazegen.floor_plan import SQUARE
from mazegen.progress import Progress

# When the program is told to quit, a larger maze is saved without its path.
_MOST_CELLS_SOLVED_AT_EXIT = 1_500_000


class StrokeHistory(History):
    """A history in which all the strokes on one maze become a single step.

    Each stroke adds a state, and all of those are saved in the same file.

    Attributes:
        building: Whether the strokes are still steps of their own.
        last_seen: For each file, the state that was the current one last.
    """

    def __init__(self, earlier: History) -> None:
        """Take over the states of a history that has no strokes yet."""
        super().__init__(earlier.current)
        self.states, self.position = earlier.states, earlier.position
        self.building = False
        self.last_seen: dict[str | None, State] = {}

    def add(self, state: State) -> None:
        """Add a state. Merge earlier strokes, unless it is one more."""
        same_file = state.saved_in == self.current.saved_in
        super().add(state)
        self.last_seen[state.saved_in] = state
        if not (self.building and same_file):
            self.merge_strokes()

    def merge_strokes(self) -> None:
        """Keep only one state of each file's strokes: the one last saved."""
        kept = [at for at, state in enumerate(self.states)
                if not is_hand_work(state)
                or state is self.last_seen[state.saved_in]]
        self.states = deque([self.states[at] for at in kept],
                            self.states.maxlen)
        self.position = kept.index(self.position)


class HandWork:
    """The strokes of a run, and the files that they are saved in."""

    def __init__(self, controller: Controller) -> None:
        """Give the editor a history that knows about strokes."""
        self._controller, self._editor = controller, controller.editor
        self._history = StrokeHistory(self._editor.history)
        self._editor.history = self._history
        self._tried = self._editor.shown
        self._unsaved = False
        self._written: dict[str | None, State] = {}

    @property
    def file(self) -> str | None:
        """The file that holds the maze, if it was changed by hand."""
        state = self._history.current
        return state.saved_in if is_hand_work(state) else None

    @property
    def waiting_strokes(self) -> list[Stroke]:
        """The strokes that are not in the editor's document yet."""
        return [edit for edit in self._waiting_edits()
                if isinstance(edit, Stroke)]

    def start(self) -> None:
        """Start building. Undo now takes back one stroke at a time."""
        self._history.building = True

    def stop(self) -> None:
        """Stop building. Undo now takes back all the strokes together."""
        self._history.building = False
        self._history.merge_strokes()

    def add_stroke(self, stroke: Stroke) -> None:
        """Add a stroke to the history. ``saving_job`` then saves it."""
        controller, state = self._controller, self._history.current
        if controller.job and controller.job.cancellable:
            controller.cancel_job()  # It may be about to replace this maze.
        if not is_hand_work(state):
            # The maze may come from a file of hand work itself.
            stem = re.sub(r"-edited(-\d+)?(?=\.(txt|json)$)", "",
                          self._editor.file.path)
            has_squares = self._editor.document.maze.tiling == SQUARE
            ending = "-edited.txt" if has_squares else "-edited.json"
            state = state._replace(saved_in=unused_name_beside(stem, ending))
            controller.note(f"hand work is saved to {state.saved_in}")
        self._history.add(state._replace(edits=(*state.edits, stroke)))
        controller.message = ""
        controller.poll(0)

    def saving_job(self) -> Job[Document] | None:
        """Return the job that brings the document and the file up to date.

        Unlike a new maze, a stroke stays on screen if it cannot be saved.
        """
        state, document = self._history.current, self._editor.document
        if state is self._tried:
            return None
        self._tried, edits = state, self._waiting_edits()
        files, failures = Staging(), []

        def work(progress: Progress) -> Document:
            new = changed_to(document, edited(document.maze, edits), True,
                             progress).prepared()
            try:
                files.add(str(state.saved_in), new.maze.to_text().encode())
            except MazeError as error:
                failures.append(f"not saved: {error}")
            return new

        def then(new: Document) -> None:
            self._unsaved = bool(failures)
            self._editor.show(state, new)
            for failure in failures:
                self._controller.message = failure
                self._controller.note(f"Error: {failure}")

        return Job("saving", work, then, files, cancellable=False)

    def save_now(self) -> None:
        """Write hand work that is not in its file yet, as the program ends."""
        if self.waiting_strokes or self._unsaved:
            maze = edited(self._editor.document.maze, self._waiting_edits())
            if len(maze.walls) < _MOST_CELLS_SOLVED_AT_EXIT:
                maze = with_shortest_path(maze)
            write_file(str(self.file), maze.to_text().encode())

    def is_saved(self, state: State) -> bool:
        """Tell whether a state is hand work that its file still holds."""
        return (is_hand_work(state) and os.path.exists(str(state.saved_in))
                and self._written.get(state.saved_in) is state)

    def on_new_maze(self) -> None:
        """Note which state is on screen, and whether its file has it."""
        shown = self._editor.shown
        if shown is not self._tried:  # The editor has made and saved it.
            self._tried, self._unsaved = shown, False
            self._history.last_seen[shown.saved_in] = shown
        if not self._unsaved:
            self._written[shown.saved_in] = shown

    def _waiting_edits(self) -> tuple[Edit, ...]:
        """Return the edits that the maze on screen does not have yet."""
        return self._history.current.edits[len(self._editor.shown.edits):]
