"""Mouse input. A drag pans the view unless the current mode takes it."""

from gfx.bonus.controller.controller import Controller
from gfx.bonus.controller.mode import Mode
from gfx.geometry import Point

_LEAST_REACH = 3


class Pointer:
    """The state of the mouse. Points are pixels in the maze's area."""

    def __init__(self, controller: Controller) -> None:
        """Start with no button held down."""
        self._controller = controller
        self._lens = controller.explorer.lens
        self._held_at: Point | None = None
        self._holder: Mode | None = None
        self.changed = False  # This tells the viewer to paint again.

    def wheel(self, point: Point, inward: bool) -> None:
        """Zoom in or out by one step, keeping the given point fixed."""
        self._lens.zoom(inward, point)
        self.changed = True

    def hover(self, point: Point) -> None:
        """Follow the pointer while its button is up, if the mode cares."""
        mode = self._controller.mode
        if mode.follows_pointer and not self._held_at:
            mode.hover(self._controller.camera.viewport.place_at(point))
            self.changed = True

    def grab(self, point: Point) -> None:
        """Start a drag."""
        self.cancel()
        mode = self._controller.mode
        viewport = self._controller.camera.viewport
        pixels = max(viewport.scale.pitch, viewport.medium.ring, _LEAST_REACH)
        if mode.grab(viewport.place_at(point),
                     pixels / 2 / viewport.scale.magnification):
            self._holder = mode
        self._held_at, self.changed = point, True

    def drag(self, point: Point) -> None:
        """Continue the drag to a new point, if the button is down."""
        if not self._held_at or self._held_at == point:
            return
        camera = self._controller.camera
        if self._holder:
            self._holder.drag(camera.viewport.place_at(point))
        else:
            self._lens.drag(point[0] - self._held_at[0],
                            point[1] - self._held_at[1])
        self._held_at, self.changed = point, True

    def drop(self, point: Point) -> None:
        """End a drag at a point."""
        self.drag(point)
        self._let_go(cancelled=False)

    def cancel(self) -> None:
        """End a drag without letting it take effect."""
        self._let_go(cancelled=True)

    def _let_go(self, cancelled: bool) -> None:
        """End the drag, and notify the mode if it was handling the drag."""
        holder, self._holder, self._held_at = self._holder, None, None
        if holder:
            holder.drop(cancelled)
            self.changed = True
