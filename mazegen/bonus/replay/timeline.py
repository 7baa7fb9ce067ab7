"""The order in which a maze's passages were opened."""

from array import array
from collections.abc import Sequence
from typing import NamedTuple

from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.parameters.builders import square_builder_for
from mazegen.bonus.planes import filled
from mazegen.grid import Grid
from mazegen.progress import Progress, ignore

NEVER = 0xFFFF


class Timeline(NamedTuple):
    """The moment at which each cell's north and west walls were opened.

    A moment is one step of the carving, in which a fixed number of passages
    open. Moments are numbered from 1. A wall that was never opened has the
    value ``NEVER``.

    Attributes:
        north: The moment for each cell's north wall, row by row.
        west: The moment for each cell's west wall, row by row.
        last: The number of the last moment.
    """

    north: "array[int]"
    west: "array[int]"
    last: int = 0


class TimelineRecorder:
    """Records when each passage of one maze is opened."""

    def __init__(self, grid: Grid, moments: int) -> None:
        """Start with no passage open.

        The openings of the tree are grouped into at most ``moments`` steps of
        the animation. The passages that add loops can take further steps.
        """
        self._grid = grid
        self._per_moment = -(-grid.free.count(1) // moments)
        self._opened = 0
        self._moments = filled("H", NEVER, 2 * grid.size)

    def record(self, passages: Sequence[int]) -> None:
        """Note at which step each of the next passages opens."""
        for passage in passages:
            self._moments[passage] = self._opened // self._per_moment + 1
            self._opened += 1

    def timeline(self) -> Timeline:
        """Return the timeline of the passages recorded so far."""
        grid = self._grid
        north, west = array("H"), array("H")
        for start in grid.row_starts:
            for plane, step in (north, -grid.stride), (west, -1):
                first = 2 * start + step
                plane += self._moments[first:first + 2 * grid.width:2]
        return Timeline(north, west, -(-self._opened // self._per_moment))


def timeline_of(spec: MazeSpec, moments: int,
                progress: Progress = ignore) -> Timeline:
    """Return the order of a square maze's carving, in about so many steps."""
    builder = square_builder_for(spec)
    recorder = TimelineRecorder(builder.grid, moments)
    builder.replay(recorder.record, progress)
    return recorder.timeline()
