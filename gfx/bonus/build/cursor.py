"""The builder's cursor, which stands in a cell and faces one of its walls."""

from typing import NamedTuple

from gfx.bonus.explore.directions import likeness
from gfx.bonus.scene.scale import Place
from gfx.bonus.scene.scene import Chart
from gfx.bonus.tilings.curves import along
from mazegen import Cell
from mazegen.bonus.graphs.editing import Wall


class Cursor(NamedTuple):
    """One side of a cell.

    Attributes:
        cell: The cell.
        beyond: The cell on the other side. Past the border, it does not exist.
        middle: The place of the side's middle, as a complex number.
        outward: The direction from the cell's centre to there.
        length: The length of the side.
    """

    cell: Cell
    beyond: Cell
    middle: complex
    outward: complex
    length: float

    @property
    def wall(self) -> Wall:
        """The wall on that side. It has the same name from either cell."""
        return min(self.cell, self.beyond), max(self.cell, self.beyond)

    def distance(self, place: Place) -> float:
        """Return how far a place is from the middle of the side."""
        return abs(complex(*place) - self.middle)

    def is_past(self, place: Place) -> bool:
        """Tell whether a place lies beyond the side."""
        return ((complex(*place) - self.middle) / self.outward).real > 0


def facing(chart: Chart, cell: Cell, direction: complex) -> Cursor:
    """Return the side of a cell that lies most nearly in a direction."""
    return max(_sides_of(chart, cell),
               key=lambda side: likeness(side.outward, direction))


def nearest(chart: Chart, place: Place) -> Cursor:
    """Return the side that is nearest to a place."""
    return min(_sides_of(chart, chart.cell_near(place)),
               key=lambda side: side.distance(place))


def _sides_of(chart: Chart, cell: Cell) -> list[Cursor]:
    """Return all the sides of a cell, clockwise."""
    tiling, sides = chart.maze.geometry, []
    place = complex(*chart.place_of(cell))
    for beyond, (start, end) in zip(tiling.neighbours(cell),
                                    tiling.side_ends(cell)):
        middle = along(start, end, tiling.turn(start, end), 0.5)
        offset = middle - tiling.centre(cell)
        sides.append(Cursor(cell, beyond, place + offset, offset / abs(offset),
                            abs(end - start)))
    return sides
