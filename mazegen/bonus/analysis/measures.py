"""Counting a maze's loops, dead ends and junctions."""

from typing import NamedTuple

from mazegen.bonus import planes, rules
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.editing import with_shortest_path
from mazegen.bonus.graphs.square_search import bfs_layers, flood, route_to
from mazegen.bonus.graphs.wall_planes import (
    IS_CLOSED, OPENINGS, seen_from_neighbours,
)
from mazegen.bonus.library.maze import Maze
from mazegen.bonus.parameters.parameters import SQUARE
from mazegen.bonus.planes import translated
from mazegen.bonus.tilings.tiling import IS_USED, SHUT
from mazegen.walls import CLOSED, IS_DEAD_END, Cell

_ALL_BITS_IF_SET = planes.table(lambda value: CLOSED if value else 0)
_ALL_BITS_IF_CLOSED = IS_CLOSED.translate(_ALL_BITS_IF_SET)
_IS_NOT_DEAD_END = IS_DEAD_END.translate(planes.IS_ZERO)
_BIT_COUNT = planes.table(int.bit_count)


class Region(NamedTuple):
    """A connected part of a maze, and its measurements.

    ``reached`` is non-zero for each cell that can be reached from ``start``.
    ``shortest`` holds the letters of a shortest path from the entry to the
    exit, or None if there is no path.
    """

    start: Cell
    reached: bytearray
    cells: int
    loops: int
    dead_ends: int
    junctions: int
    shortest: str | None


def measure(maze: Maze) -> Region:
    """Measure the entry's region, or the largest if the entry is unusable."""
    entry, exit = (maze.index_of(end) if end and is_corridor(maze, end)
                   else None for end in (maze.entry, maze.exit))
    start = _in_largest_region(maze) if entry is None else entry
    reached = bytearray(len(maze.walls))
    flood(maze.squares.barriers, maze.width, [start], reached)
    cells = len(reached) - reached.count(0)
    shortest = None
    if entry is not None and exit is not None and reached[exit]:
        shortest = route_to(exit, maze.width, reached)
    openings = planes.both([translated(maze.squares.barriers, OPENINGS),
                            translated(reached, _ALL_BITS_IF_SET)])
    ways_out = translated(openings, _BIT_COUNT)
    cells_with = {ways: ways_out.count(ways) for ways in range(1, 5)}
    passages = sum(ways * count for ways, count in cells_with.items()) // 2
    return Region(maze.cell_at(start), reached, cells, passages - cells + 1,
                  _count_dead_ends(maze, reached),
                  cells_with[3] + cells_with[4], shortest)


def measure_tiling(maze: Maze) -> Region:
    """Measure the entry's region, on another tiling than squares."""
    assert maze.entry, "the file of a tiling always has its ends"
    tiling, ways = maze.geometry, maze.graph.ways()
    distances = graph_search.distances(ways, maze.index_of(maze.entry))
    reached = bytearray(steps >= 0 for steps in distances)
    cells = [cell for cell, flag in enumerate(reached) if flag]
    possible = tiling.ways(tiling.outer_walls(maze.walls.translate(IS_USED)))
    passages = sum(len(ways[cell]) for cell in cells) // 2
    dead_ends = sum(rules.is_dead_end(len(ways[cell]), len(possible[cell]))
                    for cell in cells)
    return Region(maze.entry, reached, len(cells),
                  rules.count_loops(len(cells), passages), dead_ends,
                  sum(len(ways[cell]) > 2 for cell in cells),
                  with_shortest_path(maze).letters or None)


def is_corridor(maze: Maze, cell: Cell) -> bool:
    """Return whether a cell is in the maze, and open on some side."""
    closed = CLOSED if maze.tiling == SQUARE else SHUT
    return cell in maze and maze.walls[maze.index_of(cell)] != closed


def _in_largest_region(maze: Maze) -> int:
    """Return the index of a cell in the largest connected region."""
    # A cell with no passage is a region by itself. Mark such cells as reached,
    # so that find() skips them quickly.
    reached = bytearray(maze.squares.barriers.translate(IS_CLOSED))
    largest, best = 1, max(0, maze.walls.translate(IS_CLOSED).find(0))
    start = 0
    while (start := reached.find(0, start)) >= 0:
        size = sum(map(len, bfs_layers(maze.squares.barriers, maze.width,
                                       [start], reached)))
        if size > largest:
            largest, best = size, start
    return best


def _count_dead_ends(maze: Maze, region: bytearray) -> int:
    """Count the dead ends that opening a wall could remove.

    A dead end is not counted if three of its sides face the border or a fully
    closed cell. But in a maze of blocks the closed cells are the walls, so
    every dead end counts there.
    """
    closed = translated(maze.walls, _ALL_BITS_IF_CLOSED)
    blocked_sides = seen_from_neighbours(closed, maze.width, CLOSED)
    conditions = [translated(maze.squares.barriers, IS_DEAD_END),
                  translated(region, planes.IS_SET)]
    if not _is_made_of_blocks(maze, closed, blocked_sides):
        conditions.append(translated(blocked_sides, _IS_NOT_DEAD_END))
    return planes.both(conditions).count(1)


def _is_made_of_blocks(maze: Maze, closed: bytes,
                       blocked_sides: bytes) -> bool:
    """Tell whether closed cells are a maze's only walls, as with tiles.

    Closed cells that keep off the border are a pattern, such as the 42.
    """
    width = maze.width
    border = (closed[:width] + closed[-width:] + closed[::width]
              + closed[width - 1::width])
    return (not maze.outside and CLOSED in border
            and planes.either([closed, blocked_sides]) == maze.walls)
