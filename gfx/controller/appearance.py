"""How the user wants the maze to look: its colours, path and heat map."""

from functools import partial

from gfx.controller.editor import Editor
from gfx.controller.job import Job
from gfx.scene.layers import Heat, Layer
from gfx.scene.palette import PATTERNS, WALLS, Style


class Appearance:
    """The choices that change the picture, but not the maze.

    Attributes:
        style: The colours of the walls and the pattern.
        show_path: Whether the path is shown.
        show_heat: Whether the user has switched the heat map on.
        heat: The heat map, if it is switched on and has been computed.
    """

    def __init__(self, editor: Editor, show_path: bool) -> None:
        """Start with the first colours, and with no heat map."""
        self._editor = editor
        self.style = Style()
        self.show_path, self._path_is_solvers = show_path, False
        self.show_heat = self._heat_job_started = False
        self.heat: Heat | None = None

    @property
    def path(self) -> Layer | None:
        """The line of the maze's path, if it is shown."""
        return self._editor.document.path if self.show_path else None

    def toggle_path(self) -> None:
        """Show the path, or hide it."""
        self.show_path, self._path_is_solvers = not self.show_path, False

    def show_solvers_path(self) -> None:
        """Show the path, but only until the next maze or game."""
        if not self.show_path:
            self.show_path = self._path_is_solvers = True

    def hide_solvers_path(self) -> None:
        """Hide the path if it was a solver that turned it on."""
        if self._path_is_solvers:
            self.toggle_path()

    def next_wall_colour(self) -> None:
        """Give the walls their next colour."""
        self.style = self.style._replace(
            walls=(self.style.walls + 1) % len(WALLS))

    def next_pattern_colour(self) -> None:
        """Give the pattern its next colour."""
        self.style = self.style._replace(
            pattern=(self.style.pattern + 1) % len(PATTERNS))

    def forget_heat(self) -> None:
        """Drop the heat map. It is computed again if it is still wanted."""
        self.heat, self._heat_job_started = None, False

    def needed_job(self) -> Job[Heat] | None:
        """Return the job that makes the heat map, if one is missing."""
        document = self._editor.document
        if self._heat_job_started or not (self.show_heat
                                          and document.maze.entry):
            return None
        self._heat_job_started = True  # A job that fails is not tried again.
        return Job("measuring", document.chart.heat,
                   partial(setattr, self, "heat"))
