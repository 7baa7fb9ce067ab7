"""Decides when to repaint, for the window and the full-screen terminal."""

from collections.abc import Callable
from enum import IntEnum

from gfx import bonuses
from gfx.controller.controller import Controller
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.scene.picture import Picture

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
        changed: Whether anything has changed since the last frame.
    """

    def __init__(self, controller: Controller, tell: Callable[[str], None],
                 medium: "bonuses.viewport.Medium | None" = None) -> None:
        """Set up the viewer. ``tell`` is a callback for lines for stderr."""
        self.controller = controller
        self._pointer: bonuses.pointer.Pointer | None = None
        self._tell = tell
        if medium:
            controller.explorer.medium = medium
        self.changed = True
        self._second_shown = 0

    @property
    def pointer(self) -> "bonuses.pointer.Pointer":
        """What handles the mouse, which is a bonus."""
        if self._pointer is None:
            self._pointer = bonuses.pointer.Pointer(self)
        return self._pointer

    @property
    def busy(self) -> bool:
        """Whether there will be more to paint, even without an input event."""
        return bool(self.changed or self.controller.job
                    or self.controller.mode.moving
                    or self.controller.modes[0].has_unsaved_work)

    @property
    def next_tick(self) -> float | None:
        """The seconds until the stopwatch next ticks, or None if it is off."""
        seconds = self.controller.mode.stopwatch
        return None if seconds is None else 1 - seconds % 1

    def resize(self, area: Size) -> None:
        """Lay the maze out for an area of the given size in pixels."""
        self.controller.modes[0].resize(area)
        self.changed = True

    def press(self, key: KeyPress) -> None:
        """Handle a key press."""
        was_idle = self.controller.job is None
        if self._pointer:
            self._pointer.cancel()
        self.controller.press(key)
        self.changed = True
        self._catch_up(_INSTANT_SECONDS if was_idle else 0)

    def update(self) -> Change:
        """Advance to the current time, and return how much to repaint."""
        controller = self.controller
        self.changed |= controller.mode.moving
        controller.tick()
        self._catch_up(0)
        second = int(controller.mode.stopwatch or 0)
        change = Change.NOTHING
        if self.changed:
            change = Change.ALL
        elif controller.job or second != self._second_shown:
            change = Change.WORDS
        self.changed = False
        self._second_shown = second
        return change

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        return self.controller.mode.picture()

    def _catch_up(self, timeout: float) -> None:
        """Wait up to ``timeout`` seconds for a job, then print any notes."""
        self.changed |= self.controller.poll(timeout)
        for line in self.controller.take_notes():
            self._tell(line)
