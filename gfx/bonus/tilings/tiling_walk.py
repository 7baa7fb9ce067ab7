"""A walk through a maze of any tiling, which is steered by directions."""

from collections.abc import Callable
from math import dist

from gfx.bonus.explore.directions import (
    LEAST_LIKENESS, RIGHT, likeness, ways_from,
)
from gfx.bonus.play.walk import Walk
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Chart, Mark
from mazegen import Cell


class TilingWalk(Walk):
    """A walk whose player points at a passage. ``Walk`` explains the methods.

    Attributes:
        ahead: The neighbour that the player points at, if there is any.
    """

    def __init__(self, chart: Chart, start: Cell,
                 clock: Callable[[], float]) -> None:
        """Put a player on a cell, pointing to the right if it can."""
        super().__init__(chart, start, clock)
        self._behind = start
        self.ahead: Cell | None = None
        self._point(RIGHT)

    def steer(self, direction: complex) -> None:
        """Take the passage that points most nearly the way of a key.

        Of two that are as good, take the pointer's, and otherwise a new one.
        """
        alike = self._likeness(direction)
        if max(alike.values(), default=0) > LEAST_LIKENESS:
            self.step_to(max(alike, key=lambda cell: (
                alike[cell], cell == self.ahead, cell != self._behind)))

    def step_to(self, cell: Cell) -> None:
        """Step to a neighbour, and then point as straight on as possible."""
        if not self.finished:
            self._behind, direction = self.cell, self._ways()[cell]
            self._take_step(cell, self._maze.graph.letters_along(
                [self._maze.index_of(each) for each in (self.cell, cell)]))
            self._point(direction)

    def run(self, turn_first: bool) -> bool:
        """Run the way of the pointer, to a fork, a dead end or the exit."""
        start = self.cell
        while self.ahead and not self.finished:
            self.step_to(self.ahead)
            # A corridor may be a ring with no fork.
            if len(self._maze.neighbours(self.cell)) != 2 or (
                    self.cell == start):
                break
        return True

    def turn(self, turns: int) -> None:
        """Turn the pointer on by some open passages."""
        if self.ahead:
            cells = self._maze.neighbours(self.cell)
            self.ahead = cells[(cells.index(self.ahead) + turns) % len(cells)]

    def marks(self) -> list[Mark]:
        """Return the player and its pointer; nothing under a bridge."""
        if self._moves:
            is_under = self._maze.geometry.has_bridges and dist(
                self._left.place, self._moves[0].pose.place) > 1.5
            is_hidden = is_under and abs(self._share - 0.5) <= 0.25
            return [] if is_hidden else super().marks()
        if self.finished or not self.ahead:
            return super().marks()
        return [Mark(self.pose.place, Tile.PLAYER,
                     pointer=self._ways()[self.ahead])]

    def _point(self, direction: complex) -> None:
        """Point most nearly in a direction, but back only in a dead end."""
        alike = self._likeness(direction)
        self.ahead = max(alike, default=None, key=lambda cell: (
            cell != self._behind, alike[cell]))

    def _likeness(self, direction: complex) -> dict[Cell, float]:
        """Return how like a direction each open passage is."""
        return {cell: likeness(way, direction)
                for cell, way in self._ways().items()}

    def _ways(self) -> dict[Cell, complex]:
        """Return the direction of each passage out of the player's cell."""
        return ways_from(self._maze, self.cell)
