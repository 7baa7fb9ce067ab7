"""Following a drag by asking for the pointer, where events would queue up."""

from collections.abc import Callable

from gfx.scale import Point


class Drag:
    """A drag in progress, from a press at a pixel of the window."""

    def __init__(self, start: Point,
                 on_screen: Callable[[], Point | None]) -> None:
        """Start; ``on_screen`` gives the pointer while the button is held."""
        self._reached = start
        self._on_screen = on_screen
        pointer = on_screen()
        self._window_corner = pointer and _difference(pointer, start)

    @property
    def held(self) -> bool:
        """Whether the button was still down when last asked."""
        return self._window_corner is not None

    def poll(self) -> Point:
        """Return how far the pointer has moved since the last time."""
        pointer = self._on_screen()
        if pointer is None or self._window_corner is None:
            # The release may never arrive, as when the window is minimised.
            self._window_corner = None
            return 0, 0
        return self.move_to(_difference(pointer, self._window_corner))

    def move_to(self, point: Point) -> Point:
        """Return the rest of the way to a pixel of the window."""
        moved, self._reached = _difference(point, self._reached), point
        return moved


def _difference(end: Point, start: Point) -> Point:
    """Return the way from one point to another."""
    return end[0] - start[0], end[1] - start[1]
