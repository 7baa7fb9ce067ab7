"""The window's mouse, whose buttons and moves are passed to the pointer."""

import time

from gfx.bonus.controller.pointer import Pointer
from gfx.bonus.window.alarm import pointer_in
from gfx.geometry import Point
from gfx.minilibx.window import Window

LEFT_BUTTON, WHEEL_UP, WHEEL_DOWN = 1, 4, 5
# A drag is cancelled if the button is up this long with no release event.
_LONGEST_WAIT_FOR_RELEASE = 0.5


class Mouse:
    """Follows the mouse in a window.

    Attributes:
        dragging: Whether the left button is down.
    """

    def __init__(self, window: Window, pointer: Pointer) -> None:
        """Start with no button held down."""
        self._window, self._pointer = window, pointer
        self.dragging = False
        self._held_at = 0.0
        self._hovering_at: Point | None = None

    def press(self, button: int, point: Point) -> None:
        """Start a drag, or zoom if the wheel was turned."""
        if button == LEFT_BUTTON:
            self.dragging, self._held_at = True, time.monotonic()
            self._pointer.grab(point)
        elif button in (WHEEL_UP, WHEEL_DOWN):
            self._pointer.wheel(point, button == WHEEL_UP)

    def release(self, button: int, point: Point) -> None:
        """End a drag."""
        if button == LEFT_BUTTON:
            self.dragging = False
            self._pointer.drop(point)

    def follow(self, hovering: bool) -> None:
        """Ask where the mouse is, and drag or hover to there.

        Motion events are not used, because they would arrive faster than the
        window can paint.
        """
        if self.dragging:
            self._follow_drag()
        point = pointer_in(self._window)[0] if hovering else None
        if point and self._hovering_at and point != self._hovering_at:
            self._pointer.hover(point)
        self._hovering_at = point

    def _follow_drag(self) -> None:
        """Drag to where the mouse is, unless its button has come up."""
        point, is_held = pointer_in(self._window)
        if is_held:
            self._held_at = time.monotonic()
            self._pointer.drag(point)
        elif time.monotonic() - self._held_at > _LONGEST_WAIT_FOR_RELEASE:
            self.dragging = False
            self._pointer.cancel()
