"""A player's walk through a maze: its steps, its clock and its animation."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gfx.bonus.explore.directions import quarter_turns
from gfx.bonus.first_person.corridor_view import Pose
from gfx.bonus.play.sight import Sight
from gfx.bonus.scene.layers import Line
from gfx.bonus.scene.palette import Tile
from gfx.bonus.scene.scene import Chart, Mark, Trace
from gfx.bonus.scene.square_chart import SquareChart
from mazegen import Cell
from mazegen.bonus.mud.costs import MUD_COST
from mazegen.walls import SIDES

# The animation speeds up when more than this many moves are waiting.
_CATCH_UP_MOVES = 3


class Move(NamedTuple):
    """A step or a turn that waits for its animation. A turn has no letter."""

    pose: Pose
    cell: Cell
    letter: str
    is_in_mud: bool = False


class Walk:
    """Where the player is, and where the player has been.

    A step takes effect at once, so no key press is lost. The drawn position,
    ``pose``, then glides smoothly to catch up. Only a step into mud is never
    hurried, and the clock runs on until the player has waded through it.

    Attributes:
        cell: The cell that the last step reached.
        pose: Where the player is drawn.
        steps: The number of steps taken.
        cost: What those steps have cost.
        trail: The passages that the drawn player has been through.
        sight: The parts of the maze that the drawn player has seen.
    """

    def __init__(self, chart: Chart, start: Cell,
                 clock: Callable[[], float]) -> None:
        """Put a player on a cell."""
        self._chart, self._maze, self._clock = chart, chart.maze, clock
        self.cell = start
        self.pose = Pose(*chart.place_of(start), 0)
        self.steps = self.cost = 0
        self.trail: Trace = chart.line(Tile.TRAIL, start)
        self.sight = Sight(chart)
        self.sight.look_from(start)
        self._started = self._last_step = 0.0
        self._moves: deque[Move] = deque()
        self._left, self._share = self.pose, 0.0

    @property
    def finished(self) -> bool:
        """Whether the player has reached the exit."""
        return self.cell == self._maze.exit

    @property
    def clock_runs(self) -> bool:
        """Whether the player is on the way, or still wading to the exit."""
        if self.finished:
            return any(move.is_in_mud for move in self._moves)
        return self.steps > 0

    @property
    def seconds(self) -> float:
        """The time since the first step. It stops at the exit."""
        return (self._clock() if self.clock_runs
                else self._last_step) - self._started

    @property
    def moves_to_glide(self) -> int:
        """The number of steps and turns that are not yet fully animated."""
        return len(self._moves)

    def steer(self, direction: complex) -> None:
        """Obey the key for a direction."""
        raise NotImplementedError

    def step_to(self, cell: Cell) -> None:
        """Step to a cell that an open passage leads to."""
        raise NotImplementedError

    def run(self, turn_first: bool) -> bool:
        """Follow the corridor to a fork, a dead end or the exit.

        If ``turn_first`` is true, the player turns on the spot at each bend.
        Return False, without moving, if the player must choose a way first.
        """
        raise NotImplementedError

    def turn(self, turns: int) -> None:
        """Turn on the spot; positive means clockwise."""
        raise NotImplementedError

    def marks(self) -> list[Mark]:
        """Return what shows the player from above."""
        return [Mark(self.pose.place, Tile.PLAYER)]

    def glide(self, moves: float) -> None:
        """Advance the animation by the time of ``moves`` steps or turns."""
        dry_time = 1 / max(1, len(self._moves) / _CATCH_UP_MOVES)
        while self._moves:
            time = MUD_COST if self._moves[0].is_in_mud else dry_time
            self._share += moves / time
            if self._share < 1:
                break
            moves, self._share = (self._share - 1) * time, 0
            self._arrive(self._moves.popleft())
        if self._moves:
            self.pose = self._between(self._left, self._moves[0].pose)
        else:
            self.pose, self._share = self._left, 0

    def _take_step(self, cell: Cell, letter: str, heading: int = 0) -> None:
        """Count a step to a cell, and queue its animation."""
        self._last_step = self._clock()
        self._started = self._started if self.steps else self._last_step
        cost = self._maze.cost([self.cell, cell])
        self.cell = cell
        self.steps += 1
        self.cost += cost
        pose = Pose(*self._chart.place_of(cell), heading)
        self._moves.append(Move(pose, cell, letter, cost == MUD_COST))

    def _arrive(self, move: Move) -> None:
        """End the animation of a move."""
        self._draw_trail(move)
        self.sight.look_from(move.cell)
        self._left = move.pose
        if move.is_in_mud:
            self._last_step = self._clock()

    def _draw_trail(self, move: Move) -> None:
        """Draw the trail of a move whose animation has ended."""
        self.trail.extend(move.letter)

    def _between(self, start: Pose, end: Pose) -> Pose:
        """Return the pose during a move."""
        return Pose(*(first + (last - first) * self._share
                      for first, last in zip(start, end)))


class SquareWalk(Walk):
    """A walk among squares. ``Walk`` explains the methods.

    Attributes:
        heading: The direction faced, in quarter turns clockwise from north.
            It is not reduced modulo 4, so an animated turn goes the short way.
    """

    trail: Line

    def __init__(self, chart: SquareChart, start: Cell,
                 clock: Callable[[], float]) -> None:
        """Put a player on a cell, facing an open side."""
        super().__init__(chart, start, clock)
        self.heading = next(filter(self._is_open, (1, 2, 3, 0)), 1)
        self.pose = self._left = Pose(*self.cell, self.heading)

    def turn(self, turns: int) -> None:
        """Turn on the spot by quarter turns; positive means clockwise."""
        if turns:
            self.heading += turns
            pose = Pose(*self.cell, self.heading)
            self._moves.append(Move(pose, self.cell, ""))

    def steer(self, direction: complex) -> None:
        """Obey an arrow key."""
        self.step(quarter_turns(direction))

    def step(self, way: int, facing: bool = True) -> None:
        """Take a step, unless a wall is in the way or the walk is over.

        ``way`` is in quarter turns clockwise from north. If ``facing`` is
        true, the player also turns to face that way, even at a wall.
        """
        if facing:
            self.heading += self._turn_to(way)
        letter = SIDES[way % 4].letter
        if not self.finished and (cell := self._maze.step(self.cell, letter)):
            self._take_step(cell, letter, self.heading)

    def step_to(self, cell: Cell) -> None:
        """Step to a cell that an open passage leads to."""
        self.step([self._maze.step(self.cell, side.letter)
                   for side in SIDES].index(cell))

    def run(self, turn_first: bool) -> bool:
        """Run on, unless a wall is ahead and both left and right are open."""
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
        """Advance the animation. At rest, face the way of the last key."""
        super().glide(moves)
        if not self._moves:
            self.pose = self._left = Pose(*self.cell, self.heading)

    def _draw_trail(self, move: Move) -> None:
        """Draw the trail, but not through a tunnel."""
        if abs(move.pose.x - self._left.x) > 1:
            self.trail.jump(move.cell)
        else:
            self.trail.extend(move.letter)

    def _between(self, start: Pose, end: Pose) -> Pose:
        """Return the pose during a move. The player jumps through a tunnel."""
        is_tunnel = abs(end.x - start.x) > 1
        return start if is_tunnel else super()._between(start, end)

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
