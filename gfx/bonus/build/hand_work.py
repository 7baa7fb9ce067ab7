"""Keeping and saving the walls that the user draws.

A new maze is written to its file before it is shown. But a stroke is shown
first and written afterwards, so the history may be ahead of the screen.

There is one rule: a stroke is on disk, or the user has been told that it is
not. What is not on disk is kept as a draft, whichever maze is on screen. It is
tried again every second, and for the last time when the program ends.
"""

import os
import signal
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from gfx.bonus.build.work_file import Draft, WorkFile
from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.document import Document
from gfx.bonus.controller.history import History, State
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.documents import changed_to
from gfx.bonus.explore.edits import Edit, Stroke
from gfx.system import console
from gfx.system.failures import explain
from mazegen import MazeError
from mazegen.progress import Progress

_RETRY_SECONDS = 1.0


class StrokeHistory(History):
    """A history in which all the strokes on one maze become a single step.

    Each stroke adds a state, and all of those have the same ``work_number``.

    Attributes:
        building: Whether the strokes are still steps of their own.
        last_seen: For each work number, the state that was current last.
    """

    def __init__(self, earlier: History) -> None:
        """Take over the states of a history that has no strokes yet."""
        super().__init__(earlier.current)
        self.states, self.position = earlier.states, earlier.position
        self.building = False
        self.last_seen: dict[int, State] = {}

    def add(self, state: State) -> None:
        """Add a state. Merge earlier strokes, unless it is one more."""
        same_work = state.work_number == self.current.work_number
        super().add(state)
        self.last_seen[state.work_number] = state
        if not (self.building and same_work):
            self.merge_strokes()

    def merge_strokes(self) -> None:
        """Keep only one state of each maze's strokes: the one last seen."""
        kept = [at for at, state in enumerate(self.states)
                if not state.work_number
                or state is self.last_seen[state.work_number]]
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
        self._files: dict[int, WorkFile] = {}
        self._unshown: Draft | None = None
        self._has_new_draft = False
        self._next_try = 0.0
        # These are the draft of the user's latest action, and its name in the
        # message that says that it is saved. A stroke has no such message.
        self._latest: Draft | None = None
        self._what = ""

    @property
    def file(self) -> WorkFile | None:
        """The file of the current maze, if it was changed by hand."""
        return self._files.get(self._history.current.work_number)

    @property
    def waiting_strokes(self) -> list[Stroke]:
        """The strokes that are not in the editor's document yet."""
        return [edit for edit in self._waiting_edits()
                if isinstance(edit, Stroke)]

    @property
    def is_saved(self) -> bool:
        """Whether every stroke, on any maze, is known to be on disk."""
        return not self._drafts()

    def start(self) -> None:
        """Start building. Undo now takes back one stroke at a time."""
        self._history.building = True

    def stop(self) -> None:
        """Stop building. Undo now takes back all the strokes together."""
        self._history.building = False
        self._history.merge_strokes()

    def add_stroke(self, stroke: Stroke) -> None:
        """Add a stroke to the history. ``next_job`` then saves it."""
        controller, state = self._controller, self._history.current
        maze = self._editor.document.maze
        if controller.job and controller.job.cancellable:
            controller.cancel_job()  # It may be about to replace this maze.
        if not state.work_number:
            number = len(self._files) + 1
            self._files[number] = WorkFile(self._editor.file.path, maze,
                                           self._files.values())
            state = state._replace(saved_in=None, work_number=number)
        self._unshown = Draft(maze, (*self._waiting_edits(), stroke))
        self._save_soon(state, self._unshown, "")
        self._history.add(state._replace(edits=(*state.edits, stroke)))
        controller.message = ""
        controller.poll(0)

    def change(self, state: State, what: str,
               record: Callable[[Document], None]) -> None:
        """Go to a state of hand work, as ``Editor.change`` does to others."""
        arrive = partial(self._arrive, state, what, record)
        self._controller.start(Job("generating", state.document, arrive))

    def next_job(self) -> Job[Document | None] | None:
        """Report on the last job, and return the next if one is needed.

        The job saves every draft. Only then does it judge the latest strokes,
        so they are saved even if that fails.
        """
        self._report()
        drafts = self._drafts()
        may_retry = drafts and self._controller.clock() >= self._next_try
        if not (self._has_new_draft or may_retry):
            return None
        self._has_new_draft = False
        unshown, self._unshown = self._unshown, None
        work = partial(_save_and_judge, drafts, unshown, self._editor.document)
        show = partial(self._show, self._history.current)
        return Job("saving", work, show, cancellable=False)

    def save_now(self) -> None:
        """Write all that is not on disk yet, because the program is ending.

        Raises:
            MazeError: Some hand work is lost.
        """
        try:
            self._close_files()
        except KeyboardInterrupt:
            self._close_files()  # Only the first Ctrl+C interrupts anything.
            raise

    def _arrive(self, state: State, what: str,
                record: Callable[[Document], None],
                document: Document) -> None:
        """Show a state of hand work, and save it unless its file has it."""
        file = self._files[state.work_number]
        is_in_file = (state is self._history.last_seen[state.work_number]
                      and not file.draft and os.path.exists(file.name))
        if is_in_file:
            self._controller.message = f"{what} saved to {file.name}"
        else:
            self._save_soon(state, Draft(document.maze), what)
        self._history.last_seen[state.work_number] = state
        record(document)
        self._editor.show(state, document)

    def _save_soon(self, state: State, draft: Draft, what: str) -> None:
        """Make a draft the next thing to be written to a state's file."""
        self._files[state.work_number].draft = draft
        self._latest, self._what = draft, what
        self._has_new_draft = True

    def _show(self, state: State, document: Document | None) -> None:
        """Put the strokes that a job has judged on screen, if it had any."""
        if document:
            self._editor.show(state, document)

    def _report(self) -> None:
        """Tell the user which drafts were saved, and which were not."""
        for file, draft in self._drafts():
            if draft.is_saved:
                self._report_success(file, draft)
            elif draft.failure:
                self._report_failure(file, draft)

    def _report_success(self, file: WorkFile, draft: Draft) -> None:
        """Forget a draft, and name its file if that is news."""
        if file.is_behind:
            self._controller.message = _saved(file)
        elif draft is self._latest and self._what:
            self._controller.message = f"{self._what} saved to {file.name}"
        file.draft, file.is_behind = None, False
        _note_once(file, _saved(file))

    def _report_failure(self, file: WorkFile, draft: Draft) -> None:
        """Say that a draft is not saved, but not again at every try."""
        words = f"not saved: {draft.failure}"
        if draft is self._latest or not file.is_behind:
            self._controller.message = words
            self._latest = None
        draft.failure, file.is_behind = "", True
        self._next_try = self._controller.clock() + _RETRY_SECONDS
        _note_once(file, f"Error: {words}")

    def _close_files(self) -> None:
        """Try to write every draft, and then raise an error if one failed."""
        failure = ""
        with _alarm_paused():
            for file, _ in self._drafts():
                try:
                    file.close()
                    _note_once(file, _saved(file))
                except Exception as error:
                    failure = explain(error)
        if failure:
            raise MazeError(f"some hand work is lost: {failure}")

    def _drafts(self) -> list[tuple[WorkFile, Draft]]:
        """Return each file that has a draft, together with that draft."""
        return [(file, file.draft) for file in self._files.values()
                if file.draft]

    def _waiting_edits(self) -> tuple[Edit, ...]:
        """Return the edits that the maze on screen does not have yet."""
        return self._history.current.edits[len(self._editor.shown.edits):]


def _save_and_judge(drafts: list[tuple[WorkFile, Draft]],
                    unshown: Draft | None, earlier: Document,
                    progress: Progress) -> Document | None:
    """Save some drafts, and return the document of one that is not shown."""
    for file, draft in drafts:
        file.save(draft, progress)
    if not unshown:
        return None
    return changed_to(earlier, unshown.maze(progress), True).prepared()


def _saved(file: WorkFile) -> str:
    """Return the words which say that a file is up to date."""
    return f"hand work is saved to {file.name}"


def _note_once(file: WorkFile, line: str) -> None:
    """Give stderr a line about a file, unless that was its last one too."""
    if line != file.last_note:
        file.last_note = line
        console.say(line)


@contextmanager
def _alarm_paused() -> Iterator[None]:
    """Pause the alarm that ends the program two seconds after a Ctrl+C.

    A large maze may take longer than that to save.
    """
    seconds_left = signal.alarm(0) if hasattr(signal, "alarm") else 0
    try:
        yield
    finally:
        if seconds_left:
            signal.alarm(seconds_left)
