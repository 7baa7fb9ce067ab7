"""Tracks which cells the player has seen."""

from typing import Any

from gfx.bonus.explore.surface import Flags, surface_of
from gfx.bonus.scene.scene import Chart
from mazegen import Cell

# A cell's flags have one bit for each direction in which the player has looked
# through it, and this one if the player has only looked underneath.
_SEEN_FROM_BELOW = 128


class Sight:
    """The cells that have been in a straight, open line from the player.

    In a round maze, such a line may also follow a ring.
    """

    def __init__(self, chart: Chart) -> None:
        """Start with nothing seen."""
        self._graph, self._tiling = chart.maze.graph, chart.maze.geometry
        self._seen = Flags(chart)

    def look_from(self, cell: Cell) -> None:
        """Mark every cell that is visible from this cell as seen."""
        for direction in range(len(self._tiling.straight_sides(cell))):
            self._look(cell, direction)

    def light(self, target: Any) -> None:
        """Paint the floor that has been seen."""
        surface_of(target).light(self._seen.plane)

    def hide_the_rest(self, target: Any) -> None:
        """Blank out everything except the seen cells and their walls."""
        surface_of(target).hide_all_but(self._seen.plane)

    def _look(self, start: Cell, direction: int) -> None:
        """Follow a corridor in one direction, up to what was seen before."""
        bit, cells = 1 << direction, [start]
        while cells:
            cell = cells.pop()
            if self._seen[cell] & bit:
                continue
            self._seen[cell] |= bit
            by_direction = self._tiling.straight_sides(cell)
            if direction >= len(by_direction):  # This is the centre of rings.
                continue
            for side in by_direction[direction]:
                if other := self._graph.beyond(cell, side):
                    cells.append(other)
                    if bridge := self._tiling.bridge_between(cell, other):
                        self._seen[bridge] |= _SEEN_FROM_BELOW
