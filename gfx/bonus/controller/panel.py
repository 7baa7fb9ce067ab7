"""The lines under the maze, in the window and in the full-screen terminal."""

from gfx.bonus.controller.controller import Controller
from gfx.scene.picture import Picture
from gfx.scene.words import Span
from gfx.window.invitation import InvitingPainter


class ModePainter(InvitingPainter):
    """The plain painter, with the picture and the words of a mode."""

    session: Controller

    def picture(self) -> Picture:
        """Return the pixels of the mode on screen."""
        return self.session.mode.picture()

    def _legend(self) -> list[Span]:
        """Explain the mode's colours, or else the two ends."""
        return self.session.mode.legend() or super()._legend()

    def _status(self) -> list[Span]:
        """Return the mode's status line."""
        return self.session.mode.status()

    def _hints(self) -> list[Span]:
        """Name the mode's own keys, if it has any."""
        return self.session.mode.hints() or super()._hints()
