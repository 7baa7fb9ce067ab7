"""Going from one maze to another: new ones, edits, and history."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from gfx.controller.dispatcher import Dispatcher
from gfx.controller.document import Document, MazeFile
from gfx.controller.history import History
from gfx.controller.messages import Note
from gfx.controller.resizing import Resizer
from mazegen import (
    ALGORITHMS, Cell, MazeError, MazeGenerator, MazeSpec, Progress,
)
from mazegen.files import Staging


class _Ends(NamedTuple):
    """The loaded file's maze, with these ends."""

    entry: Cell | None
    exit: Cell | None


_Recipe = MazeSpec | _Ends
"""All that history keeps of a maze."""


class Editor:
    """The maze on screen, which is always the one in its file.

    Attributes:
        document: The maze.
        file: Where it is kept.
    """

    def __init__(self, dispatcher: Dispatcher, document: Document,
                 file: MazeFile, on_change: Callable[[], None]) -> None:
        """Start on a maze that is in its file already.

        Args:
            dispatcher: What runs the work and takes the messages.
            document: The maze.
            file: Where it is kept.
            on_change: Called when there is another maze.
        """
        self.document, self.file = document.prepared(), file
        self._dispatcher, self._on_change = dispatcher, on_change
        self._loaded = None if document.spec else document
        self._history: History[_Recipe] = History(
            document.spec or _Ends(document.maze.entry, document.maze.exit))
        # Kept apart from the history, so that a new maze is never an old one.
        self._next_seed = document.next_spec.seed if document.next_spec else 0
        self._difficulty = document.spec.difficulty if document.spec else None
        self._resizer = Resizer()
        self.staging = Staging(file.keep)

    def new_maze(self) -> None:
        """Make the next maze."""
        self._make_new(self._template())

    def next_algorithm(self) -> None:
        """Make a maze with the algorithm after this one."""
        spec = self._template()
        following = (ALGORITHMS.index(spec.algorithm) + 1) % len(ALGORITHMS)
        self._make_new(replace(spec, algorithm=ALGORITHMS[following]))

    def other_mode(self) -> None:
        """Make a braided maze after a perfect one, or the other way round."""
        spec = self._template()
        self._make_new(replace(spec, perfect=not spec.perfect))

    def resize(self, larger: bool) -> None:
        """Make the same seed's maze a size larger or smaller.

        Args:
            larger: False for smaller.
        """
        spec = self._resizer.resized(replace(
            self.document.spec or self._template(), difficulty=None), larger)
        if self.document.spec:
            self._edit(spec, "larger maze" if larger else "smaller maze")
        else:  # A loaded maze has no seed to keep.
            self._make_new(spec)

    def move_ends(self, entry: Cell | None, exit: Cell | None) -> None:
        """Make the same maze with other ends.

        Args:
            entry: The new entry; None only if a loaded file has none.
            exit: Likewise the exit.

        Raises:
            MazeError: They are one cell.
        """
        maze, spec = self.document.maze, self.document.spec
        if entry == exit:
            raise MazeError("the entry and the exit must be different cells")
        if (entry, exit) != (maze.entry, maze.exit):
            self._edit(replace(spec, entry=entry, exit=exit, difficulty=None)
                       if spec and entry and exit else _Ends(entry, exit),
                       "maze with new ends")

    def travel(self, steps: int) -> None:
        """Go back or forward in the history.

        Args:
            steps: -1 for back, 1 for forward.
        """
        which = "earlier maze" if steps < 0 else "later maze"
        if recipe := self._history.peek(steps):
            self._change(recipe, which, lambda _: self._history.move(steps))
        else:
            self._dispatcher.message = f"there is no {which}"

    def _template(self) -> MazeSpec:
        """Return the spec of the next new maze."""
        if self.document.next_spec is None:
            raise MazeError("no maze can be made in a single cell")
        return replace(self.document.next_spec, seed=self._next_seed,
                       difficulty=self._difficulty)

    def _make_new(self, spec: MazeSpec) -> None:
        """Make a maze with a new seed."""
        def record(document: Document) -> None:
            assert document.spec and document.next_spec
            self._history.add(document.spec)
            self._next_seed = document.next_spec.seed

        self._change(spec, "new maze", record)

    def _edit(self, recipe: _Recipe, what: str) -> None:
        """Make a maze that differs from this one, but not in its seed.

        So its spec has no difficulty, which might skip that seed.
        """
        self._change(recipe, what, lambda _: self._history.add(recipe))

    def _change(self, recipe: _Recipe, what: str,
                record: Callable[[Document], None]) -> None:
        """Make a maze and save it; only if both work, record and show it."""
        def then(document: Document) -> None:
            self.staging.commit()
            record(document)
            self._announce(document, what)
            self.document = document
            self._on_change()

        self._dispatcher.start("generating", partial(self._make, recipe), then)

    def _make(self, recipe: _Recipe, progress: Progress) -> Document:
        """Make a maze, and write it beside its file."""
        if isinstance(recipe, _Ends):
            assert self._loaded
            return self._loaded.with_ends(*recipe, progress).prepared()
        document = Document.generated(MazeGenerator.from_spec(recipe),
                                      progress)
        if not self.file.is_loaded:
            self.staging.add(self.file.path, document.maze.to_text().encode())
        return document.prepared()

    def _announce(self, document: Document, what: str) -> None:
        """Say where a maze went, what is new of it, and what makes it."""
        path, notes = self.file.path, [
            note for note in document.notes if note not in self.document.notes]
        outcome = f"{what} saved to {path}"
        lines = [f"Warning: {note}" for note in notes]
        if self.file.is_loaded:
            outcome = f"{what} in memory only: {path} is untouched"
            lines.append(outcome)
        if document.spec:
            lines.append(self.file.line_of(document))
        for line in lines:
            self._dispatcher.send(Note(line))
        self._dispatcher.message = (
            notes[0] if notes and not self.file.is_loaded else outcome)
