"""Breadth-first search through a maze.

Neighbouring cells must agree on the wall between them, and the border must be
closed. A cell is given by its index in ``walls``.
"""

import mmap
from array import array
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache

from mazegen import engine
from mazegen.planes import filled, zeros
from mazegen.progress import Progress, ignore
from mazegen.walls import SIDES, TUNNEL_EAST, TUNNEL_WEST

Marks = bytearray | mmap.mmap
"""One byte per cell, in which a search marks the cells that it has reached."""

UNREACHABLE = -1
START = ord("*")
_CELLS_A_REPORT = 20_000


def bfs_layers(walls: bytes, width: int, starts: list[int], reached: Marks,
               progress: Progress = ignore) -> Iterator[list[int]]:
    """Yield the list of cells at distance 0, 1, 2 and so on from ``starts``.

    Each cell is marked in ``reached`` with the letter of the step that led to
    it. The search does not enter a cell whose mark is already non-zero.
    """
    ways = ways_out(width)
    layer = starts
    for cell in starts:
        reached[cell] = START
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


def flood(walls: bytes, width: int, starts: list[int], reached: bytearray,
          steps: int = -1) -> list[int]:
    """Mark the cells within some steps, as ``bfs_layers`` does; -1 for all.

    Returns:
        The cells that are exactly that many steps away.
    """
    if engine.compiled:
        return list(array("i", engine.kernel.flood(walls, width, starts,
                                                   reached, steps, ignore)))
    for distance, layer in enumerate(bfs_layers(walls, width, starts,
                                                reached)):
        if distance == steps:
            return layer
    return []


def route_to(goal: int, width: int, reached: Marks) -> str:
    """Return the letters of the path that ``bfs_layers`` took to ``goal``."""
    steps = steps_by_letter(width)
    letters = bytearray()
    while (letter := reached[goal]) != START:
        letters.append(letter)
        goal -= steps[letter]
    return letters[::-1].decode()


def shortest_path(walls: bytes, width: int, start: int, goal: int,
                  progress: Progress = ignore,
                  avoid: Iterable[int] = ()) -> str | None:
    """Return the letters of a shortest path, or None if there is no path."""
    avoid = list(avoid)
    if engine.compiled:
        return engine.kernel.shortest_path(walls, width, [start], goal, avoid,
                                           progress)
    # A search between nearby cells usually visits little of a large maze, and
    # zeros() costs nothing for the rest. A bytearray is quicker if the search
    # visits most of the cells.
    near = abs(start - goal) < len(walls) // 4
    reached = zeros(len(walls)) if near else bytearray(len(walls))
    for index in avoid:
        if index == goal != start:
            return None
        reached[index] = True
    for _ in bfs_layers(walls, width, [start], reached, progress):
        if reached[goal]:
            return route_to(goal, width, reached)
    return None


def distances(walls: bytes, width: int, start: int,
              progress: Progress) -> Sequence[int]:
    """Return each cell's distance from ``start``, or ``UNREACHABLE``."""
    result = filled("i", UNREACHABLE, len(walls))
    reached = bytearray(len(walls))
    if engine.compiled:
        engine.kernel.flood(walls, width, [start], reached, -1, progress,
                            result)
        return result
    for distance, layer in enumerate(bfs_layers(walls, width, [start],
                                                reached, progress)):
        for cell in layer:
            result[cell] = distance
    return result


def steps_by_letter(width: int) -> dict[int, int]:
    """Return how each letter's step changes the index, by the letter's code.

    The small letters e and w stand for a step through a tunnel.
    """
    return {**{ord(side.letter): side.step(width) for side in SIDES},
            ord("e"): 1 - width, ord("w"): width - 1}


@lru_cache(maxsize=4)
def ways_out(width: int) -> list[list[tuple[int, int]]]:
    """Return the (step, letter) pairs that each set of wall bits allows."""
    steps = steps_by_letter(width)
    return [[(steps[letter], letter) for letter in (
        *(ord(side.letter) for side in SIDES if not bits & side.wall),
        *b"e" * bool(bits & TUNNEL_EAST), *b"w" * bool(bits & TUNNEL_WEST))]
        for bits in range(2 * TUNNEL_WEST)]
