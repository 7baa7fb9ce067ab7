"""The rules of the chase. They know no pixels and no clock, only ticks.

They use nothing of ``mazegen`` but what its manual describes.
"""

from dataclasses import dataclass
from itertools import islice
from math import dist
from random import Random

from mazegen import Cell, Maze

TICKS_A_SECOND = 60
PASSAGE = 1000
"""The length of a passage. Speeds are in these units for each tick."""

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
OPPOSITE = dict(zip("NESW", "SWNE"))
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
_PELLET_POINTS, _POWER_POINTS, _GHOST_POINTS = 10, 50, 200
_HUNTER, _AMBUSHER, _WANDERER, _SHY = range(4)


@dataclass
class Runner:
    """The player or a ghost, on the way from one cell to the next.

    Attributes:
        cell: The last cell that it stood on.
        ahead: The cell that it is going to; None while it stands still.
        heading: The letter of its direction.
        along: How far it has come, from 0 up to ``PASSAGE``.
        waiting: The ticks until a ghost leaves its home.
        frightened: Whether a ghost is fleeing, and can be eaten.
    """

    cell: Cell
    ahead: Cell | None = None
    heading: str = "N"
    along: int = 0
    waiting: int = 0
    frightened: bool = False

    def turn_round(self) -> None:
        """Go back the way that it came."""
        if self.ahead:
            self.cell, self.ahead = self.ahead, self.cell
            self.heading = OPPOSITE[self.heading]
            self.along = PASSAGE - self.along

    def touches(self, other: "Runner") -> bool:
        """Tell whether two runners are close, by the corridors."""
        mine, theirs = (
            {each.ahead: PASSAGE - each.along, each.cell: each.along}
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
        right, bottom = maze.width - 1, maze.height - 1
        centre, *self._corners = (
            spot if spot in self.pellets else
            min(self.pellets, key=lambda cell: (dist(cell, spot), cell))
            for spot in ((maze.width // 2, maze.height // 2), (right, 0),
                         (0, 0), (right, bottom), (0, bottom)))
        self._start = maze.spawn if maze.spawn in self.pellets else centre
        self.pellets.discard(self._start)
        self.power_pellets = set(self._corners) & self.pellets
        homes = sorted(maze.house, key=lambda cell: (
            dist(cell, (right / 2, maze.height // 2 - 0.6)), cell)) or [
                corner for corner in self._corners if corner != self._start]
        self._homes = homes[:min(4, 1 + len(self.pellets) // 40)]
        self._place_runners()

    @property
    def cleared(self) -> bool:
        """Whether every pellet has been eaten."""
        return not self.pellets

    def steer(self, heading: str) -> None:
        """Have the player go N, E, S or W at the next chance."""
        self._wish = heading
        self.running = self.lives > 0 and not self.cleared
        if heading == OPPOSITE[self.player.heading]:
            self.player.turn_round()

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
            if not ghost.ahead or ghost.along >= PASSAGE:
                self._head(ghost, self._choice(number, _arrive(ghost)))
            if self.running and ghost.touches(self.player):
                self._meet(number)

    def _place_runners(self) -> None:
        """Put everybody where they start, and wait for a key."""
        self.player = Runner(self._start, heading="W")
        self.ghosts = [Runner(home, waiting=number * _TICKS_AT_HOME)
                       for number, home in enumerate(self._homes)]
        self._ticks = self.fright = self._ghosts_eaten = 0
        self._wish, self.running = "W", False
        self._scent: dict[Cell, int] = {}

    def _move_player(self) -> None:
        """Move the player, who eats and may turn at each cell."""
        player = self.player
        player.along += PLAYER_SPEED
        if player.ahead and player.along < PASSAGE:
            return
        cell = _arrive(player)
        self._head(player, next((
            heading for heading in (self._wish, player.heading)
            if heading in self._ways(cell)), None))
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

    def _choice(self, number: int, cell: Cell) -> str | None:
        """Return the way that a ghost takes from a cell."""
        ghost, player = self.ghosts[number], self.player
        ways = self._ways(cell)
        if cell in self.maze.house:
            out = self.maze.route(cell, self._start)[1:2]
            return next((way for way in ways if [ways[way]] == out), None)
        if len(ways) > 1:  # A ghost turns round only in a dead end.
            ways.pop(OPPOSITE[ghost.heading], None)
        scent = self._scent_of_player()
        steps = scent.get(cell, _SCENT_CELLS)

        def from_player(way: str) -> tuple[int, float]:
            return (scent.get(ways[way], _SCENT_CELLS),
                    dist(ways[way], player.cell))

        if len(ways) < 2:
            return next(iter(ways), None)
        if ghost.frightened:
            return max(ways, key=from_player)
        if (self._ticks % _ROUND_TICKS < _SCATTER_TICKS
                or number == _SHY and steps < 6):
            target = self._corners[number]
        elif number == _AMBUSHER and steps > 3:
            dx, dy = STEPS[player.heading]
            target = player.cell[0] + 4 * dx, player.cell[1] + 4 * dy
        elif number == _WANDERER and steps > 5:
            return list(ways)[int(self._random.random() * len(ways))]
        else:
            return min(ways, key=from_player)
        return min(ways, key=lambda way: dist(ways[way], target))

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

    def _ways(self, cell: Cell) -> dict[str, Cell]:
        """Return the cell beyond each open side. Nobody enters the house."""
        house = self.maze.house
        return {way: beyond for way in STEPS
                if (beyond := self.maze.step(cell, way))
                and (beyond not in house or cell in house)}

    def _head(self, runner: Runner, way: str | None) -> None:
        """Send a runner from its cell in some direction, or stop it there."""
        runner.ahead = self.maze.step(runner.cell, way) if way else None
        runner.heading = way or runner.heading
        runner.along = runner.along if way else 0


def _arrive(runner: Runner) -> Cell:
    """Put a runner on the cell that it was going to, and return that cell."""
    runner.along = runner.along - PASSAGE if runner.ahead else 0
    runner.cell = runner.ahead or runner.cell
    return runner.cell
