"""The first mode of the bonus, which keeps all that its keys have chosen."""

from functools import cached_property, partial
from typing import Any

import mazegen
from gfx import bonuses
from gfx.bonus.explore import keys
from gfx.bonus.explore.browse import Browse
from gfx.bonus.explore.facts import require_end
from gfx.bonus.explore.lens import Lens
from gfx.bonus.scene.camera import Camera
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import PATTERNS
from gfx.bonus.scene.viewport import PIXELS
from gfx.controller.commands import Command
from gfx.controller.controller import Controller
from gfx.controller.job import Job
from gfx.geometry import Size


class Explorer(Browse):
    """The mode under all the others, from the first use of a bonus on.

    Attributes:
        further_commands: The keys of the bonus that work in every mode.
        heat_map: The heat map, if it is switched on and has been computed.
        own_algorithms: The names of the plug-ins' algorithms.
        own_solvers: The names of the plug-ins' solvers.
        solver: The name of the solver that is animated next.
        hand_work: The user's strokes, once building has been started.
    """

    further_commands = keys.COMMANDS

    def __init__(self, controller: Controller) -> None:
        """Start with nothing chosen."""
        super().__init__(controller)
        self._camera = Camera(controller.document.chart)
        self._lens = Lens(self._camera)
        self.medium = PIXELS
        self.pattern_colour = 0
        self.heat_map: Layer | None = None
        self._wants_heat = self._heat_job_started = False
        self._path_is_solvers = False
        self._solvers_way: Layer | None = None
        self.own_algorithms: tuple[str, ...] = ()
        self.own_solvers: tuple[str, ...] = ()
        self.solver = "bfs"
        self.hand_work: bonuses.hand_work.HandWork | None = None

    @property
    def camera(self) -> Camera:
        """The part of the maze that is in view."""
        return self._camera

    @property
    def lens(self) -> Lens:
        """The controls of the camera."""
        return self._lens

    @property
    def algorithms(self) -> tuple[str, ...]:
        """The names of all the algorithms."""
        return *mazegen.ALGORITHMS, *self.own_algorithms

    @property
    def solvers(self) -> tuple[str, ...]:
        """The names of all the solvers."""
        return *mazegen.SOLVERS, *self.own_solvers

    @cached_property
    def resizer(self) -> "bonuses.resizing.Resizer":
        """What remembers the sizes that the maze has had."""
        return bonuses.resizing.Resizer()

    @cached_property
    def retiler(self) -> "bonuses.retiling.Retiler":
        """What remembers the settings that a tiling has set aside."""
        return bonuses.retiling.Retiler()

    def next_pattern_colour(self) -> None:
        """Give the pattern its next colour."""
        self.pattern_colour = (self.pattern_colour + 1) % len(PATTERNS)

    def resize(self, area: Size) -> None:
        """Set the size of the maze's area, in pixels."""
        super().resize(area)
        self._camera.resize(area, self.medium)

    def toggle_heat(self) -> None:
        """Colour the cells by their distance from the entry, or stop."""
        require_end(self.editor.document.maze, "entry", "to measure from")
        self._wants_heat = not self._wants_heat
        self._forget_heat()
        if self._wants_heat and self.editor.document.maze.mud_plane:
            self.controller.message = ("cost from the entry: teal is cheap, "
                                       "red dear")
        elif self._wants_heat:
            self.controller.message = ("distance from the entry: teal is "
                                       "near, brown far")

    @property
    def path(self) -> Layer | None:
        """The line of the maze's path or of a solver's, if it is shown."""
        shortest = super().path
        return shortest and (self._solvers_way or shortest)

    def show_solvers_path(self, way: Layer | None) -> None:
        """Show the path, but only until the next maze or game.

        If there is a ``way``, it takes the place of the shortest path.
        """
        self._solvers_way = way
        if not self.appearance.show_path:
            self.appearance.show_path = self._path_is_solvers = True

    def hide_solvers_path(self) -> None:
        """Hide the path if it was a solver that turned it on."""
        self._solvers_way = None
        if self._path_is_solvers:
            self.appearance.show_path = self._path_is_solvers = False

    def after_other_command(self, command: Command[Any]) -> None:
        """Leave the path to the user, once the user has hidden it."""
        if not self.appearance.show_path:
            self._path_is_solvers, self._solvers_way = False, None

    def needed_job(self) -> Job[Layer] | None:
        """Return the job that makes the heat map, if one is missing."""
        document = self.editor.document
        if self._heat_job_started or not (self._wants_heat
                                          and document.maze.entry):
            return None
        self._heat_job_started = True  # A job that fails is not tried again.
        return Job("measuring", partial(bonuses.heat.heat_of, document.chart),
                   partial(setattr, self, "heat_map"))

    @property
    def has_unsaved_work(self) -> bool:
        """Whether some strokes are not on disk yet."""
        return self.hand_work is not None and not self.hand_work.is_saved

    def urgent_job(self) -> Job[Any] | None:
        """Return the job that saves strokes, if any are waiting."""
        return self.hand_work.next_job() if self.hand_work else None

    def on_new_maze(self) -> None:
        """Drop what belonged to the old maze."""
        self._camera.show(self.editor.document.chart)
        self._forget_heat()
        self.hide_solvers_path()

    def on_leave(self) -> None:
        """Save the latest strokes, because the program is ending."""
        if self.hand_work:
            self.hand_work.save_now()

    def _forget_heat(self) -> None:
        """Drop the heat map. It is computed again if it is still wanted."""
        self.heat_map, self._heat_job_started = None, False
