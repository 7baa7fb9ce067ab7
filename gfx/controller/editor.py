"""Going from one maze to another: new mazes, edits, and the history."""

import os
import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from gfx.bonus.explore.resizing import Resizer
from gfx.bonus.export.formats import name_beside, unused_name_beside
from gfx.bonus.tilings.retiling import Retiler
from gfx.controller.dispatcher import Dispatcher
from gfx.controller.document import Document, MazeFile
from gfx.controller.history import History
from gfx.controller.job import Job
from gfx.controller.state import MoveEnds, State, Stroke
from mazegen import Cell, MazeError, MazeSpec
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.files import Staging, write_file
from mazegen.floor_plan import SQUARE
from mazegen.progress import Progress

# When the program is told to quit, a larger maze is saved without its path.
_MOST_CELLS_SOLVED_AT_EXIT = 1_500_000


class Editor:
    """The maze on screen, and the ways to change it.

    A new maze is written to its file before it is shown. Only the walls that
    the user draws are shown first and written afterwards.

    Attributes:
        document: The maze.
        file: The file that the program was started with.
    """

    def __init__(self, dispatcher: Dispatcher, document: Document,
                 file: MazeFile, on_change: Callable[[], None]) -> None:
        """Start with a maze that has already been saved or loaded.

        ``on_change`` is called whenever the maze on screen changes.
        """
        self.document, self.file = document.prepared(), file
        self._dispatcher, self._on_change = dispatcher, on_change
        self._history = History(State(document.spec or document,
                                      None if file.is_loaded else file.path))
        # Going back does not reset this seed, so key 1 never repeats a maze.
        self._next_seed = document.next_spec.seed if document.next_spec else 0
        self._first_spec = document.spec
        self._resizer, self._retiler = Resizer(), Retiler()
        # After a stroke, the history is ahead of the screen and of the file.
        self._shown = self._tried = self._history.current
        self._unsaved = self._building = False
        self._written: dict[str | None, State] = {}
        self._latest: tuple[Job[Document], State] | None = None

    @property
    def hand_work_file(self) -> str | None:
        """The file that holds the maze, if it was changed by hand."""
        state = self._history.current
        return state.saved_in if state.is_hand_work else None

    def new_maze(self) -> None:
        """Make the next maze."""
        self._make_new(self._next_spec())

    def next_algorithm(self, names: Sequence[str]) -> None:
        """Make a new maze with the next algorithm that suits the tiling."""
        spec = self._next_spec()
        after = names.index(spec.algorithm) + 1
        for name in *names[after:], *names[:after]:
            with suppress(MazeError):
                return self._make_new(replace(spec, algorithm=name))

    def next_tiling(self) -> None:
        """Make a new maze whose cells have the next shape."""
        self._make_new(self._retiler.retiled(self._next_spec()))

    def toggle_perfect(self) -> None:
        """Make a board after a perfect maze, or the other way round."""
        spec = self._next_spec()
        other = replace(spec, perfect=not spec.perfect, arcade=False,
                        tunnels=0, loops=None)
        if spec.perfect and (first := self._first_spec):
            with suppress(MazeError):  # The size may no longer allow them.
                other = replace(other, arcade=first.arcade,
                                tunnels=first.tunnels, loops=first.loops)
        self._make_new(other)

    def resize(self, larger: bool) -> None:
        """Make the same seed's maze one size larger or smaller."""
        if spec := self._unfinished_spec() or self.document.spec:
            # The difficulty is dropped, because it might choose another seed.
            spec = replace(spec, difficulty=None)
            self._add(self._state_of(self._resizer.resized(spec, larger)),
                      "larger maze" if larger else "smaller maze")
        else:  # There is no seed to keep.
            self._make_new(self._resizer.resized(self._next_spec(), larger))

    def move_ends(self, entry: Cell | None, exit: Cell | None) -> None:
        """Give the maze other ends. An end is None if a file lacks it."""
        maze, spec = self.document.maze, self.document.spec
        moved = {entry, exit} - {maze.entry, maze.exit}
        if entry == exit:
            raise MazeError("the entry and the exit must be different cells")
        if not moved:
            return
        if moved & set(map(maze.cell_at, maze.geometry.bridges(maze.walls))):
            raise MazeError("a bridge cannot be an end")
        if spec and entry and exit:
            # The maze is made again, since the pattern may have to move.
            state = self._state_of(replace(spec, entry=entry, exit=exit,
                                           difficulty=None))
        elif any(end and not maze.neighbours(end) for end in moved):
            raise MazeError("that cell is closed on all sides")
        else:
            now = self._history.current
            state = now._replace(edits=(*now.edits, MoveEnds(entry, exit)))
        self._add(state, "maze with new ends")

    @property
    def waiting_strokes(self) -> list[Stroke]:
        """The strokes that are not in the document yet."""
        return [edit for edit in self._history.current.edits[
            len(self._shown.edits):] if isinstance(edit, Stroke)]

    def set_building(self, building: bool) -> None:
        """Start or stop building.

        While building, undo takes back one stroke. Afterwards it takes back
        all the strokes together.
        """
        if self._building and not building:
            self._history.finish_edits()
        self._building = building

    def add_stroke(self, stroke: Stroke) -> None:
        """Add a stroke to the history. ``saving_job`` then saves it."""
        state, job = self._history.current, self._dispatcher.job
        if job and job.cancellable:  # It may be about to replace this maze.
            self._dispatcher.cancel_job()
        if not state.is_hand_work:
            stem = re.sub(r"-edited(-\d+)?(?=\.txt$)", "", self.file.path)
            state = state._replace(
                saved_in=unused_name_beside(stem, "-edited.txt"))
            self._dispatcher.note(f"hand work is saved to {state.saved_in}")
        self._record(state._replace(edits=(*state.edits, stroke)))
        self._dispatcher.message = ""
        self._dispatcher.poll(0)

    def saving_job(self) -> Job[Document] | None:
        """Return the job that brings the document and the file up to date.

        Unlike a new maze, a stroke stays on screen if it cannot be saved.
        """
        state, document = self._history.current, self.document
        if state is self._tried:
            return None
        self._tried, done = state, len(self._shown.edits)
        files, failures = Staging(), []

        def work(progress: Progress) -> Document:
            edited = document.changed_to(state.edited(document.maze, done),
                                         True, progress).prepared()
            try:
                files.add(str(state.saved_in), edited.maze.to_text().encode())
            except MazeError as error:
                failures.append(f"not saved: {error}")
            return edited

        def then(edited: Document) -> None:
            self._unsaved = bool(failures)
            self._show(state, edited)
            for failure in failures:
                self._dispatcher.message = failure
                self._dispatcher.note(f"Error: {failure}")

        return Job("saving", work, then, files, cancellable=False)

    def save_now(self) -> None:
        """Write hand work that is not in its file yet, as the program ends."""
        state = self._history.current
        if self.waiting_strokes or self._unsaved:
            maze = state.edited(self.document.maze, len(self._shown.edits))
            if len(maze.walls) < _MOST_CELLS_SOLVED_AT_EXIT:
                maze = with_shortest_path(maze)
            write_file(str(state.saved_in), maze.to_text().encode())

    def travel(self, steps: int) -> None:
        """Go back in the history with -1, or forward with 1."""
        what = "earlier maze" if steps < 0 else "later maze"
        if state := self._history.peek(steps):
            self._change(state, what, lambda _: self._history.move(steps))
        else:
            self._dispatcher.message = f"there is no {what}"

    def _unfinished_spec(self) -> MazeSpec | None:
        """Return the spec of the maze that is still being made, if any.

        A key that cancels that maze builds on its spec, so that pressing A
        twice skips a slow algorithm.
        """
        if self._latest and self._latest[0] is self._dispatcher.job:
            origin = self._latest[1].origin
            return origin if isinstance(origin, MazeSpec) else None
        return None

    def _next_spec(self) -> MazeSpec:
        """Return the spec of the next new maze."""
        spec = self._unfinished_spec() or self.document.next_spec
        if spec is None:
            raise MazeError("no maze can be made in a single cell")
        spec = replace(spec, seed=self._next_seed, difficulty=None)
        if self._first_spec:
            with suppress(MazeError):  # The maze may have grown too large.
                spec = replace(spec, difficulty=self._first_spec.difficulty)
        return spec

    def _state_of(self, spec: MazeSpec) -> State:
        """Return the state of a spec's maze, with the file that it goes to."""
        if self.file.is_loaded or not self._first_spec:
            return State(spec, None)
        # Other programs expect hex digits in the file of a square maze.
        if self._first_spec.tiling == SQUARE and spec.tiling != SQUARE:
            return State(spec, name_beside(self.file.path, "-tiling.json"))
        return State(spec, self.file.path)

    def _make_new(self, spec: MazeSpec) -> None:
        """Make a maze with a new seed."""
        state = self._state_of(spec)

        def record(document: Document) -> None:
            assert document.spec and document.next_spec
            # Record the seed that was used: a difficulty may skip some.
            self._record(state._replace(origin=document.spec))
            self._next_seed = document.next_spec.seed

        self._change(state, "new maze", record)

    def _add(self, state: State, what: str) -> None:
        """Make a state's maze, and add the state to the history."""
        self._change(state, what, lambda _: self._record(state))

    def _record(self, state: State) -> None:
        """Add a state to the history.

        Unless the user is still building on the same maze, the earlier strokes
        are merged into one step.
        """
        same_file = state.saved_in == self._history.current.saved_in
        self._history.add(state)
        if not (self._building and same_file):
            self._history.finish_edits()

    def _change(self, state: State, what: str,
                record: Callable[[Document], None]) -> None:
        """Make a maze and save it. If both succeed, record it and show it."""
        files = Staging()
        # Going back to hand work leaves its file alone.
        is_saved = (state.is_hand_work and os.path.exists(str(state.saved_in))
                    and self._written.get(state.saved_in) is state)

        def work(progress: Progress) -> Document:
            document = state.document(progress)
            if state.saved_in and not is_saved:
                files.add(state.saved_in, document.maze.to_text().encode())
            return document

        def then(document: Document) -> None:
            record(document)
            self._announce(document, what, state.saved_in)
            self._tried, self._unsaved = self._history.current, False
            self._show(self._history.current, document)

        self._latest = Job("generating", work, then, files), state
        self._dispatcher.start(self._latest[0])

    def _show(self, state: State, document: Document) -> None:
        """Put a state's maze on screen."""
        self._shown, self.document = state, document
        if not self._unsaved:
            self._written[state.saved_in] = state
        self._on_change()

    def _announce(self, document: Document, what: str,
                  saved_in: str | None) -> None:
        """Tell the user where a maze was saved, and how to make it again."""
        dispatcher = self._dispatcher
        warnings = [note for note in document.notes
                    if note not in self.document.notes]
        for warning in warnings:
            dispatcher.note(f"Warning: {warning}")
        if saved_in:
            dispatcher.message = (warnings[0] if warnings
                                  else f"{what} saved to {saved_in}")
        else:
            dispatcher.message = (f"{what} in memory only: {self.file.path} "
                                  "is untouched")
            dispatcher.note(dispatcher.message)
        if line := self.file.line_of(document):
            dispatcher.note(line)
