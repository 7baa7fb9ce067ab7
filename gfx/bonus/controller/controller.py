"""The controller: it takes the keys, and says what is to be shown."""

import time
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from gfx import bonuses
from gfx.controller.appearance import Appearance
from gfx.controller.commands import Command, command_for
from gfx.controller.dispatcher import Dispatcher, Timing
from gfx.controller.document import Document, MazeFile
from gfx.controller.editor import Editor
from gfx.controller.job import Job
from gfx.controller.mode import Mode
from gfx.controller.panel import legend, progress_box
from gfx.keypress import KeyPress
from gfx.scene.palette import ACCENT
from gfx.scene.words import Box, Span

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
        appearance: The colours, and whether the path is shown.
        modes: The plain view, and then any modes of the bonus that are active.
            The last one is on screen.
    """

    def __init__(self, document: Document, file: MazeFile,
                 commands: "Sequence[Command[Controller]]",
                 appearance: Appearance,
                 clock: Callable[[], float] = time.monotonic) -> None:
        """Start with a maze that has already been saved or loaded."""
        super().__init__(clock)
        self.commands = commands
        self.editor: Editor = Editor(self, document, file, self._on_new_maze)
        self.appearance = appearance
        self.modes = [Mode(self.editor, appearance)]
        self._table: _Table | None = None
        self._ticked = clock()
        if not document.is_plain:
            self.modes[0] = self.explorer

    @property
    def document(self) -> Document:
        """The maze on screen."""
        return self.editor.document

    @property
    def mode(self) -> Mode:
        """The mode that is on screen."""
        return self.modes[-1]

    @cached_property
    def explorer(self) -> "bonuses.explorer.Explorer":
        """The mode that takes the plain view's place once a bonus is used."""
        explorer = bonuses.explorer.Explorer(self)
        explorer.resize(self.modes[0].area)
        self.modes[0] = explorer
        return explorer

    @property
    def camera(self) -> "bonuses.camera.Camera":
        """The part of the maze that the bonus has in view."""
        return self.explorer.camera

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
        with self._reporting_errors():
            for mode in self.modes:
                if not self.job and (job := mode.needed_job()):
                    self.start(job)
        return finished

    def urgent_job(self) -> Job[Any] | None:
        """Return a job that must start before any queued key acts."""
        return self.modes[0].urgent_job()

    def close(self) -> None:
        """Cancel the job, and save what is left. Any thread may call this."""
        self.cancel_job()
        self.modes[0].on_leave()

    def panel(self) -> list[list[Span]]:
        """Return the three lines under the maze."""
        keys = legend(self.commands) + self.mode.legend()
        if self.message:
            return [keys, self.mode.status(), [Span(self.message, ACCENT)]]
        return [keys, self.mode.status(), self.mode.hints()]

    def box(self) -> Box | None:
        """Return the box that is drawn over the maze, if there is one."""
        if self._table:
            return self._table.box
        if self.job and self.job_is_slow:
            return progress_box(self.job, self.clock())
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
        command = command_for(key, self.commands)
        if not command and bonuses.are_present():
            command = command_for(key, self.explorer.further_commands)
        return self, command or _NOTHING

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
            elif not bonuses.are_present():
                self.message = "without the bonus, the keys are 1 to 4 and Esc"
        finally:
            for mode in others:
                mode.after_other_command(command)

    def _on_new_maze(self) -> None:
        """Tell the modes that the maze has changed."""
        self._table = None
        for mode in self.modes:
            mode.on_new_maze()
