"""Two scripted players, which steer a chase as a person would."""

from random import Random
from typing import Callable

from gfx.bonus.chase.chase_rules import PASSAGE, Chase

Player = Callable[[Chase, Random], str]


def at_random(chase: Chase, random: Random) -> str:
    return random.choice("NESW")


def sensibly(chase: Chase, random: Random) -> str:
    """Go to the nearest pellet that it can reach before any ghost can."""
    maze, player = chase.maze, chase.player
    danger = {cell: 0 for ghost in chase.ghosts
              if not (ghost.frightened and chase.fright > 60)
              for cell in (ghost.cell, ghost.ahead) if cell}
    for cell in (cells := list(danger)):
        for other in maze.neighbours(cell):
            if other not in danger and danger[cell] < 6:
                danger[other] = danger[cell] + 1
                cells.append(other)
    start = player.ahead or player.cell
    found = {start: (0, "")}
    for cell in (cells := [start]):
        steps, first = found[cell]
        if first and cell in chase.pellets and danger.get(cell, 9) > 2:
            return first
        for way in "NESW":
            beyond = maze.step(cell, way)
            if (beyond and beyond not in found and beyond not in maze.house
                    and danger.get(beyond, 999) > min(steps + 1, 4)):
                found[beyond] = steps + 1, first or way
                cells.append(beyond)
    return found[cells[-1]][1] or max("NESW", key=lambda way: danger.get(
        maze.step(start, way) or start, 9))


def clears(chase: Chase, player: Player, seed: int) -> bool:
    """Play until the board is cleared, or lost, or ten minutes have passed."""
    random = Random(seed)
    for _ in range(36_000):
        runner = chase.player
        if not runner.ahead or runner.along >= PASSAGE - 80:
            way = player(chase, random)
            if runner.ahead and chase.maze.step(runner.ahead, way) == (
                    runner.cell):
                chase.tick()  # Eat the pellet ahead before turning round.
            chase.steer(way)
        chase.tick()
        if chase.cleared or not chase.lives:
            break
    return chase.cleared
