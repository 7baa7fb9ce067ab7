"""The corners inside rooms, where no post stands."""

from collections.abc import Iterable

from mazegen.walls import EAST, NORTH, SOUTH, WEST, Cell

Room = tuple[int, int, int, int]
"""The ``x`` and ``y`` of a room's top left cell, its width and its height."""


def posts_in(rooms: Iterable[Room]) -> list[Cell]:
    """Return each cell whose top left corner lies inside one of some rooms."""
    return [(x + across, y + down) for x, y, width, height in rooms
            for down in range(1, height) for across in range(1, width)]


def open_corners(rooms: Iterable[Room], walls: bytes,
                 width: int) -> list[Cell]:
    """Return those corners inside some rooms that no wall touches.

    Each is given as the cell that has it at its top left.
    """
    return [(x, y) for x, y in posts_in(rooms)
            if not (walls[y * width + x] & (NORTH | WEST)
                    or walls[(y - 1) * width + x - 1] & (SOUTH | EAST))]
