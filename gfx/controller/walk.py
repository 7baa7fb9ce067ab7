"""One walk through a maze: its steps, its clock, and the glide between."""

from collections import deque
from collections.abc import Callable

from gfx.scene.board import Board
from gfx.scene.first_person import Pose
from gfx.scene.layers import Line
from gfx.scene.palette import Tile
from gfx.scene.sight import Sight
from mazegen import SIDES, Cell

# However far behind the glide is, it makes up most of that in so many moves.
_CATCH_UP_MOVES = 3


class Walk:
    """Where the player is, and has been.

    A step counts at once, so no key is lost. The pose glides after it.

    Attributes:
        cell: Where the last step went.
        heading: Quarter turns clockwise from north; never wrapped, so that a
            glide turns the short way.
        pose: Where the player is drawn.
        steps: How many have been taken.
        trail: The passages that the pose has been through.
        sight: What it has had in sight.
    """

    def __init__(self, board: Board, start: Cell,
                 clock: Callable[[], float]) -> None:
        """Put a player on a cell, facing an open side."""
        self._maze, self._clock = board.maze, clock
        self.cell = start
        self.heading = next(filter(self._is_open, (1, 2, 3, 0)), 1)
        self.pose = Pose(*self.cell, self.heading)
        self.steps = 0
        self.trail = Line(board, Tile.TRAIL, self.cell)
        self.sight = Sight(board)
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
        """Whether the first step has been taken, and the last has not."""
        return self.steps > 0 and not self.finished

    @property
    def seconds(self) -> float:
        """The time since the first step, up to the last."""
        return (self._clock() if self.clock_runs
                else self._last_step) - self._started

    @property
    def moves_to_glide(self) -> int:
        """How many steps and turns the pose is behind."""
        return len(self._moves)

    def turn(self, quarters: int) -> None:
        """Turn on the spot.

        Args:
            quarters: Clockwise; below 0, the other way.
        """
        if quarters:
            self.heading += quarters
            self._moves.append((Pose(*self.cell, self.heading), ""))

    def step(self, way: int, facing: bool = True) -> None:
        """Take a step, unless a wall is in the way or the walk is over.

        Args:
            way: Its direction, in quarter turns clockwise from north.
            facing: Whether the player comes to face that way, even at a wall.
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
        """Go on along the corridor, to a fork, a dead end or the exit.

        Args:
            turn_first: Whether to turn on the spot at each bend.

        Returns:
            False if a wall is ahead, and there is a choice to be made.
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
        """Bring the pose nearer to the player.

        Args:
            moves: How many steps or turns there has been time for.
        """
        self._share += moves * max(1, len(self._moves) / _CATCH_UP_MOVES)
        while self._moves and self._share >= 1:
            self._share -= 1
            self._left, letter = self._moves.popleft()
            self.trail.extend(letter)
            self.sight.look_from(self._left.cell)
        if self._moves:
            pairs = zip(self._left, self._moves[0][0])
            self.pose = Pose(*(start + (end - start) * self._share
                               for start, end in pairs))
        else:
            self.pose = self._left = Pose(*self.cell, self.heading)
            self._share = 0

    def _is_open(self, way: int) -> bool:
        """Tell whether a step can be taken in a direction."""
        return self._maze.step(self.cell, SIDES[way % 4].letter) is not None

    def _ways_on(self) -> list[int]:
        """List the open directions but the one behind, ahead first."""
        return [self.heading + turn for turn in (0, -1, 1)
                if self._is_open(self.heading + turn)]

    def _turn_to(self, way: int) -> int:
        """Return the least turn that faces a direction."""
        return (way - self.heading + 1) % 4 - 1
