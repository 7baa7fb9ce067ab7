"""The directions that keys stand for, and how alike two directions are.

A direction is a complex number of length 1, with ``1j`` pointing down.
"""

from cmath import phase
from math import cos, sqrt, tau

from mazegen import Cell, Maze

UP, RIGHT, DOWN, LEFT = -1j, 1 + 0j, 1j, -1 + 0j
ARROWS = {"up": UP, "right": RIGHT, "down": DOWN, "left": LEFT}
WASD = {"w": UP, "d": RIGHT, "s": DOWN, "a": LEFT}
DIAGONALS = {"q": (UP + LEFT) / sqrt(2), "e": (UP + RIGHT) / sqrt(2),
             "z": (DOWN + LEFT) / sqrt(2), "c": (DOWN + RIGHT) / sqrt(2)}

LEAST_LIKENESS = 0.35
"""A key takes a passage that is up to about 70 degrees off its direction."""


def likeness(direction: complex, other: complex) -> float:
    """Return 1 for the same direction, 0 for a right angle, -1 for opposite.

    It is the cosine of the angle, rounded so that mirror images are equal.
    """
    return round(cos(phase(direction / other)), 3)


def quarter_turns(direction: complex) -> int:
    """Return a direction as 0 to 3 quarter turns clockwise from up."""
    return round(phase(direction / UP) / tau * 4) % 4


def ways_from(maze: Maze, cell: Cell) -> dict[Cell, complex]:
    """Return each cell that one step reaches, and that step's direction."""
    ways = {}
    for other in maze.neighbours(cell):
        offset = maze.geometry.centre(other) - maze.geometry.centre(cell)
        if maze.tunnels and abs(offset) > 1:  # It leaves by the other side.
            offset = -offset
        ways[other] = offset / abs(offset)
    return ways
