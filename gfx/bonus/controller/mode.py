"""What the controller asks of a mode, and what it tells a mode."""

from collections.abc import Sequence
from typing import Any

from gfx.bonus.controller.commands import Command, legend
from gfx.bonus.controller.job import Job
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Scene
from gfx.bonus.scene.words import Box
from gfx.scene.picture import Picture
from gfx.scene.words import Span


class Mode:
    """One way to show the maze, with keys of its own, such as playing.

    Attributes:
        follows_pointer: Whether the mode reacts whenever the pointer moves.
    """

    follows_pointer = False

    def scene(self) -> Scene:
        """Return the maze as it is seen from above."""
        raise NotImplementedError

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        raise NotImplementedError

    def status(self) -> list[Span]:
        """Return the panel's second line."""
        raise NotImplementedError

    def legend(self) -> list[Span]:
        """Explain the marks in the maze, if they are more than the ends."""
        return []

    def hints(self) -> list[Span]:
        """Return the panel's last line, for when there is no message."""
        return legend(self.commands)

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

    def on_leave(self) -> None:
        """React when the mode ends."""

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
