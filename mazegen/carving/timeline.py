"""The order in which a maze's passages were opened."""

from array import array
from typing import NamedTuple

from mazegen.carving.grid import Grid, Passages
from mazegen.planes import filled

NEVER = 0xFFFF


class Timeline(NamedTuple):
    """The moment at which each cell's north and west walls opened.

    Moments run from 1 to ``last``, a fixed number of passages each. A wall
    that stayed has ``NEVER``.
    """

    north: "array[int]"
    west: "array[int]"
    last: int = 0


class TimelineRecorder:
    """Notes when each passage of one maze opens."""

    def __init__(self, grid: Grid, moments: int) -> None:
        """Start with no passage open.

        Args:
            grid: The cells being carved.
            moments: The most moments that the spanning tree may take.
        """
        self._grid = grid
        self._per_moment = -(-grid.free.count(1) // moments)
        self._opened = 0
        self._moments = filled("H", NEVER, 2 * grid.size)

    def record(self, passages: Passages) -> Passages:
        """Yield passages unchanged, noting their moments.

        Args:
            passages: The next ones to open.
        """
        for passage in passages:
            self._moments[passage] = self._opened // self._per_moment + 1
            self._opened += 1
            yield passage

    def timeline(self) -> Timeline:
        """Return what has been noted."""
        grid = self._grid
        north, west = array("H"), array("H")
        for start in grid.row_starts:
            for plane, step in (north, -grid.stride), (west, -1):
                first = 2 * start + step
                plane += self._moments[first:first + 2 * grid.width:2]
        return Timeline(north, west, -(-self._opened // self._per_moment))
