"""Covering a share of a maze's open cells with patches of mud."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import chain, compress, count, islice
from math import isqrt

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.graph_search import new_marks, path_to
from mazegen.bonus.library.maze import SeededMaze
from mazegen.bonus.mud.costs import MUD_COST, layers_by_cost
from mazegen.bonus.parameters.builder import Builder
from mazegen.progress import Progress, portion

_CELLS_A_REPORT = 20_000


class MudBuilder:
    """A builder that adds mud to the mazes of another builder."""

    def __init__(self, builder: Builder, percent: int) -> None:
        """Remember the other builder, and how much mud there is."""
        self.plan = builder.plan
        self._builder, self._percent = builder, percent

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, with mud."""
        maze = self._builder.build(seed, portion(progress, 0, 0.5))
        return with_mud(maze, self._percent, portion(progress, 0.5, 1))


def with_mud(maze: SeededMaze, percent: int, progress: Progress) -> SeededMaze:
    """Return a maze in which some per cent of the open cells have mud.

    If there is a way round the shortest path, it stays dry, and the first
    patches lie on what it avoids. So the cheapest way is seldom the shortest.
    """
    is_open, dice = maze.graph.open_cells(), Dice(maze.seed, b"mud")
    path = list(maze.graph.indexes_along(maze.entry, maze.letters))
    way_round = _way_round(maze, path)
    avoided = sorted(set(path) - set(way_round))
    detours = sorted(set(way_round) - set(path))
    may_be_muddy = bytearray(is_open)
    for cell in path[0], path[-1], *detours:
        may_be_muddy[cell] = False
    starts = chain(dice.shuffled(avoided),
                   dice.shuffled(compress(count(), is_open)))
    # Only a tiny maze is so short of cells that its detours need mud too.
    cells = chain(_patches(maze, starts, may_be_muddy, dice), detours)
    wanted = (is_open.count(1) * percent + 50) // 100
    remaining = islice(cells, wanted)
    plane, done = bytearray(len(is_open)), 0
    while some := list(islice(remaining, _CELLS_A_REPORT)):
        for cell in some:
            plane[cell] = 1
        done += len(some)
        progress(done / wanted)
    return replace(maze, mud_plane=bytes(plane))


def _way_round(maze: SeededMaze, path: list[int]) -> list[int]:
    """Return the way that would be cheapest if a path were mud all along."""
    extra = bytearray(len(maze.walls))
    for cell in path:
        extra[cell] = MUD_COST - 1
    marks = new_marks(len(extra), path[0])
    for _ in layers_by_cost(maze.graph.ways(), bytes(extra), path[0], marks):
        if marks[path[-1]]:
            break
    return path_to(path[-1], marks)


def _patches(maze: SeededMaze, starts: Iterator[int],
             may_be_muddy: bytearray, dice: Dice) -> Iterator[int]:
    """Yield cells for the mud, patch after patch, and cross each one off.

    A patch spreads at random from its start, across walls too. The larger the
    maze is, the larger are its patches.
    """
    steps = maze.geometry.steps
    if maze.geometry.has_bridges:  # Mud does not jump over a cell.
        steps = [sides[:4] for sides in steps]
    size, numbers = isqrt(may_be_muddy.count(1)), dice.numbers()
    for start in starts:
        edge, left = [start], size
        while edge and left:
            # The last cell takes the place of the one that is drawn.
            drawn = next(numbers) % len(edge)
            cell, edge[drawn] = edge[drawn], edge[-1]
            edge.pop()
            if may_be_muddy[cell]:
                may_be_muddy[cell] = False
                left -= 1
                yield cell
                for step in steps[cell]:
                    if may_be_muddy[cell + step]:
                        edge.append(cell + step)
