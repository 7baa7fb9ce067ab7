"""Going from one maze to the next: make it, save it, and then show it."""

from collections.abc import Callable
from dataclasses import replace

from gfx.bonus.controller.dispatcher import Dispatcher
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.controller.history import History, State
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.file_names import name_beside
from gfx.system import console
from mazegen import MazeError, MazeSpec
from mazegen.bonus.files import Staging
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.progress import Progress


class Editor:
    """The maze on screen, and its file.

    Attributes:
        document: The maze.
        file: The file that the program was started with.
        history: The mazes that have been shown.
        shown: The state of the history whose maze is on screen.
        first_spec: The spec of the first maze; None if it was loaded.
    """

    def __init__(self, dispatcher: Dispatcher, document: Document,
                 file: MazeFile, on_change: Callable[[], None]) -> None:
        """Start with a maze that has already been saved or loaded.

        ``on_change`` is called whenever the maze on screen changes.
        """
        self.document = document.prepared()
        self.file = file
        self.first_spec = document.spec
        self.shown = State(document.spec or document,
                           None if file.is_loaded else file.path)
        self.history = History(self.shown)
        self._dispatcher = dispatcher
        self._on_change = on_change
        # Going back does not reset this seed, so key 1 never repeats a maze.
        self._next_seed = document.next_spec.seed if document.next_spec else 0
        self._latest: tuple[Job[Document], State] | None = None

    def new_maze(self) -> None:
        """Make the next maze."""
        self.make_new(self.next_spec())

    def next_spec(self) -> MazeSpec:
        """Return the spec of the next new maze."""
        spec = self.unfinished_spec() or self.document.next_spec
        if spec is None:
            raise MazeError("no maze can be made in a single cell")
        spec = replace(spec, seed=self._next_seed)
        if self.first_spec and self.first_spec.difficulty:
            return _as_difficult_as(self.first_spec, spec)
        return spec

    def unfinished_spec(self) -> MazeSpec | None:
        """Return the spec of the maze that is still being made, if any."""
        if not self._latest:
            return None
        job, state = self._latest
        if job is self._dispatcher.job and isinstance(state.origin, MazeSpec):
            return state.origin
        return None

    def state_of(self, spec: MazeSpec) -> State:
        """Return the state of a spec's maze, with the file that it goes to."""
        if self.file.is_loaded:
            return State(spec, None)
        # If the command asked for squares, other programs expect hex digits in
        # its output file. So the mazes of other tilings go beside it.
        first = self.first_spec
        if spec.tiling != SQUARE and first and first.tiling == SQUARE:
            return State(spec, name_beside(self.file.path, "-tiling.json"))
        return State(spec, self.file.path)

    def make_new(self, spec: MazeSpec) -> None:
        """Make a maze with a new seed, and add it to the history."""
        state = self.state_of(spec)

        def record(document: Document) -> None:
            assert document.spec and document.next_spec
            # Record the seed that was used: a difficulty may skip some.
            self.history.add(State(document.spec, state.saved_in))
            self._next_seed = document.next_spec.seed

        self.change(state, "new maze", record)

    def change(self, state: State, what: str,
               record: Callable[[Document], None]) -> None:
        """Make a maze and save it. If both succeed, record it and show it.

        The work is done on another thread, so that the user can still quit.
        ``what`` names the maze in the message for the user.
        """
        files = Staging()

        def make_and_save(progress: Progress) -> Document:
            document = state.document(progress)
            if state.saved_in:
                files.add(state.saved_in, document.maze.to_text().encode())
            return document

        def record_and_show(document: Document) -> None:
            self._announce(document, what, state.saved_in)
            record(document)
            self.show(self.history.current, document)

        job = Job("generating", make_and_save, record_and_show, files)
        self._latest = job, state
        self._dispatcher.start(job)

    def show(self, state: State, document: Document) -> None:
        """Put a state's maze on screen."""
        self.shown = state
        self.document = document
        self._on_change()

    def _announce(self, document: Document, what: str,
                  saved_in: str | None) -> None:
        """Tell the user where a maze was saved, and how to make it again."""
        dispatcher = self._dispatcher
        warnings = [note for note in document.notes
                    if note not in self.document.notes]
        for warning in warnings:
            console.warn(warning)
        if saved_in:
            dispatcher.message = (warnings[0] if warnings
                                  else f"{what} saved to {saved_in}")
        else:
            dispatcher.message = (f"{what} in memory only: {self.file.path} "
                                  "is untouched")
            console.say(dispatcher.message)
        if line := self.file.line_of(document):
            console.say(line)


def _as_difficult_as(first: MazeSpec, spec: MazeSpec) -> MazeSpec:
    """Return a spec with the difficulty of the first, if it can have one."""
    try:
        return replace(spec, difficulty=first.difficulty)
    except MazeError:  # The maze has grown too large.
        return spec
