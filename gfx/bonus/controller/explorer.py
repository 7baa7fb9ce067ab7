"""All that the further keys have chosen, whichever mode is on screen."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING, Protocol

import mazegen
from gfx.bonus.controller.document import Document
from gfx.bonus.controller.editor import Editor
from gfx.bonus.controller.history import State
from gfx.bonus.controller.job import Job
from gfx.bonus.explore.facts import require_end
from gfx.bonus.explore.lens import Lens
from gfx.bonus.scene.camera import Camera
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import PATTERNS, Colours
from gfx.bonus.scene.viewport import PIXELS
from gfx.controller.session import Session
from gfx.geometry import Size

if TYPE_CHECKING:
    from gfx.bonus.explore.resizing import Resizer
    from gfx.bonus.tilings.retiling import Retiler


class Saver(Protocol):
    """What keeps the user's strokes. ``HandWork`` explains the methods."""

    @property
    def is_saved(self) -> bool:
        """Whether every stroke is on disk."""

    def change(self, state: State, what: str,
               record: Callable[[Document], None]) -> None:
        """Go to a state of hand work."""

    def next_job(self) -> Job[Document | None] | None:
        """Return the job that saves strokes, if one is needed."""

    def save_now(self) -> None:
        """Write all that is not on disk yet."""


class Explorer:
    """The view, the heat map, the solver and other choices of the user.

    Attributes:
        camera: The part of the maze that is in view.
        lens: The controls of that camera.
        medium: The sizes that suit the front end.
        heat_map: The heat map, if it is switched on and has been computed.
        solvers_way: The way that is shown in place of the shortest path.
        own_algorithms: The names of the plug-ins' algorithms.
        own_solvers: The names of the plug-ins' solvers.
        solver: The name of the solver that is animated next.
        hand_work: The user's strokes, once building has been started.
    """

    def __init__(self, session: Session, editor: Editor) -> None:
        """Start with nothing chosen."""
        self._session, self._editor = session, editor
        self.camera = Camera(editor.document.chart)
        self.lens = Lens(self.camera)
        self.medium = PIXELS
        self.pattern_colour = 0
        self.heat_map: Layer | None = None
        self._wants_heat = self._heat_job_started = False
        self._path_is_solvers = False
        self.solvers_way: Layer | None = None
        self.own_algorithms: tuple[str, ...] = ()
        self.own_solvers: tuple[str, ...] = ()
        self.solver = "bfs"
        self.hand_work: Saver | None = None

    @property
    def colours(self) -> Colours:
        """The colours of the walls and the pattern."""
        return Colours(self._session.wall_colour, self.pattern_colour)

    @property
    def algorithms(self) -> tuple[str, ...]:
        """The names of all the algorithms."""
        return *mazegen.ALGORITHMS, *self.own_algorithms

    @property
    def solvers(self) -> tuple[str, ...]:
        """The names of all the solvers."""
        return *mazegen.SOLVERS, *self.own_solvers

    @cached_property
    def resizer(self) -> "Resizer":
        """What remembers the sizes that the maze has had."""
        from gfx.bonus.explore.resizing import Resizer
        return Resizer()

    @cached_property
    def retiler(self) -> "Retiler":
        """What remembers the settings that a tiling has set aside."""
        from gfx.bonus.tilings.retiling import Retiler
        return Retiler()

    def next_pattern_colour(self) -> None:
        """Give the pattern its next colour."""
        self.pattern_colour = (self.pattern_colour + 1) % len(PATTERNS)

    def resize(self, area: Size) -> None:
        """Set the size of the maze's area, in pixels."""
        self.camera.resize(area, self.medium)

    def toggle_heat(self) -> None:
        """Colour the cells by their distance from the entry, or stop."""
        require_end(self._editor.document.maze, "entry", "to measure from")
        self._wants_heat = not self._wants_heat
        self._forget_heat()
        if self._wants_heat and self._editor.document.maze.mud_plane:
            self._session.message = ("cost from the entry: teal is cheap, "
                                     "red dear")
        elif self._wants_heat:
            self._session.message = ("distance from the entry: teal is "
                                     "near, brown far")

    def show_solvers_path(self, way: Layer | None) -> None:
        """Show the path, but only until the next maze or game.

        If there is a ``way``, it takes the place of the shortest path.
        """
        self.solvers_way = way
        if not self._session.show_path:
            self._session.show_path = self._path_is_solvers = True

    def hide_solvers_path(self) -> None:
        """Hide the path if it was a solver that turned it on."""
        self.solvers_way = None
        if self._path_is_solvers:
            self._session.show_path = self._path_is_solvers = False

    def after_command(self) -> None:
        """Leave the path to the user, once the user has hidden it."""
        if not self._session.show_path:
            self._path_is_solvers, self.solvers_way = False, None

    def needed_job(self) -> Job[Layer] | None:
        """Return the job that makes the heat map, if one is missing."""
        document = self._editor.document
        if self._heat_job_started or not (self._wants_heat
                                          and document.maze.entry):
            return None
        self._heat_job_started = True  # A job that fails is not tried again.
        from gfx.bonus.explore.heat_maps import heat_of
        return Job("measuring", partial(heat_of, document.chart),
                   partial(setattr, self, "heat_map"))

    @property
    def has_unsaved_work(self) -> bool:
        """Whether some strokes are not on disk yet."""
        return self.hand_work is not None and not self.hand_work.is_saved

    def on_new_maze(self) -> None:
        """Drop what belonged to the old maze."""
        self.camera.show(self._editor.document.chart)
        self._forget_heat()
        self.hide_solvers_path()

    def _forget_heat(self) -> None:
        """Drop the heat map. It is computed again if it is still wanted."""
        self.heat_map, self._heat_job_started = None, False
