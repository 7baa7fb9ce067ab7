"""Decides when to repaint, for the window and the full-screen terminal."""

from enum import IntEnum

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.pointer import Pointer
from gfx.bonus.scene.viewport import PIXELS, Medium
from gfx.controller.job import INSTANT_SECONDS
from gfx.geometry import Size
from gfx.keypress import KeyPress
from gfx.scene.picture import Picture


class Change(IntEnum):
    """How much has to be painted again."""

    NOTHING = 0
    WORDS = 1
    ALL = 2


class Viewer:
    """The interface between an interactive front end and the controller.

    Attributes:
        controller: Holds the maze and the modes.
        pointer: What handles the mouse.
        changed: Whether anything has changed since the last frame.
    """

    def __init__(self, controller: Controller,
                 medium: Medium = PIXELS) -> None:
        """Set up the viewer, for a window unless the medium says otherwise."""
        self.controller = controller
        self.pointer = Pointer(controller)
        controller.explorer.medium = medium
        self.changed = True
        self._second_shown = 0

    @property
    def busy(self) -> bool:
        """Whether there will be more to paint, even without an input event."""
        return bool(self.changed or self.pointer.changed or self.controller.job
                    or self.controller.mode.moving
                    or self.controller.explorer.has_unsaved_work)

    @property
    def next_tick(self) -> float | None:
        """The seconds until the stopwatch next ticks, or None if it is off."""
        seconds = self.controller.mode.stopwatch
        return None if seconds is None else 1 - seconds % 1

    def resize(self, area: Size) -> None:
        """Lay the maze out for an area of the given size in pixels."""
        self.controller.explorer.resize(area)
        self.changed = True

    def press(self, key: KeyPress) -> None:
        """Handle a key press."""
        was_idle = self.controller.job is None
        self.pointer.cancel()
        self.controller.press(key)
        self.changed = True
        self.controller.poll(INSTANT_SECONDS if was_idle else 0)

    def update(self) -> Change:
        """Advance to the current time, and return how much to repaint."""
        controller = self.controller
        self.changed |= controller.mode.moving or self.pointer.changed
        controller.tick()
        self.changed |= controller.poll(0)
        second = int(controller.mode.stopwatch or 0)
        change = Change.NOTHING
        if self.changed:
            change = Change.ALL
        elif controller.job or second != self._second_shown:
            change = Change.WORDS
        self.changed = self.pointer.changed = False
        self._second_shown = second
        return change

    def picture(self) -> Picture:
        """Return the pixels of the maze's area."""
        return self.controller.mode.picture()
