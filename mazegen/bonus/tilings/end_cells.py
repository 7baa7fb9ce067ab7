"""Placing the entry and the exit in a maze of another tiling than squares."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress

from mazegen.bonus.dice import Dice
from mazegen.bonus.ends.end_words import FACING
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.masks.regions import BEYOND_EDGE
from mazegen.bonus.parameters.parameters import End, check_different
from mazegen.bonus.tilings.tiling import SHUT, Tiling
from mazegen.errors import MazeError
from mazegen.walls import Cell, label


def placed(tiling: Tiling, wanted: tuple[End, End], free: bytes,
           notes: list[str]) -> tuple[End, End]:
    """Move each end that is no free cell to the nearest one, with a note."""
    ends = [tiling.middle() if end == "centre" else end for end in wanted]
    check_different(*ends)
    for which, (name, end) in enumerate(zip(("entry", "exit"), ends)):
        if isinstance(end, str) or end in tiling and free[tiling.index(end)]:
            continue
        ends[which] = moved = _nearest(tiling, end, [
            cell for cell in compress(tiling.cells, free)
            if cell != ends[1 - which]])
        if wanted[which] != "centre":
            fault = "outside the mask" if end in tiling else "no cell here"
            notes.append(f"the {name} {label(end)} is {fault}, so it moves to "
                         + label(moved))
    return ends[0], ends[1]


def choose(tiling: Tiling, ends: tuple[End, End], walls: bytes,
           outside: bytes | None, seed: int) -> list[int]:
    """Return the numbers of the entry and the exit in a carved maze."""
    chosen = [-1 if isinstance(end, str) else tiling.index(end)
              for end in ends]
    pick = Dice(seed, b"ends").chooser()
    for which, end in enumerate(ends):
        if end == "random":
            taken = {*chosen, *tiling.bridges(walls)}
            chosen[which] = pick([cell for cell, bits in enumerate(walls)
                                  if bits != SHUT and cell not in taken])
    edges = {which: [cell for cell in _edge(tiling, outside, end)
                     if walls[cell] != SHUT]
             for which, end in enumerate(ends) if chosen[which] < 0}
    # An end with few cells to choose from goes first, so that one is left.
    for which in sorted(edges, key=lambda which: len(edges[which])):
        other = chosen[1 - which]
        if not (edge := [cell for cell in edges[which] if cell != other]):
            raise MazeError("entry and exit must be different cells, but that "
                            "side of the maze has only one", "exit")
        start = other if other >= 0 else (edges[1 - which] or edge)[0]
        chosen[which] = max(edge, key=graph_search.distances(
            tiling.ways(walls), start).__getitem__)
    return sorted(chosen) if ends == ("auto", "auto") else chosen


def outward_sides(tiling: Tiling, outside: bytes | None, cell: int,
                  place: int = BEYOND_EDGE) -> dict[int, complex]:
    """Return a cell's sides on the maze's edge, and the way each one faces.

    If ``place`` is ``IN_HOLE``, these are the sides at a hole instead.
    """
    def place_behind(step: int) -> int:
        if not step:
            return BEYOND_EDGE
        return outside[cell + step] if outside else 0

    steps = tiling.sides(tiling.cell(cell))
    ends = tiling.side_ends(tiling.cell(cell))
    return {side: (end - start) / abs(end - start) * -1j
            for side, (step, (start, end)) in enumerate(zip(steps, ends))
            if place_behind(step) == place}


def _nearest(tiling: Tiling, cell: Cell, cells: Sequence[Cell]) -> Cell:
    """Return the nearest of some cells; by its numbers if it is no cell."""
    if cell not in tiling:
        return min(cells, key=lambda other: (other[0] - cell[0]) ** 2
                   + (other[1] - cell[1]) ** 2)
    centre = tiling.centre(cell)
    return min(cells, key=lambda other: round(
        abs(tiling.centre(other) - centre), 6))


@lru_cache(maxsize=2)
def _edge(tiling: Tiling, outside: bytes | None, end: End) -> list[int]:
    """Return the cells on the maze's outer edge, or on one side of it."""
    edge = {cell: faces for cell, steps in enumerate(tiling.steps)
            if (not outside[cell] and any(outside[cell + step] or not step
                                          for step in steps)
                if outside else 0 in steps)
            and (faces := outward_sides(tiling, outside, cell).values())}
    if end not in FACING:
        return list(edge)
    # Turn the maze so that the wanted side is on the right. Everything is
    # rounded, so that no choice depends on how a computer rounds a sine.
    turn = complex(FACING[end].dx, -FACING[end].dy)
    centres = {cell: tiling.centre(tiling.cells[cell]) * turn for cell in edge}
    depth = {cell: round(at.real, 4) for cell, at in centres.items()}
    lane = {cell: round(round(2 * at.imag, 4)) for cell, at in centres.items()}
    quarter = (3 * max(depth.values()) + min(depth.values())) / 4
    facing = {cell: round(max((face * turn).real for face in faces), 4)
              for cell, faces in edge.items() if depth[cell] >= quarter}
    best = max(facing.values())
    cells = [cell for cell in facing if facing[cell] >= 0.85 * best]
    front = {lane[cell]: depth[cell]
             for cell in sorted(cells, key=depth.__getitem__)}
    return [cell for cell in cells if all(
        front.get(lane[cell] + beside, depth[cell]) < depth[cell] + 0.5
        for beside in (-1, 0, 1))]
