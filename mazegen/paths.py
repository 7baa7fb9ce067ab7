"""Breadth-first search, over walls that agree and a border that is closed."""

import mmap
from collections.abc import Iterator, Sequence
from functools import lru_cache

from mazegen.planes import filled, zeros
from mazegen.progress import Progress, ignore
from mazegen.walls import CLOSED, SIDES

Marks = bytearray | mmap.mmap
"""One byte a cell."""

UNREACHABLE = -1
START = ord("*")
_CELLS_A_REPORT = 20_000


def bfs_layers(walls: bytes, width: int, start: int, reached: Marks,
               progress: Progress = ignore) -> Iterator[list[int]]:
    """Yield the cells at distance 0, 1, 2 and so on from a cell.

    Each is marked in ``reached`` with the letter of the step into it.

    Args:
        walls: One byte a cell.
        width: The cells in a row.
        start: The index of the cell to start from.
        reached: One byte a cell. Those that are not 0 are left out.
        progress: Is told the share done.
    """
    ways = ways_out(width)
    reached[start] = START
    layer = [start]
    done = next_report = 0
    while layer:
        yield layer
        done += len(layer)
        if done > next_report:
            progress(done / len(walls))
            next_report = done + _CELLS_A_REPORT
        inner, layer = layer, []
        for cell in inner:
            for step, letter in ways[walls[cell]]:
                neighbour = cell + step
                if not reached[neighbour]:
                    reached[neighbour] = letter
                    layer.append(neighbour)


def route_to(goal: int, width: int, reached: Marks) -> str:
    """Return the steps by which ``bfs_layers`` came to a cell.

    Args:
        goal: The index of the cell to reach.
        width: The cells in a row.
        reached: What ``bfs_layers`` marked.
    """
    steps = steps_by_letter(width)
    letters = bytearray()
    while (letter := reached[goal]) != START:
        letters.append(letter)
        goal -= steps[letter]
    return letters[::-1].decode()


def shortest_path(walls: bytes, width: int, start: int, goal: int,
                  progress: Progress = ignore) -> str | None:
    """Return the letters of a shortest path; None if there is none.

    Args:
        walls: One byte a cell.
        width: The cells in a row.
        start: The index of the cell to start from.
        goal: The index of the cell to reach.
        progress: Is told the share done.
    """
    # A search between near cells is likely to touch little of a large maze.
    # One that touches most is quicker with a bytearray.
    near = abs(start - goal) < len(walls) // 4
    reached = zeros(len(walls)) if near else bytearray(len(walls))
    for _ in bfs_layers(walls, width, start, reached, progress):
        if reached[goal]:
            return route_to(goal, width, reached)
    return None


def distances(walls: bytes, width: int, start: int,
              progress: Progress) -> Sequence[int]:
    """Return each cell's distance from one cell, or ``UNREACHABLE``.

    Args:
        walls: One byte a cell.
        width: The cells in a row.
        start: The index of the cell to start from.
        progress: Is told the share done.
    """
    result = filled("i", UNREACHABLE, len(walls))
    for distance, layer in enumerate(
            bfs_layers(walls, width, start, bytearray(len(walls)), progress)):
        for cell in layer:
            result[cell] = distance
    return result


def steps_by_letter(width: int) -> dict[int, int]:
    """Return the step in a maze's walls for the code of each of NESW.

    Args:
        width: The cells in a row.
    """
    return {ord(side.letter): side.step(width) for side in SIDES}


@lru_cache(maxsize=4)
def ways_out(width: int) -> list[list[tuple[int, int]]]:
    """Return the (step, letter) pairs that each set of wall bits allows.

    Args:
        width: The cells in a row.
    """
    return [[(side.step(width), ord(side.letter))
             for side in SIDES if not bits & side.wall]
            for bits in range(CLOSED + 1)]
