"""The camera: it zooms, pans, and follows a player."""

from gfx.geometry import Point, Size
from gfx.scene.picture import Chart
from gfx.scene.scale import Place, Scale
from gfx.scene.viewport import Medium, Viewport

_PAN_STEPS_A_SCREEN = 8


class Camera:
    """A viewport that changes over time.

    Attributes:
        viewport: The part of the maze that is in view now.
        focus: The place that the camera follows, if there is one.
    """

    def __init__(self, chart: Chart) -> None:
        """Start with a 1x1 pixel area, until a front end calls ``resize``."""
        self.viewport = Viewport.fitting(chart.size, (1, 1))
        self._chart = chart
        self.focus: Place | None = None

    def resize(self, area: Size, medium: Medium) -> None:
        """Set the size of the drawing area and the kind of pixel it has."""
        if medium is self.viewport.medium:
            self.viewport = self.viewport.resized(area)
        else:
            self._open(area, medium)

    def show(self, chart: Chart) -> None:
        """Switch to another maze. The view is kept if the size is the same."""
        earlier, self._chart = self._chart, chart
        if (chart.size, chart.least_pitch) != (earlier.size,
                                               earlier.least_pitch):
            self._open(self.viewport.area, self.viewport.medium)

    def fit(self) -> None:
        """Show the whole maze."""
        now = self.viewport
        self.viewport = Viewport.fitting(now.cells, now.area, now.medium)

    def zoom(self, inward: bool, about: Point | None = None) -> None:
        """Zoom in or out by one step.

        The zoom is centred on the pixel ``about`` if it is given, otherwise on
        the focus, and otherwise on the middle of the area.
        """
        now = self.viewport
        if self.focus and not about:
            self.viewport = now.zoomed(
                inward, now.pixel_of(self.focus)).following(self.focus)
        else:
            self.viewport = now.zoomed(inward, about or now.middle)

    def pan(self, right: int, down: int) -> None:
        """Move the view by the given numbers of arrow key presses."""
        step = max(1, min(self.viewport.area) // _PAN_STEPS_A_SCREEN)
        self.drag(-right * step, -down * step)

    def drag(self, dx: int, dy: int) -> None:
        """Move the maze by some pixels."""
        self.viewport = self.viewport.panned(dx, dy)

    def close_in_on(self, place: Place) -> None:
        """Start to follow a place, and zoom in if the cells are tiny."""
        now = self.viewport
        least = self._chart.least_pitch
        if now.scale.pitch < max(least, now.medium.playable):
            now = now.rescaled(Scale(max(least, now.medium.play_pitch)),
                               now.pixel_of(place))
        self.viewport, self.focus = now.following(place), place

    def follow(self, place: Place) -> None:
        """Keep a moving place in view. While it is still, the user may pan."""
        if place != self.focus:
            self.viewport, self.focus = self.viewport.following(place), place

    def facts(self) -> list[str]:
        """List what the status line says if walls are too small to draw."""
        scale = self.viewport.scale
        if scale.block > 1:
            return [f"overview 1:{scale.block}"]
        least = 2 if self.viewport.medium.smooth else self._chart.least_pitch
        return [] if scale.pitch >= least else ["+ shows walls"]

    def _open(self, area: Size, medium: Medium) -> None:
        """Show the whole maze, unless coarse pixels would garble its walls."""
        chart = self._chart
        self.viewport = now = Viewport.fitting(chart.size, area, medium)
        if not medium.smooth and 1 < now.scale.pitch < chart.least_pitch:
            entry = chart.place_of(chart.maze.entry or (0, 0))
            self.viewport = now.rescaled(Scale(chart.least_pitch),
                                         now.middle).following(entry)
