"""A scene: a maze of any tiling, with layers and marks on top of it."""

from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, Protocol

from gfx.bonus.scene.layers import Layer
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scale import Place, Scale
from gfx.bonus.scene.words import Sprite
from gfx.geometry import Rect, Size
from gfx.scene.pixels import Rows
from mazegen import Cell, Maze


class Mark(NamedTuple):
    """Something that stands in the maze, such as the exit or the player.

    ``pointer`` is the direction in which a player points, or 0 for none.
    """

    place: Place
    tile: int
    sprite: Sprite = ()
    pointer: complex = 0


class Trace(Protocol):
    """A layer that draws a line along corridors, such as the path."""

    def extend(self, letters: Iterable[str]) -> None:
        """Add steps to the end of the line."""

    def retract(self, letters: str) -> None:
        """Remove the last steps, given in the order they were taken."""

    def __call__(self, target: Any, /) -> None:
        """Paint the line."""


class Chart(Protocol):
    """A maze that is ready to be drawn. It hides how the tilings differ.

    Attributes:
        size: The width and the height of the drawing. One unit is about the
            distance between two neighbours.
        least_pitch: The fewest pixels to a unit that show every wall clearly.
    """

    maze: Maze
    size: Size
    least_pitch: int

    def place_of(self, cell: Cell) -> Place:
        """Return the middle of a cell."""

    def cell_near(self, place: Place) -> Cell:
        """Return the cell that is nearest to a place."""

    def line(self, tile: int, start: Cell) -> Trace:
        """Return an empty line that starts at a cell."""

    def stored_path(self) -> Layer:
        """Return the layer that shows the maze's stored solution."""

    def render(self, scene: "Scene", scale: Scale, view: Rect,
               smooth: bool) -> Rows:
        """Return the pixels of a part of a scene; see ``render`` below."""


class Scene(NamedTuple):
    """A chart, its layers from bottom to top, and the marks above them."""

    chart: Chart
    layers: Sequence[Layer]
    marks: Sequence[Mark]

    @classmethod
    def of(cls, chart: Chart, *layers: Layer | None) -> "Scene":
        """Return a chart's scene, with its entry and its exit marked.

        The layers are given from bottom to top. A layer of None is skipped.
        """
        marks = []
        if chart.maze.entry:
            marks.append(Mark(chart.place_of(chart.maze.entry), Tile.ENTRY))
        if chart.maze.exit:
            marks.append(Mark(chart.place_of(chart.maze.exit), Tile.EXIT))
        return cls(chart, [layer for layer in layers if layer], marks)

    def with_marks(self, *marks: Mark) -> "Scene":
        """Return this scene with more marks on top."""
        return self._replace(marks=[*self.marks, *marks])


def render(scene: Scene, scale: Scale, view: Rect,
           smooth: bool = True) -> Rows:
    """Return the pixels of a part of a scene.

    ``view`` is in pixels, measured from the maze's top left corner. ``smooth``
    gives soft edges to lines that are slanted or curved.
    """
    return scene.chart.render(scene, scale, view, smooth)
