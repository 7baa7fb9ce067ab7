"""What every mode has, and what a mode may ask of the controller."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, Protocol, TypeVar

from gfx.bonus.chase.sprites import Sprite
from gfx.bonus.first_person.corridor_view import FirstPersonView
from gfx.controller.appearance import Appearance
from gfx.controller.commands import Command, legend
from gfx.controller.dispatcher import Timing
from gfx.controller.document import Document
from gfx.controller.editor import Editor
from gfx.controller.job import Job
from gfx.scene.camera import Camera
from gfx.scene.palette import FAINT_TEXT, Tile
from gfx.scene.picture import Scene
from gfx.scene.scale import Place
from gfx.scene.words import GAP, Box, Span

SomeMode = TypeVar("SomeMode", bound="Mode")


class Host(Protocol):
    """The part of the controller that modes and commands may use.

    ``Controller`` has all these members, and explains the attributes. Because
    modes know only this protocol, they never import the controller.
    """

    editor: Editor
    camera: Camera
    appearance: Appearance
    clock: Callable[[], float]
    algorithms: tuple[str, ...]
    solvers: tuple[str, ...]
    solver: str
    message: str
    quitting: bool

    @property
    def document(self) -> Document:
        """The maze on screen."""

    @property
    def mode(self) -> "Mode":
        """The mode that is on screen."""

    def find(self, kind: type[SomeMode]) -> SomeMode | None:
        """Return the active mode of a class, if there is one."""

    def enter(self, mode: "Mode", on_top: bool = False) -> None:
        """Start a mode in place of the others, or on top of them."""

    def leave(self, mode: "Mode") -> None:
        """End a mode, if it is still active."""

    def start(self, job: Job[Any]) -> None:
        """Start a background job, and cancel the one that was running."""

    def submit(self, action: Callable[[], None],
               timing: Callable[[], Timing]) -> None:
        """Run an action now, or queue it if a job may be about to finish."""

    def box(self) -> Box | None:
        """Return the box that is drawn over the maze, if there is one."""

    def open_table(self, key: str, box: Box) -> None:
        """Show a table over the maze until the next key is pressed."""


class Group(NamedTuple):
    """Commands that stand under one heading in the help.

    Attributes:
        name: The heading.
        general: The commands that apply at any time, such as the one that
            starts a mode.
        in_mode: The commands of that mode itself, for the help to list.
    """

    name: str
    general: Sequence[Command[Host]]
    in_mode: Sequence[Command[Any]] = ()


class Mode:
    """One way of using the program, such as watching or playing.

    Attributes:
        follows_pointer: Whether ``hover`` is called as the pointer moves.
        legend_sprites: The sprites that stand for tiles in the panel.
    """

    follows_pointer = False
    legend_sprites: Mapping[Tile, Sprite] = {}

    def __init__(self, controller: Host) -> None:
        """Remember the controller, which holds the maze and the settings."""
        self.controller = controller

    @property
    def commands(self) -> Sequence[Command[Any]]:
        """The mode's own commands. They override others on the same keys."""
        return ()

    @property
    def moving(self) -> bool:
        """Whether the scene changes as time passes."""
        return False

    @property
    def lagging(self) -> bool:
        """Whether earlier key presses are still being animated."""
        return False

    @property
    def stopwatch(self) -> float | None:
        """The seconds on a running clock that the status line shows."""
        return None

    def scene(self) -> Scene:
        """Return the maze as it is seen from above."""
        appearance = self.controller.appearance
        return Scene.of(self.controller.document.chart, appearance.heat,
                        appearance.path)

    def view(self) -> Scene | FirstPersonView:
        """Return what is on screen."""
        return self.scene()

    def colours(self) -> Mapping[Tile, str]:
        """Return the tiles that the panel explains, each with its word."""
        return {Tile.ENTRY: "entry", Tile.EXIT: "exit"}

    def status(self) -> list[Span]:
        """Return the panel's second line."""
        facts = (*self.controller.document.facts(),
                 *self.controller.camera.facts())
        return [Span(GAP.join(facts), FAINT_TEXT)]

    def hints(self) -> list[Span]:
        """Return the panel's last line, for when there is no message."""
        return legend(self.commands)

    def box(self) -> Box | None:
        """Return a box to draw over the maze, such as a banner."""
        return None

    def tick(self, seconds: float) -> None:
        """Let some time pass."""

    def needed_job(self) -> Job[Any] | None:
        """Return background work that the mode needs before it can show."""
        return None

    def after_other_command(self, command: Command[Any]) -> None:
        """React to a key that another mode or the controller has handled."""

    def on_new_maze(self) -> None:
        """React when the maze on screen is replaced or edited."""

    def hover(self, place: Place) -> None:
        """Follow the pointer while its button is up."""

    def grab(self, place: Place, reach: float) -> bool:
        """Start a drag, or return False to let the drag pan the view.

        The pointer counts as touching what is within ``reach`` cells of it.
        """
        return False

    def drag(self, place: Place) -> None:
        """Follow the pointer during a drag that the mode started."""

    def drop(self, cancelled: bool) -> None:
        """End the drag that the mode started."""


def toggle(kind: type[Mode], start: Callable[[Host], object],
           controller: Host) -> None:
    """End the mode of a class if it is active; otherwise call ``start``."""
    if mode := controller.find(kind):
        controller.leave(mode)
    else:
        start(controller)
