"""Where an arcade board has its ghost house, its spawn and its tunnels."""

from mazegen.walls import Cell

SMALLEST, LARGEST = (9, 7), (200, 200)
"""The sizes that an arcade board may have."""

MOST_TUNNELS = 3


def house_of(width: int, height: int) -> list[Cell]:
    """Return the cells of the house, row after row."""
    left = (width - 3) // 2
    return [(x, y) for y in (height // 2 - 1, height // 2)
            for x in range(left, width - left)]


def spawn_of(width: int, height: int) -> Cell:
    """Return the cell below the house, where the player starts."""
    return width // 2, height // 2 + 1


def tunnel_rows(count: int, height: int) -> tuple[int, ...]:
    """Return the rows of some tunnels, which are evenly spread."""
    return tuple(height * number // (count + 1)
                 for number in range(1, count + 1))
