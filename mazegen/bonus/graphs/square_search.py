"""More searches of a square maze: through tunnels, and layer by layer.

They build on ``mazegen.search``, and name cells and moves as it does.
"""

from array import array
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import cast

from mazegen.bonus.kernel import engine
from mazegen.bonus.planes import filled, zeros
from mazegen.progress import Progress, ignore
from mazegen.search import (
    START_MARK, Move, layers, letters_to, moves_by_walls, shortest_path,
    steps_by_letter,
)
from mazegen.walls import CLOSED

TUNNEL_EAST, TUNNEL_WEST = 16, 32
"""Further bits of a cell, which only a search sees, at a tunnel's two ends."""

UNREACHABLE = -1
_CELLS_A_REPORT = 20_000


def bfs_layers(walls: bytes, width: int, starts: list[int], reached: bytearray,
               progress: Progress = ignore) -> Iterator[list[int]]:
    """Yield the list of cells at distance 0, 1, 2 and so on from ``starts``.

    Each cell is marked in ``reached`` with the letter of the step that led to
    it. The search does not enter a cell whose mark is already non-zero.
    """
    for cell in starts:
        reached[cell] = START_MARK
    done = next_report = 0
    for layer in layers(walls, ways_out(width), starts, reached):
        yield layer
        done += len(layer)
        if done > next_report:
            progress(done / len(walls))
            next_report = done + _CELLS_A_REPORT


def flood(walls: bytes, width: int, starts: list[int], reached: bytearray,
          steps: int = -1) -> list[int]:
    """Mark the cells within some steps, as ``bfs_layers`` does; -1 for all.

    Returns:
        The cells that are exactly that many steps away.
    """
    if engine.bonus_uses_kernel(len(walls)):
        return list(array("i", engine.kernel.flood(walls, width, starts,
                                                   reached, steps, ignore)))
    for distance, layer in enumerate(bfs_layers(walls, width, starts,
                                                reached)):
        if distance == steps:
            return layer
    return []


def route_to(goal: int, width: int, reached: bytearray) -> str:
    """Return the letters of the path that ``bfs_layers`` took to ``goal``."""
    return letters_to(goal, steps_with_tunnels(width), reached)


def route(walls: bytes, width: int, start: int, goal: int, avoid: list[int]
          ) -> str | None:
    """Return the letters of a shortest path that avoids some cells, if any."""
    if engine.bonus_uses_kernel(len(walls)):
        return engine.kernel.shortest_path(walls, width, [start], goal, avoid,
                                           ignore)
    if goal in avoid and goal != start:
        return None
    # A search between nearby cells usually visits little of a large maze, and
    # zeros() costs nothing for the rest. A bytearray is quicker if the search
    # visits most of the cells.
    near = abs(start - goal) < len(walls) // 4
    reached = (cast(bytearray, zeros(len(walls))) if near
               else bytearray(len(walls)))
    for index in avoid:
        reached[index] = True
    reached[start] = START_MARK
    for _ in layers(walls, ways_out(width), [start], reached):
        if reached[goal]:
            return route_to(goal, width, reached)
    return None


def solution(walls: bytes, width: int, start: int, goal: int,
             progress: Progress = ignore) -> str | None:
    """Return what the plain ``shortest_path`` does, or let the kernel."""
    if engine.uses_kernel(len(walls)):
        return engine.kernel.shortest_path(walls, width, [start], goal, [],
                                           progress)
    return shortest_path(walls, width, start, goal, progress)


def distances(walls: bytes, width: int, start: int,
              progress: Progress) -> Sequence[int]:
    """Return each cell's distance from ``start``, or ``UNREACHABLE``."""
    result = filled("i", UNREACHABLE, len(walls))
    reached = bytearray(len(walls))
    if engine.bonus_uses_kernel(len(walls)):
        engine.kernel.flood(walls, width, [start], reached, -1, progress,
                            result)
        return result
    for distance, layer in enumerate(bfs_layers(walls, width, [start],
                                                reached, progress)):
        for cell in layer:
            result[cell] = distance
    return result


def steps_with_tunnels(width: int) -> dict[int, int]:
    """Return each letter's step, with e and w for a step through a tunnel."""
    return {**steps_by_letter(width), ord("e"): 1 - width, ord("w"): width - 1}


@lru_cache(maxsize=4)
def ways_out(width: int) -> list[list[Move]]:
    """Return the moves that each set of wall bits and tunnel bits allows."""
    plain, steps = moves_by_walls(width), steps_with_tunnels(width)
    table = []
    for bits in range(2 * TUNNEL_WEST):
        moves = list(plain[bits & CLOSED])
        for tunnel, letter in (TUNNEL_EAST, ord("e")), (TUNNEL_WEST, ord("w")):
            if bits & tunnel:
                moves.append((steps[letter], letter))
        table.append(moves)
    return table
