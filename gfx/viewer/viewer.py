"""What the window and the full-screen terminal share: when to paint what."""

from collections.abc import Callable
from enum import IntEnum

from gfx.controller.controller import Controller
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.scene.picture import Picture
from gfx.scene.viewport import PIXELS, Medium
from gfx.viewer.pointer import Pointer
from gfx.viewer.renderer import picture_of

# A job that is done this soon is shown in the first frame after its key.
_INSTANT_SECONDS = 0.02


class Change(IntEnum):
    """How much has to be painted again."""

    NOTHING = 0
    WORDS = 1
    ALL = 2


class Viewer:
    """Everything that an interactive front end has to call.

    Attributes:
        controller: The maze and the modes.
        pointer: What takes the events of the mouse.
    """

    def __init__(self, controller: Controller, tell: Callable[[str], None],
                 medium: Medium = PIXELS) -> None:
        """Show a controller. ``tell`` is given each line for stderr."""
        self.controller = controller
        self.pointer = Pointer(controller)
        self._tell, self._medium = tell, medium
        self._changed = True
        self._second_shown = 0

    @property
    def busy(self) -> bool:
        """Whether there will be more to paint, even if no event comes."""
        return bool(self._changed or self.pointer.changed
                    or self.controller.job or self.controller.mode.moving)

    @property
    def next_tick(self) -> float | None:
        """The seconds until a running clock changes; None if none runs."""
        seconds = self.controller.mode.stopwatch
        return None if seconds is None else 1 - seconds % 1

    def resize(self, area: Size) -> None:
        """Lay the maze out for an area of so many pixels."""
        self.controller.camera.resize(area, self._medium)
        self._changed = True

    def press(self, key: KeyPress) -> None:
        """Do what a key says."""
        was_idle = self.controller.job is None
        self.pointer.cancel()
        self.controller.press(key)
        self._changed = True
        self._catch_up(_INSTANT_SECONDS * was_idle)

    def update(self) -> Change:
        """Move on to the present, and return how much has to be painted."""
        controller = self.controller
        self._changed |= controller.mode.moving
        controller.tick()
        self._catch_up(0)
        second = int(controller.mode.stopwatch or 0)
        change = Change.NOTHING
        if self._changed or self.pointer.changed:
            change = Change.ALL
        elif controller.job or second != self._second_shown:
            change = Change.WORDS
        self._changed = self.pointer.changed = False
        self._second_shown = second
        return change

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        controller = self.controller
        return picture_of(controller.mode.view(), controller.camera.viewport,
                          controller.style)

    def _catch_up(self, timeout: float) -> None:
        """Let the controller finish a job, and print its notes."""
        self._changed |= self.controller.poll(timeout)
        for line in self.controller.take_notes():
            self._tell(line)
