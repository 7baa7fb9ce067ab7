"""The controller: it takes the keys, and says what is to be shown."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from gfx.bonus.controller.commands import Command, command_for
from gfx.bonus.controller.dispatcher import Dispatcher, Timing
from gfx.bonus.controller.document import Document, MazeFile
from gfx.bonus.controller.editor import Editor
from gfx.bonus.controller.explorer import Explorer
from gfx.bonus.controller.job import Job
from gfx.bonus.controller.mode import Mode
from gfx.bonus.scene.camera import Camera
from gfx.bonus.scene.square_chart import SquareChart
from gfx.bonus.scene.words import Box
from gfx.keypress import KeyPress
from gfx.scene.board import Board
from gfx.scene.palette import FAINT_TEXT
from gfx.scene.words import Span
from mazegen.config.reader import Config

_NOTHING: Command[Any] = Command("", "", {})


class _Table(NamedTuple):
    """A table that is drawn over the maze, and the key that opened it."""

    key: str
    box: Box


class Controller(Dispatcher):
    """The state that every front end shows.

    Attributes:
        commands: What the keys do.
        editor: The maze, its file and its history.
        explorer: What the further keys have chosen.
        modes: The view of the maze, and then any modes that are active on top
            of it. The last one is on screen.
    """

    def __init__(self, document: Document, file: MazeFile, config: Config,
                 commands: "Sequence[Command[Controller]]",
                 clock: Callable[[], float]) -> None:
        """Start with a maze that has already been saved or loaded."""
        super().__init__(document.maze, _board_of(document), config, clock)
        self.commands = commands
        self.editor: Editor = Editor(self, document, file, self._on_new_maze)
        self.explorer = Explorer(self, self.editor)
        self.modes: list[Mode] = []
        self._table: _Table | None = None
        self._ticked = clock()

    @property
    def document(self) -> Document:
        """The maze on screen."""
        return self.editor.document

    @property
    def mode(self) -> Mode:
        """The mode that is on screen."""
        return self.modes[-1]

    @property
    def camera(self) -> Camera:
        """The part of the maze that is in view."""
        return self.explorer.camera

    def start_next_maze(self) -> None:
        """Start the job of key 1, whose maze goes into the history."""
        self.editor.new_maze()

    def press(self, key: KeyPress) -> None:
        """Run a key's command, or queue it until the running job ends."""
        # A queued key may mean something else by the time its turn comes. So
        # the dispatcher gets a function that looks the key up again.
        def timing() -> Timing:
            _, command = self._lookup(key)
            return command.timing

        # A key that is held down repeats. Repeats are dropped while the
        # program is still busy with earlier presses, or they would pile up.
        if key.repeat:
            _, command = self._lookup(key)
            must_wait = self.job and command.timing is not Timing.NOW
            if not command.repeats or must_wait or self.mode.lagging:
                return
        self.submit(lambda: self._act(key), timing)

    def tick(self) -> None:
        """Tell the mode on screen how much time has passed."""
        now = self.clock()
        seconds = now - self._ticked
        self._ticked = now
        self.mode.tick(seconds)

    def poll(self, timeout: float) -> bool:
        """Finish a job that is done, and start any that is still needed."""
        finished = super().poll(timeout)
        with self.reporting_errors():
            if not self.job and (heat_job := self.explorer.needed_job()):
                self.start(heat_job)
            for mode in self.modes:
                if not self.job and (job := mode.needed_job()):
                    self.start(job)
        return finished

    def urgent_job(self) -> Job[Any] | None:
        """Return the job that saves strokes, before any queued key acts."""
        hand_work = self.explorer.hand_work
        return hand_work.next_job() if hand_work else None

    def close(self) -> None:
        """Cancel the job, and save what is left. Any thread may call this."""
        self.cancel_job()
        if self.explorer.hand_work:
            self.explorer.hand_work.save_now()

    def box(self) -> Box | None:
        """Return the box that is drawn over the maze, if there is one."""
        if self._table:
            return self._table.box
        if self.job and self.job.is_slow:
            words = Span(f"{self.job.label}  {self.job.seconds:.0f} s")
            return Box([(words, Span("4 quits", FAINT_TEXT))], "<>",
                       self.job.share)
        return self.mode.box()

    def open_table(self, key: str, box: Box) -> None:
        """Show a table over the maze until the next key is pressed.

        Pressing ``key`` again closes the table, and does not reopen it.
        """
        self._table = _Table(key, box)

    def _lookup(self, key: KeyPress) -> tuple[object, Command[Any]]:
        """Return the command of a key, after the object that it acts on."""
        for mode in reversed(self.modes):
            if command := command_for(key, mode.commands):
                return mode, command
        return self, command_for(key, self.commands) or _NOTHING

    def _act(self, key: KeyPress) -> None:
        """Close the table, and run a key's command."""
        self.tick()
        table, self._table = self._table, None
        if table and table.key == key.name:
            return
        owner, command = self._lookup(key)
        others = [mode for mode in self.modes if mode is not owner]
        try:
            if action := command.action_for(key):
                action(owner)
        finally:
            self.explorer.after_command()
            for mode in others:
                mode.after_other_command(command)

    def _on_new_maze(self) -> None:
        """Tell the modes that the maze has changed."""
        self._table = None
        self.show(self.document.maze, _board_of(self.document))
        self.explorer.on_new_maze()
        for mode in self.modes:
            mode.on_new_maze()


def _board_of(document: Document) -> Board:
    """Return the board that is painted. Only a square maze has one."""
    chart = document.chart
    return chart.board if isinstance(chart, SquareChart) else []
