"""Moving the camera: zooming, panning, and following a player."""

from dataclasses import replace

from gfx.bonus.scene.camera import Camera
from gfx.bonus.scene.scale import Place, Scale
from gfx.bonus.scene.viewport import Viewport
from gfx.geometry import Point

_ZOOM_STEP = 1.25
_PAN_STEPS_A_SCREEN = 8


class Lens:
    """The controls of a camera.

    Attributes:
        focus: The place that the camera follows, if there is one.
    """

    def __init__(self, camera: Camera) -> None:
        """Take control of a camera."""
        self._camera = camera
        self.focus: Place | None = None
        # This is the scale that took the place of a view of the whole maze.
        self._close_up: Scale | None = None

    def zoom(self, inward: bool, about: Point | None = None) -> None:
        """Zoom in or out by one step.

        The zoom is centred on the pixel ``about`` if it is given, otherwise on
        the focus, and otherwise on the middle of the area.
        """
        now = self._camera.viewport
        if self.focus and not about:
            now = zoomed(now, inward, now.pixel_of(self.focus))
            self._camera.viewport = following(now, self.focus)
        else:
            self._camera.viewport = zoomed(now, inward, about or now.middle)

    def pan(self, right: int, down: int) -> None:
        """Move the view by the given numbers of arrow key presses."""
        step = max(1, min(self._camera.viewport.area) // _PAN_STEPS_A_SCREEN)
        self.drag(-right * step, -down * step)

    def drag(self, dx: int, dy: int) -> None:
        """Move the maze by some pixels."""
        self._camera.viewport = self._camera.viewport.panned(dx, dy)

    def close_in_on(self, place: Place, keep_whole: bool = False) -> None:
        """Start to follow a place, and zoom in if the cells are tiny.

        With ``keep_whole``, a maze that a terminal shows whole, with its
        walls, stays so. A terminal's pixels are large enough for that.
        """
        now, least = self._camera.viewport, self._camera.chart.least_pitch
        is_whole = now.scale == now.whole_scale()
        enough = max(least, now.medium.playable)
        if keep_whole and is_whole and not now.medium.smooth:
            enough = least
        if now.scale.pitch < enough:
            scale = Scale(max(least, now.medium.play_pitch))
            now = rescaled(now, scale, now.pixel_of(place))
            self._close_up = scale if is_whole else None
        self._camera.viewport = following(now, place)
        self.focus = place

    def step_back(self) -> None:
        """Undo the zoom of ``close_in_on``, unless the user has changed it."""
        if self._camera.viewport.scale == self._close_up:
            self._camera.fit()
        self._close_up = None

    def follow(self, place: Place) -> None:
        """Keep a moving place in view. While it is still, the user may pan."""
        if place != self.focus:
            self._camera.viewport = following(self._camera.viewport, place)
            self.focus = place


def rescaled(viewport: Viewport, scale: Scale, about: Point) -> Viewport:
    """Return a copy at a new scale, keeping the pixel ``about`` fixed."""
    factor = scale.magnification / viewport.scale.magnification
    x, y = (round(fixed - (fixed - start) * factor)
            for fixed, start in zip(about, viewport.origin))
    return replace(viewport, scale=scale, origin=(x, y)).panned(0, 0)


def zoomed(viewport: Viewport, inward: bool, about: Point) -> Viewport:
    """Return a copy zoomed one step, keeping the pixel ``about`` fixed.

    Zooming out stops when the whole maze is in view.
    """
    scales = viewport.medium.scales
    allowed = scales[scales.index(viewport.whole_scale()):]
    factor = _ZOOM_STEP if inward else 1 / _ZOOM_STEP
    wanted = viewport.scale.magnification * factor
    here = allowed.index(viewport.scale)
    choices = allowed[here + 1:] if inward else allowed[:here]
    return rescaled(viewport, min(
        choices, default=viewport.scale,
        key=lambda scale: abs(scale.magnification - wanted)), about)


def following(viewport: Viewport, place: Place) -> Viewport:
    """Return a copy panned just enough to put a place near the middle.

    The place is kept in the middle third of the area, as far as the maze's
    edges allow.
    """
    dx, dy = (min(max(at, room // 3), room - room // 3) - at
              for at, room in zip(viewport.pixel_of(place), viewport.area))
    return viewport.panned(dx, dy)
