"""The rules of the chase. They know no pixels and no clock, only ticks.

A direction is a complex number, so the same rules serve every tiling.
"""

from dataclasses import dataclass
from itertools import islice
from math import dist
from random import Random

from gfx.bonus.explore.directions import (
    LEAST_LIKENESS, LEFT, UP, likeness, ways_from,
)
from gfx.bonus.tilings.outline import extent_of
from mazegen import Cell, Maze

TICKS_A_SECOND = 60
PASSAGE = 1000
"""The length of a passage. Speeds are in these units for each tick."""

LIVES = 3
PLAYER_SPEED = 80
_GHOST_SPEED, _FASTER_A_LEVEL, _FLEEING_SPEED = 60, 4, 40
# This is far more than any speed, so two figures cannot pass unnoticed.
_TOUCHING = 450
_FRIGHT_TICKS = 8 * TICKS_A_SECOND
_TICKS_AT_HOME = 3 * TICKS_A_SECOND
# In each round, the ghosts first scatter to the corners, and then hunt.
_ROUND_TICKS, _SCATTER_TICKS = 25 * TICKS_A_SECOND, 6 * TICKS_A_SECOND
_SCENT_CELLS = 150
# A key has been obeyed once the player goes at least this nearly its way.
_OBEYED = 0.9
_PELLET_POINTS, _POWER_POINTS, _GHOST_POINTS = 10, 50, 200
_HUNTER, _AMBUSHER, _WANDERER, _SHY = range(4)


@dataclass
class Runner:
    """The player or a ghost, on the way from one cell to the next.

    Attributes:
        cell: The last cell that it stood on.
        ahead: The cell that it is going to; None while it stands still.
        heading: Its direction.
        along: How far it has come, from 0 up to ``length``.
        length: The length of its passage. One under a bridge is twice as long.
        waiting: The ticks until a ghost leaves its home.
        frightened: Whether a ghost is fleeing, and can be eaten.
    """

    cell: Cell
    ahead: Cell | None = None
    heading: complex = UP
    along: int = 0
    length: int = PASSAGE
    waiting: int = 0
    frightened: bool = False

    def turn_round(self) -> None:
        """Go back the way that it came."""
        if self.ahead:
            self.cell, self.ahead = self.ahead, self.cell
            self.heading = -self.heading
            self.along = self.length - self.along

    def touches(self, other: "Runner") -> bool:
        """Tell whether two runners are close, by the corridors."""
        mine, theirs = (
            {each.ahead: each.length - each.along, each.cell: each.along}
            for each in (self, other))
        shared = mine.keys() & theirs.keys() - {None}
        if len(shared) == 2:  # They are in the same passage.
            return abs(mine[self.cell] - theirs[self.cell]) < _TOUCHING
        return any(mine[cell] + theirs[cell] < _TOUCHING for cell in shared)


