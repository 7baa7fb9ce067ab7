"""The controller: it takes the keys, and says what is to be shown."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple

from gfx.bonus.build.building import Build
from gfx.bonus.explore.browse import Browse
from gfx.controller import panel
from gfx.controller.appearance import Appearance
from gfx.controller.commands import Command
from gfx.controller.dispatcher import Dispatcher, Timing
from gfx.controller.document import Document, MazeFile
from gfx.controller.editor import Editor
from gfx.controller.job import Job
from gfx.controller.keymap import GENERAL
from gfx.controller.mode import Mode, SomeMode
from gfx.keypress import KeyPress
from gfx.scene.camera import Camera
from gfx.scene.palette import ACCENT
from gfx.scene.words import Box, Span
from mazegen import ALGORITHMS, SOLVERS
from mazegen.bonus.classroom.plugin_files import Plugins

_NOTHING: Command[Any] = Command("", "", {})


class _Table(NamedTuple):
    """A table that is drawn over the maze, and the key that opened it."""

    key: str
    box: Box


class Controller(Dispatcher):
    """The state that every front end shows.

    Attributes:
        editor: The maze, its file and its history.
        camera: The part of the maze that is in view.
        modes: The active modes. The last one is on screen. A key goes to the
            last mode that has a command for it, or else to the controller.
        appearance: The colours, and whether the path and heat map are shown.
        algorithms: The names of the algorithms, with any plug-in's.
        solvers: The names of the solvers, with any plug-in's.
        solver: The name of the solver that is animated next.
    """

    def __init__(self, document: Document, file: MazeFile,
                 show_path: bool = False,
                 clock: Callable[[], float] = time.monotonic,
                 plugins: Plugins = Plugins()) -> None:
        """Start with a maze that has already been saved or loaded."""
        super().__init__(clock)
        self.editor: Editor = Editor(self, document, file, self._on_new_maze)
        self.camera: Camera = Camera(document.chart)
        self.modes: list[Mode] = [Browse(self)]
        self.appearance = Appearance(self.editor, show_path)
        self.algorithms: tuple[str, ...] = (*ALGORITHMS, *plugins.algorithms)
        self.solvers: tuple[str, ...] = (*SOLVERS, *plugins.solvers)
        self.solver = SOLVERS[0]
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

    def find(self, kind: type[SomeMode]) -> SomeMode | None:
        """Return the active mode of a class, if there is one."""
        return next((mode for mode in self.modes if isinstance(mode, kind)),
                    None)

    def enter(self, mode: Mode, on_top: bool = False) -> None:
        """Start a mode in place of the others, or on top of them."""
        self.tick()  # The time up to now belongs to the old mode.
        self.modes[len(self.modes) if on_top else 1:] = [mode]
        self.editor.set_building(self.find(Build) is not None)

    def leave(self, mode: Mode) -> None:
        """End a mode, if it is still active."""
        self.modes = [each for each in self.modes if each is not mode]
        self.editor.set_building(self.find(Build) is not None)

    def press(self, key: KeyPress) -> None:
        """Run a key's command, or queue it until the running job ends."""
        command = self._lookup(key)[1]
        # A key that is held down repeats. Repeats are dropped while the
        # program is still busy with earlier presses, or they would pile up.
        busy = self.mode.lagging or (
            self.job and command.timing is not Timing.NOW)
        if not key.repeat or command.repeats and not busy:
            self.submit(partial(self._act, key),
                        lambda: self._lookup(key)[1].timing)

    def tick(self) -> None:
        """Tell the mode on screen how much time has passed."""
        earlier, self._ticked = self._ticked, self.clock()
        self.mode.tick(self._ticked - earlier)

    def poll(self, timeout: float) -> bool:
        """Finish a job that is done, and start any that is still needed."""
        finished = super().poll(timeout)
        if not self.job:
            with self._reporting_errors():
                job = self.appearance.needed_job() or self.mode.needed_job()
                if job:
                    self.start(job)
        return finished

    def urgent_job(self) -> Job[Any] | None:
        """Return the job that saves the latest stroke, if one is waiting."""
        return self.editor.saving_job()

    def close(self) -> None:
        """Cancel the job and save hand edits. Any thread may call this."""
        self.cancel_job()
        self.editor.save_now()

    def panel(self) -> list[list[Span]]:
        """Return the three lines under the maze."""
        return [panel.first_line(GENERAL, self.mode.colours(),
                                 self.mode.legend_sprites),
                self.mode.status(),
                [Span(self.message, ACCENT)] if self.message
                else self.mode.hints()]

    def box(self) -> Box | None:
        """Return the box that is drawn over the maze, if there is one."""
        if self._table:
            return self._table.box
        if self.job and self.job_is_slow:
            return panel.progress_box(self.job, self.clock())
        return self.mode.box()

    def open_table(self, key: str, box: Box) -> None:
        """Show a table over the maze until the next key is pressed.

        Pressing ``key`` again closes the table, and does not reopen it.
        """
        self._table = _Table(key, box)

    def _lookup(self, key: KeyPress) -> tuple[object, Command[Any]]:
        """Return (owner, command) for a key.

        The owner is the topmost mode that knows the key, or the controller.
        """
        owners = [*((mode, mode.commands) for mode in reversed(self.modes)),
                  (self, GENERAL)]
        return next(((owner, command) for owner, commands in owners
                     for command in commands if command.action_for(key)),
                    (self, _NOTHING))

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
            for mode in others:
                mode.after_other_command(command)

    def _on_new_maze(self) -> None:
        """Tell the camera and the modes that the maze has changed."""
        self._table = None
        self.appearance.forget_heat()
        self.appearance.hide_solvers_path()
        self.camera.show(self.document.chart)
        for mode in self.modes:
            mode.on_new_maze()
