"""The camera: it keeps the maze in view as the window or the maze changes."""

from gfx.bonus.scene.scene import Chart
from gfx.bonus.scene.viewport import Medium, Viewport
from gfx.geometry import Size


class Camera:
    """A viewport that changes over time.

    Attributes:
        viewport: The part of the maze that is in view now.
        chart: The maze that it looks at.
    """

    def __init__(self, chart: Chart) -> None:
        """Start with a 1x1 pixel area, until a front end calls ``resize``."""
        self.viewport = Viewport.fitting(chart.size, (1, 1))
        self.chart = chart

    def resize(self, area: Size, medium: Medium) -> None:
        """Set the size of the drawing area and the kind of pixel it has."""
        if medium is self.viewport.medium:
            self.viewport = self.viewport.resized(area)
        else:
            self.viewport = Viewport.fitting(self.chart.size, area, medium)

    def show(self, chart: Chart) -> None:
        """Switch to another maze. The view is kept if the cells are alike."""
        earlier, self.chart = self.chart, chart
        if (chart.size != earlier.size
                or chart.maze.tiling != earlier.maze.tiling):
            self.fit()

    def fit(self) -> None:
        """Show the whole maze."""
        now = self.viewport
        self.viewport = Viewport.fitting(self.chart.size, now.area, now.medium)

    def hides_walls(self) -> bool:
        """Tell whether the cells are too small for their walls to be seen."""
        least = 2 if self.viewport.medium.smooth else self.chart.least_pitch
        return self.viewport.scale.pitch < least
