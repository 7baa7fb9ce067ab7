"""Mouse input. A drag pans the view unless the current mode takes it."""

from gfx.bonus.explore.activity import Activity
from gfx.geometry import Point
from gfx.viewer.viewer import Viewer

_LEAST_REACH = 3


class Pointer:
    """The state of the mouse. Points are pixels in the maze's area."""

    def __init__(self, viewer: Viewer) -> None:
        """Start with no button held down."""
        self._viewer, self._controller = viewer, viewer.controller
        self._lens = viewer.controller.explorer.lens
        self._held_at: Point | None = None
        self._holder: Activity | None = None

    @property
    def _mode(self) -> Activity:
        """The mode on screen. With the explorer, it is one of the bonus."""
        assert isinstance(self._controller.mode, Activity)
        return self._controller.mode

    def wheel(self, point: Point, inward: bool) -> None:
        """Zoom in or out by one step, keeping the given point fixed."""
        self._lens.zoom(inward, point)
        self._viewer.changed = True

    def hover(self, point: Point) -> None:
        """Follow the pointer while its button is up, if the mode cares."""
        mode = self._mode
        if mode.follows_pointer and not self._held_at:
            mode.hover(self._controller.camera.viewport.place_at(point))
            self._viewer.changed = True

    def grab(self, point: Point) -> None:
        """Start a drag."""
        self.cancel()
        mode = self._mode
        viewport = self._controller.camera.viewport
        pixels = max(viewport.scale.pitch, viewport.medium.ring, _LEAST_REACH)
        if mode.grab(viewport.place_at(point),
                     pixels / 2 / viewport.scale.magnification):
            self._holder = mode
        self._held_at, self._viewer.changed = point, True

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
        self._held_at, self._viewer.changed = point, True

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
            self._viewer.changed = True
