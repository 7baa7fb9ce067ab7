"""Measuring a maze of another tiling than squares, and finding its faults."""

from collections.abc import Iterator
from typing import NamedTuple

from mazegen.bonus import rules
from mazegen.bonus.errors import Problem
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.tilings.tiling import IS_USED
from mazegen.walls import label


class Counts(NamedTuple):
    """What the region of the entry has, and whether that is the whole maze."""

    loops: int
    dead_ends: int
    junctions: int
    problems: list[Problem]


def count(maze: Maze) -> Counts:
    """Measure the cells that can be reached from the entry."""
    assert maze.entry, "the file of a tiling always has its ends"
    tiling, ways = maze.geometry, maze.graph.ways()
    distances = graph_search.distances(ways, maze.index_of(maze.entry))
    reached = [cell for cell, steps in enumerate(distances) if steps >= 0]
    possible = tiling.ways(tiling.outer_walls(maze.walls.translate(IS_USED)))
    cut_off = [cell for cell, steps in enumerate(distances)
               if steps < 0 and ways[cell]]
    problems = [Problem("disconnected", f"cell {label(maze.cell_at(cell))} "
                        f"cannot be reached from {label(maze.entry)}")
                for cell in cut_off[:1]]
    return Counts(
        rules.count_loops(len(reached),
                          sum(len(ways[cell]) for cell in reached) // 2),
        sum(rules.is_dead_end(len(ways[cell]), len(possible[cell]))
            for cell in reached),
        sum(len(ways[cell]) > 2 for cell in reached),
        problems or [each for each in maze.file_problems
                     if each.code == "disconnected"])


def path_problems(maze: Maze, shortest: int | None) -> Iterator[Problem]:
    """Yield the faults of the ends and the path, the most basic one first."""
    assert maze.entry and maze.exit
    entry, exit, steps = label(maze.entry), label(maze.exit), len(maze.letters)
    if maze.entry == maze.exit:
        yield Problem("bad-endpoints",
                      f"the entry and the exit are both {entry}")
    for end in maze.entry, maze.exit:
        if not maze.neighbours(end):
            yield Problem("bad-endpoints",
                          f"the end {label(end)} is closed on all sides")
    yield from (each for each in maze.file_problems
                if each.code not in ("disconnected", "incoherent-fields"))
    if shortest is None:
        yield Problem("bad-path", f"there is no way from the entry {entry} to "
                      f"the exit {exit}")
    elif not steps:
        yield Problem("missing-footer",
                      f"the file lacks the path from {entry} to {exit}")
    elif (last := maze.path()[-1]) != maze.exit:
        yield Problem("bad-path", f"the path ends at {label(last)}, not at "
                      f"the exit {exit}")
    elif steps != shortest:
        yield Problem("path-not-shortest", f"the path from {entry} to {exit} "
                      f"takes {steps} steps, but {shortest} will do")
