"""Two scripted players, which steer a chase with the keys of a person."""

from cmath import rect
from math import tau
from random import Random
from typing import Callable

from gfx.bonus.chase.chase_rules import Chase
from mazegen import Cell

Player = Callable[[Chase, Random], complex]
ARROWS = -1j, 1 + 0j, 1j, -1 + 0j
EIGHT_KEYS = *ARROWS, *(rect(1, tau * eighth / 8) for eighth in (1, 3, 5, 7))


def at_random(chase: Chase, random: Random) -> complex:
    return random.choice(ARROWS if chase.maze.tiling == "square"
                         else EIGHT_KEYS)


def key_for(chase: Chase, cell: Cell, other: Cell) -> complex:
    """The key that leads from a cell to a neighbour most clearly."""
    def way(to: Cell) -> complex:
        offset = complex(*maze.centre(to)) - complex(*maze.centre(cell))
        is_tunnel = maze.tunnels and abs(offset) > 1
        return (-offset if is_tunnel else offset) / abs(offset)

    def lead(key: complex) -> float:
        rivals = [(way(to) / key).real for to in maze.neighbours(cell)
                  if to != other]
        return min(0.1, (way(other) / key).real - max([0.35, *rivals]))

    maze = chase.maze
    return max(EIGHT_KEYS, key=lambda key: (lead(key),
                                            (way(other) / key).real))


def sensibly(chase: Chase, random: Random) -> complex:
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
    found = {start: (0, start)}
    for cell in (cells := [start]):
        steps, first = found[cell]
        if steps and cell in chase.pellets and danger.get(cell, 9) > 2:
            break
        for beyond in maze.neighbours(cell):
            if (beyond not in found and beyond not in maze.house
                    and danger.get(beyond, 999) > min(steps + 1, 4)):
                found[beyond] = steps + 1, first if steps else beyond
                cells.append(beyond)
    if first == start:
        first = max(maze.neighbours(start),
                    key=lambda cell: danger.get(cell, 9))
    return key_for(chase, start, first)


def clears(chase: Chase, player: Player, seed: int) -> bool:
    """Play until the board is cleared, or lost, or ten minutes have passed."""
    random = Random(seed)
    for _ in range(36_000):
        runner = chase.player
        if not runner.ahead or runner.along >= runner.length - 80:
            key = player(chase, random)
            if runner.ahead and (key / runner.heading).real < -0.85:
                chase.tick()  # Eat the pellet ahead before turning round.
            chase.steer(key)
        chase.tick()
        if chase.cleared or not chase.lives:
            break
    return chase.cleared