class Chase:
    """One board of the chase.

    Attributes:
        player: The player.
        ghosts: The hunter, the ambusher, the wanderer and the shy one, or as
            many of them as the board has room for.
        pellets: The cells that still have a pellet.
        power_pellets: Those of them whose pellet frightens the ghosts.
        fright: The ticks until the ghosts stop fleeing.
        running: False until the first key, also after each lost life.
    """

    def __init__(self, maze: Maze, level: int = 1, lives: int = LIVES,
                 score: int = 0) -> None:
        """Put a pellet in each cell that the player can reach."""
        self.maze, self.level = maze, level
        self.lives, self.score, self.fright = lives, score, 0
        self._random = Random(f"{maze.seed} {level}")
        reach = maze.distances(maze.entry or maze.cells()[0])
        self.pellets = {maze.cell_at(index) for index, steps
                        in enumerate(reach) if steps >= 0} - maze.house
        tiling = maze.geometry
        far = extent_of(tiling)
        corners = [tiling.nearest(point, tiling.middle())
                   for point in (far.real, 0, far, far.imag * 1j)]
        centre, *self._corners = map(self._pellet_near,
                                     [tiling.middle(), *corners])
        self._start = maze.spawn if maze.spawn in self.pellets else centre
        self.pellets.discard(self._start)
        self.power_pellets = set(self._corners) & self.pellets
        door = (maze.width - 1) / 2, maze.height // 2 - 0.6
        homes = sorted(maze.house, key=lambda cell: (dist(cell, door), cell))
        if not homes:
            homes = [cell for cell in self._corners if cell != self._start]
        self._homes = homes[:min(4, 1 + len(self.pellets) // 40)]
        self._place_runners()

    @property
    def cleared(self) -> bool:
        """Whether every pellet has been eaten."""
        return not self.pellets

    def steer(self, direction: complex) -> None:
        """Have the player go in a direction at the next chance."""
        player = self.player
        self._wish, self._is_obeyed = direction, False
        self.running = self.lives > 0 and not self.cleared
        if player.ahead:
            onward = self._ways_on(player.ahead, player.heading).values()
            best = max([LEAST_LIKENESS,
                        *(likeness(way, direction) for way in onward)])
            if likeness(-player.heading, direction) > best:
                player.turn_round()
                self._is_obeyed = likeness(player.heading, direction) > _OBEYED

    def tick(self) -> None:
        """Move everybody on by one tick."""
        if not self.running:
            return
        self._ticks += 1
        self.fright = max(0, self.fright - 1)
        self._move_player()
        speed = min(_GHOST_SPEED + _FASTER_A_LEVEL * (self.level - 1),
                    PLAYER_SPEED - 2)
        for number, ghost in enumerate(self.ghosts):
            ghost.frightened &= self.fright > 0
            if ghost.waiting:
                ghost.waiting -= 1
                continue
            ghost.along += _FLEEING_SPEED if ghost.frightened else speed
            if not ghost.ahead or ghost.along >= ghost.length:
                self._head(ghost, self._choice(number, _arrive(ghost)))
            if self.running and ghost.touches(self.player):
                self._meet(number)

    def _place_runners(self) -> None:
        """Put everybody where they start, and wait for a key."""
        self.player = Runner(self._start, heading=LEFT)
        self.ghosts = [Runner(home, waiting=number * _TICKS_AT_HOME)
                       for number, home in enumerate(self._homes)]
        self._ticks = self.fright = self._ghosts_eaten = 0
        self._wish, self._is_obeyed, self.running = LEFT, False, False
        self._scent: dict[Cell, int] = {}

    def _move_player(self) -> None:
        """Move the player, who eats and may turn at each cell."""
        player = self.player
        player.along += PLAYER_SPEED
        if player.ahead and player.along < player.length:
            return
        was_standing = player.ahead is None
        cell = _arrive(player)
        self._head(player, self._next_cell(cell, was_standing))
        if cell in self.power_pellets:
            self.power_pellets.remove(cell)
            self.score += _POWER_POINTS - _PELLET_POINTS
            self.fright, self._ghosts_eaten = _FRIGHT_TICKS, 0
            for ghost in self.ghosts:
                ghost.frightened = True
                if not self.maze.house & {ghost.cell, ghost.ahead}:
                    ghost.turn_round()
        if cell in self.pellets:
            self.pellets.remove(cell)
            self.score += _PELLET_POINTS
            self.running = not self.cleared

    def _next_cell(self, cell: Cell, may_turn_round: bool) -> Cell | None:
        """Return where the player goes: as the key says, or else straight."""
        heading, wish = self.player.heading, self._wish
        ways = self._ways_on(cell, heading)
        if may_turn_round:
            ways = self._ways(cell)
        if not self._is_obeyed and (wished := _most_like(ways, wish, heading)):
            self._is_obeyed = likeness(ways[wished], wish) > _OBEYED
            return wished
        return _most_like(ways, heading, wish)

    def _meet(self, number: int) -> None:
        """Let the player eat a frightened ghost, or else lose a life."""
        if self.ghosts[number].frightened:
            self.score += _GHOST_POINTS * 2 ** self._ghosts_eaten
            self._ghosts_eaten += 1
            self.ghosts[number] = Runner(self._homes[number],
                                         waiting=_TICKS_AT_HOME)
        else:
            self.lives, self.running = self.lives - 1, False
            if self.lives:
                self._place_runners()

    def _choice(self, number: int, cell: Cell) -> Cell | None:
        """Return the neighbour that a ghost goes to from a cell."""
        ghost, player = self.ghosts[number], self.player
        if cell in self.maze.house:
            return next(iter(self.maze.route(cell, self._start)[1:]), None)
        # A ghost turns round only in a dead end.
        ways = list(self._ways_on(cell, ghost.heading) or self._ways(cell))
        if len(ways) < 2:
            return ways[0] if ways else None
        scent, centre = self._scent_of_player(), self.maze.geometry.centre
        steps = scent.get(cell, _SCENT_CELLS)

        def from_player(other: Cell) -> tuple[int, float]:
            return (scent.get(other, _SCENT_CELLS),
                    abs(centre(other) - centre(player.cell)))

        if ghost.frightened:
            return max(ways, key=from_player)
        if (self._ticks % _ROUND_TICKS < _SCATTER_TICKS
                or number == _SHY and steps < 6):
            target = centre(self._corners[number])
        elif number == _AMBUSHER and steps > 3:
            target = centre(player.cell) + 4 * player.heading
        elif number == _WANDERER and steps > 5:
            return ways[int(self._random.random() * len(ways))]
        else:
            return min(ways, key=from_player)
        return min(ways, key=lambda other: abs(centre(other) - target))

    def _pellet_near(self, cell: Cell) -> Cell:
        """Return the cell with a pellet that is nearest to a cell."""
        if cell in self.pellets:
            return cell
        centre = self.maze.geometry.centre
        return min(self.pellets, key=lambda other: (
            abs(centre(other) - centre(cell)), other))

    def _scent_of_player(self) -> dict[Cell, int]:
        """Return the steps from the player to each cell nearby."""
        if self._scent.get(self.player.cell) != 0:
            self._scent, cells = {self.player.cell: 0}, [self.player.cell]
            for cell in islice(cells, _SCENT_CELLS):
                for other in self.maze.neighbours(cell):
                    if other not in self._scent:
                        self._scent[other] = self._scent[cell] + 1
                        cells.append(other)
        return self._scent

    def _ways(self, cell: Cell) -> dict[Cell, complex]:
        """Return each neighbour and its direction. Nobody enters the house."""
        house = self.maze.house
        return {other: way for other, way in ways_from(self.maze, cell).items()
                if other not in house or cell in house}

    def _ways_on(self, cell: Cell, heading: complex) -> dict[Cell, complex]:
        """Return a cell's ways, but for the one that a runner arrives by."""
        return {other: way for other, way in self._ways(cell).items()
                if likeness(way, heading) > -1}

    def _head(self, runner: Runner, ahead: Cell | None) -> None:
        """Send a runner from its cell to a neighbour, or stop it there."""
        runner.ahead, runner.length = ahead, PASSAGE
        if ahead is None:
            runner.along = 0
            return
        runner.heading = ways_from(self.maze, runner.cell)[ahead]
        if self.maze.geometry.bridge_between(runner.cell, ahead):
            runner.length = 2 * PASSAGE


def _most_like(ways: dict[Cell, complex], direction: complex,
               otherwise: complex) -> Cell | None:
    """Return the way that is most nearly in a direction, if any is near it.

    Of two that are as near, take the one that is more like ``otherwise``.
    """
    near = [cell for cell, way in ways.items()
            if likeness(way, direction) > LEAST_LIKENESS]
    return max(near, default=None, key=lambda cell: (
        likeness(ways[cell], direction), likeness(ways[cell], otherwise)))


def _arrive(runner: Runner) -> Cell:
    """Put a runner on the cell that it was going to, and return that cell."""
    runner.along = runner.along - runner.length if runner.ahead else 0
    runner.cell = runner.ahead or runner.cell
    return runner.cell
