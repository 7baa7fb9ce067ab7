"""A player's walk through a maze: its steps, its clock and its animation."""

from collections import deque
from collections.abc import Callable

from gfx.scene.first_person import Pose
from gfx.scene.layers import Line
from gfx.scene.palette import Tile
from gfx.scene.sight import Sight
from gfx.scene.tilemap import TileMap
from mazegen import Cell
from mazegen.walls import SIDES

# The animation speeds up when more than this many moves are waiting.
_CATCH_UP_MOVES = 3


class Walk:
    """Where the player is, and where the player has been.

    A step takes effect at once, so no key press is lost. The drawn position,
    ``pose``, then glides smoothly to catch up.

    Attributes:
        cell: The cell that the last step reached.
        heading: The direction faced, in quarter turns clockwise from north.
            It is not reduced modulo 4, so an animated turn goes the short way.
        pose: Where the player is drawn.
        steps: The number of steps taken.
        trail: The passages that the drawn player has been through.
        sight: The parts of the maze that the drawn player has seen.
    """

    def __init__(self, tilemap: TileMap, start: Cell,
                 clock: Callable[[], float]) -> None:
        """Put a player on a cell, facing an open side."""
        self._maze, self._clock = tilemap.maze, clock
        self.cell = start
        self.heading = next(filter(self._is_open, (1, 2, 3, 0)), 1)
        self.pose = Pose(*self.cell, self.heading)
        self.steps = 0
        self.trail = Line(tilemap, Tile.TRAIL, self.cell)
        self.sight = Sight(tilemap)
        self.sight.look_from(self.cell)
        self._started = self._last_step = 0.0
        self._moves: deque[tuple[Pose, str]] = deque()
        self._left, self._share = self.pose, 0.0

    @property
    def finished(self) -> bool:
        """Whether the player has reached the exit."""
        return self.cell == self._maze.exit

    @property
    def clock_runs(self) -> bool:
        """Whether the player has started and has not yet reached the exit."""
        return self.steps > 0 and not self.finished

    @property
    def seconds(self) -> float:
        """The time since the first step. It stops at the exit."""
        return (self._clock() if self.clock_runs
                else self._last_step) - self._started

    @property
    def moves_to_glide(self) -> int:
        """The number of steps and turns that are not yet fully animated."""
        return len(self._moves)

    def turn(self, quarters: int) -> None:
        """Turn on the spot by quarter turns; positive means clockwise."""
        if quarters:
            self.heading += quarters
            self._moves.append((Pose(*self.cell, self.heading), ""))

    def step(self, way: int, facing: bool = True) -> None:
        """Take a step, unless a wall is in the way or the walk is over.

        ``way`` is in quarter turns clockwise from north. If ``facing`` is
        true, the player also turns to face that way, even at a wall.
        """
        if facing:
            self.heading += self._turn_to(way)
        letter = SIDES[way % 4].letter
        if not self.finished and (cell := self._maze.step(self.cell, letter)):
            self._last_step = self._clock()
            self._started = self._started if self.steps else self._last_step
            self.cell, self.steps = cell, self.steps + 1
            self._moves.append((Pose(*cell, self.heading), letter))

    def run(self, turn_first: bool) -> bool:
        """Follow the corridor to a fork, a dead end or the exit.

        If ``turn_first`` is true, the player turns on the spot at each bend.
        Return False, without moving, if a wall is ahead and the player must
        choose between left and right.
        """
        start, ways = self.cell, self._ways_on() or [self.heading + 2]
        if self.heading not in ways and len(ways) > 1:
            return False
        ways = ways[:1]
        while len(ways) == 1 and self._is_open(ways[0]) and not self.finished:
            if turn_first:
                self.turn(self._turn_to(ways[0]))
            self.step(ways[0])
            # A corridor may be a ring with no fork.
            ways = self._ways_on() if self.cell != start else []
        return True

    def glide(self, moves: float) -> None:
        """Advance the animation by the time of ``moves`` steps or turns."""
        self._share += moves * max(1, len(self._moves) / _CATCH_UP_MOVES)
        while self._moves and self._share >= 1:
            self._share -= 1
            earlier, (self._left, letter) = self._left, self._moves.popleft()
            if abs(earlier.x - self._left.x) > 1:  # It was a tunnel.
                self.trail.jump(self._left.cell)
            else:
                self.trail.extend(letter)
            self.sight.look_from(self._left.cell)
        if self._moves and abs(self._moves[0][0].x - self._left.x) > 1:
            self.pose = self._left  # The player jumps through a tunnel.
        elif self._moves:
            pairs = zip(self._left, self._moves[0][0])
            self.pose = Pose(*(start + (end - start) * self._share
                               for start, end in pairs))
        else:
            self.pose = self._left = Pose(*self.cell, self.heading)
            self._share = 0

    def _is_open(self, way: int) -> bool:
        """Return whether a step can be taken in a direction."""
        return self._maze.step(self.cell, SIDES[way % 4].letter) is not None

    def _ways_on(self) -> list[int]:
        """List the open directions among ahead, left and right, in order."""
        return [self.heading + turn for turn in (0, -1, 1)
                if self._is_open(self.heading + turn)]

    def _turn_to(self, way: int) -> int:
        """Return the shortest turn to face ``way``, in quarter turns."""
        return (way - self.heading + 1) % 4 - 1
