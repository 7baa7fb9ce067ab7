"""A walk through a maze of any tiling, which is steered by directions."""

from collections.abc import Callable
from math import dist

from gfx.bonus.play.walk import Walk
from gfx.scene.palette import Tile
from gfx.scene.picture import Chart, Mark
from mazegen import Cell

_ARROWS = -1j, 1, 1j, -1
# An arrow takes a passage that is up to about 70 degrees off its direction.
_LEAST_LIKENESS = 0.35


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
        self._point(1)

    def step(self, way: int) -> None:
        """Take the passage that points most nearly the way of an arrow.

        Of two that are as good, take the pointer's, and otherwise a new one.
        """
        likeness = self._likeness(_ARROWS[way])
        if max(likeness.values(), default=0) > _LEAST_LIKENESS:
            self.step_to(max(likeness, key=lambda cell: (
                likeness[cell], cell == self.ahead, cell != self._behind)))

    def step_to(self, cell: Cell) -> None:
        """Step to a neighbour, and then point as straight on as possible."""
        if not self.finished:
            self._behind, direction = self.cell, self._direction(cell)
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
                self._left.place, self._moves[0][0].place) > 1.5
            is_hidden = is_under and abs(self._share - 0.5) <= 0.25
            return [] if is_hidden else super().marks()
        ahead = None if self.finished else self.ahead
        return [Mark(self.pose.place, Tile.PLAYER,
                     pointer=self._direction(ahead) if ahead else 0)]

    def _point(self, direction: complex) -> None:
        """Point most nearly in a direction, but back only in a dead end."""
        likeness = self._likeness(direction)
        self.ahead = max(likeness, default=None, key=lambda cell: (
            cell != self._behind, likeness[cell]))

    def _likeness(self, direction: complex) -> dict[Cell, float]:
        """Return the cosine between a direction and each open passage."""
        return {cell: round((self._direction(cell) / direction).real, 3)
                for cell in self._maze.neighbours(self.cell)}

    def _direction(self, neighbour: Cell) -> complex:
        """Return the direction from the player's cell to a neighbour."""
        centre = self._maze.geometry.centre
        offset = centre(neighbour) - centre(self.cell)
        return offset / abs(offset)
