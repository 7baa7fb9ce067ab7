"""What every mode has, and what it does unless it overrides that."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from gfx.controller.commands import Command, legend
from gfx.controller.job import Job
from gfx.scene.first_person import FirstPersonView
from gfx.scene.palette import FAINT_TEXT, Tile
from gfx.scene.picture import Scene
from gfx.scene.scale import Place
from gfx.scene.sprites import Sprite
from gfx.scene.words import GAP, Box, Span

if TYPE_CHECKING:
    from gfx.controller.controller import Controller


class Mode:
    """One way of using the program, such as watching or playing.

    Attributes:
        follows_pointer: Whether ``hover`` is called as the pointer moves.
        legend_sprites: The sprites that stand for tiles in the panel.
    """

    follows_pointer = False
    legend_sprites: Mapping[Tile, Sprite] = {}

    def __init__(self, controller: "Controller") -> None:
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
        """Whether the scene is behind the keys, so a held key should wait."""
        return False

    @property
    def stopwatch(self) -> float | None:
        """The seconds on a running clock that the status line shows."""
        return None

    def scene(self) -> Scene:
        """Return the maze as it is seen from above."""
        controller = self.controller
        return Scene.of(controller.document.tilemap, controller.heat,
                        controller.path)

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
        """React to a key that was not one of the mode's own."""

    def on_new_maze(self) -> None:
        """React to another maze having taken the old one's place."""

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
        """End that drag."""
