"""Looking at the maze, and dragging its entry and exit."""

from functools import partial
from math import dist

from gfx.bonus.controller.dispatcher import Timing
from gfx.bonus.explore.activity import Activity
from gfx.bonus.explore.changes import move_ends
from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Mark, Scene


class Browse(Activity):
    """A mode in which the ends can be dragged."""

    _carried: Mark | None = None

    @property
    def path(self) -> Layer | None:
        """The line of the maze's path or of a solver's, if it is shown."""
        shortest = super().path
        return shortest and (self.controller.explorer.solvers_way or shortest)

    def scene(self) -> Scene:
        """Return the maze, with an end that is being dragged in its place."""
        scene, carried = super().scene(), self._carried
        return scene._replace(marks=[
            carried if carried and mark.tile == carried.tile else mark
            for mark in scene.marks])

    def tick(self, seconds: float) -> None:
        """Let the camera rest, as there is no player for it to follow."""
        self.lens.focus = None

    def grab(self, place: Place, reach: float) -> bool:
        """Pick up the end that is nearest to the pointer, if it is near."""
        self._carried = min(
            (mark for mark in self.scene().marks
             if mark.tile in (Tile.ENTRY, Tile.EXIT)
             and dist(mark.place, place) <= reach),
            key=lambda mark: dist(mark.place, place), default=None)
        return self._carried is not None

    def drag(self, place: Place) -> None:
        """Carry the end to the cell that is nearest to the pointer."""
        if self._carried:
            chart = self.controller.document.chart
            self._carried = self._carried._replace(
                place=chart.place_of(chart.cell_near(place)))

    def drop(self, cancelled: bool) -> None:
        """Put the end down."""
        carried, self._carried = self._carried, None
        if carried and not cancelled:
            self.controller.submit(partial(self._move, carried),
                                   lambda: Timing.AFTER_JOB)

    def _move(self, end: Mark) -> None:
        """Move one end, and leave the other where it is."""
        chart = self.controller.document.chart
        maze, cell = chart.maze, chart.cell_near(end.place)
        move_ends(
            self.controller, cell if end.tile == Tile.ENTRY else maze.entry,
            cell if end.tile == Tile.EXIT else maze.exit)
