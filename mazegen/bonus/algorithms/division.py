"""Recursive division: long straight walls, and boxes inside boxes.

Divide a room in two with a wall, and leave one door in that wall. Then divide
both parts in the same way. A room that is only one cell wide or high becomes a
corridor.
"""

from mazegen.bonus.dice import Dice
from mazegen.grid import Grid, Passages


def carve(grid: Grid, dice: Dice) -> Passages:
    """Yield the doors and the corridors, room by room."""
    stride = grid.stride
    numbers = dice.numbers()
    rooms = [(grid.index(0, 0), grid.width, grid.height)]
    while rooms:
        corner, width, height = rooms.pop()
        if width == 1 or height == 1:
            step = stride if width == 1 else 1
            for cell in range(corner, corner + (width * height - 1) * step,
                              step):
                yield cell + (cell + step)
        elif next(numbers) % (width + height) < width:
            cut = 1 + next(numbers) % (width - 1)
            door = corner + cut + next(numbers) % height * stride
            yield door + (door - 1)
            rooms.append((corner + cut, width - cut, height))
            rooms.append((corner, cut, height))
        else:
            cut = 1 + next(numbers) % (height - 1)
            door = corner + cut * stride + next(numbers) % width
            yield door + (door - stride)
            rooms.append((corner + cut * stride, width, height - cut))
            rooms.append((corner, width, cut))
