"""What the modes paint on, whatever the tiling.

A layer is given a ``Crop`` of a square maze, or else a ``Sheet``. This module
lets one layer serve both.
"""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Protocol

from gfx.bonus.scene.brush import Brush
from gfx.bonus.scene.crop import Crop, Plane
from gfx.bonus.scene.scene import Chart
from gfx.bonus.scene.square_chart import SquareChart
from mazegen import Cell
from mazegen.bonus import planes
from mazegen.bonus.graphs.editing import Wall

if TYPE_CHECKING:  # A sheet needs Pillow.
    from gfx.bonus.tilings.sheet import Sheet


class Flags:
    """One byte for each cell of a chart. All are 0 at first.

    Attributes:
        plane: The bytes, laid out as the chart's surface needs them.
    """

    def __init__(self, chart: Chart) -> None:
        """Make the plane."""
        if isinstance(chart, SquareChart):
            self._index_of = chart.padded_index
            width, height = chart.size
            self.plane = planes.zeros((width + 1) * (height + 1))
        else:
            self._index_of = chart.maze.geometry.index
            self.plane = planes.zeros(len(chart.maze.walls))

    def __getitem__(self, cell: Cell) -> int:
        """Return a cell's byte."""
        return self.plane[self._index_of(cell)]

    def __setitem__(self, cell: Cell, value: int) -> None:
        """Set a cell's byte."""
        self.plane[self._index_of(cell)] = value


class Surface(Protocol):
    """The part of a maze that is in view. A plane is that of some flags."""

    def paint_walls(self, tiles: Mapping[Wall, int]) -> None:
        """Paint some walls, each with its own tile."""

    def paint_dots(self, plane: Plane) -> None:
        """Put a pellet in each cell whose flag is not 0."""

    def light(self, plane: Plane) -> None:
        """Light the floor of each cell whose flag is not 0."""

    def hide_all_but(self, plane: Plane) -> None:
        """Blank out all but the cells whose flag is not 0, and their walls."""


def surface_of(target: "Crop | Sheet") -> Surface:
    """Return the surface of what a layer was given."""
    return Brush(target) if isinstance(target, Crop) else target
