"""Decides when to repaint, for the window and the full-screen terminal."""

from collections.abc import Callable
from enum import IntEnum

from gfx.bonus.explore.pointer import Pointer
from gfx.controller.controller import Controller
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.scene.picture import Picture
from gfx.scene.renderer import picture_of
from gfx.scene.viewport import PIXELS, Medium

# After a key press, wait this long for the background job that it started. A
# quick job's result then appears in the very next frame.
_INSTANT_SECONDS = 0.02


class Change(IntEnum):
    """How much has to be painted again."""

    NOTHING = 0
    WORDS = 1
    ALL = 2


class Viewer:
    """The interface between an interactive front end and the controller.

    Attributes:
        controller: Holds the maze and the modes.
        pointer: Handles mouse events.
    """

    def __init__(self, controller: Controller, tell: Callable[[str], None],
                 medium: Medium = PIXELS) -> None:
        """Set up the viewer. ``tell`` is a callback for lines for stderr."""
        self.controller = controller
        self.pointer = Pointer(controller)
        self._tell, self._medium = tell, medium
        self._changed = True
        self._second_shown = 0

    @property
    def busy(self) -> bool:
        """Whether there will be more to paint, even without an input event."""
        return bool(self._changed or self.pointer.changed
                    or self.controller.job or self.controller.mode.moving)

    @property
    def next_tick(self) -> float | None:
        """The seconds until the stopwatch next ticks, or None if it is off."""
        seconds = self.controller.mode.stopwatch
        return None if seconds is None else 1 - seconds % 1

    def resize(self, area: Size) -> None:
        """Lay the maze out for an area of the given size in pixels."""
        self.controller.camera.resize(area, self._medium)
        self._changed = True

    def press(self, key: KeyPress) -> None:
        """Handle a key press."""
        was_idle = self.controller.job is None
        self.pointer.cancel()
        self.controller.press(key)
        self._changed = True
        self._catch_up(_INSTANT_SECONDS * was_idle)

    def update(self) -> Change:
        """Advance to the current time, and return how much to repaint."""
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
                          controller.appearance.style)

    def _catch_up(self, timeout: float) -> None:
        """Wait up to ``timeout`` seconds for a job, then print any notes."""
        self._changed |= self.controller.poll(timeout)
        for line in self.controller.take_notes():
            self._tell(line)
