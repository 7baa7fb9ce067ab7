"""Turning a perfect square maze into a game's level, with rooms and loops.

A room counts as one cell. Outside the rooms, the 3x3 rule still holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from mazegen.bonus import rules
from mazegen.bonus.algorithms.passages import most_loops, passages_in
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs import graph_search, union_find
from mazegen.bonus.graphs.graph_search import Edge, Steps
from mazegen.bonus.graphs.wall_planes import ways_through
from mazegen.bonus.levels import loops
from mazegen.bonus.levels.blocks import Blocks
from mazegen.bonus.levels.corners import Room
from mazegen.grid import Grid
from mazegen.progress import Progress


class Level:
    """The cells of a grid, of which some form rooms."""

    def __init__(self, grid: Grid, rooms: Sequence[Room]) -> None:
        """List each room's cells, and the passages inside the rooms."""
        self._grid, stride = grid, grid.stride
        self._rooms = [{grid.index(x + across, y + down) for down, across
                        in product(range(height), range(width))}
                       for x, y, width, height in rooms]
        self._in_rooms = set[int]().union(*self._rooms)
        self._floors = [(cell, cell + step) for cell in sorted(self._in_rooms)
                        for step in (1, stride)
                        if cell + step in self._in_rooms]
        self._loops_in_rooms = sum((width - 1) * (height - 1)
                                   for _, _, width, height in rooms)
        self._blocks = Blocks(grid, self._in_rooms)

    def check(self, count: int) -> None:
        """Raise ``MazeError`` if so many loops do not fit."""
        most = most_loops(self._grid) - self._loops_in_rooms
        # The 3x3 rule takes less than half, and counting exactly is slow.
        if 2 * count > most:
            most -= len(self._blocks.walls_that_must_stay())
        if count > most:
            raise loops.too_many(count, most)

    def loops_lacking(self, passages: list[Edge]) -> int:
        """Return how many more loops the level needs to be a board."""
        count = rules.count_loops(self._grid.free.count(1), len(passages))
        return rules.loops_lacking(count - self._loops_in_rooms)

    def passages(self, tree: list[Edge], perfect: bool, count: int | None,
                 dice: Dice, progress: Progress) -> list[Edge]:
        """Return all the level's passages, given those of a perfect maze.

        ``count`` is the number of loops, or None to remove all dead ends.
        """
        if self._rooms:
            # The doors come last, so only a door is ever left out as a loop.
            tree = self._without_loops(sorted(tree, key=lambda passage: (
                not self._in_rooms.isdisjoint(passage))))
        passages = self._floors + tree
        if perfect:
            return passages
        ways = graph_search.ways_of(self._grid.size, passages)
        all_open = self._grid.closed_walls()
        self._grid.open(all_open, passages_in(self._grid))
        possible = ways_through(bytes(all_open), self._grid.stride)

        def may_open(passage: Edge) -> bool:
            return self._blocks.may_open(ways, passage)

        if count is not None:
            added = list(loops.detours(ways, possible, count, dice, progress,
                                       may_open))
            if len(added) < count:
                return self._nearly_all_open(count, dice)
            return passages + added
        passages += loops.without_dead_ends(ways, possible, dice, may_open)
        passages += self._second_doors(ways, possible, dice)
        passages += loops.detours(ways, possible, self.loops_lacking(passages),
                                  dice, progress, may_open)
        # Beside a room, the 3x3 rule may have kept a dead end shut. Open it
        # all the same, and close another wall of that block instead.
        for passage in loops.without_dead_ends(ways, possible, dice):
            passages.append(passage)
            self._blocks.break_open(ways, passage)
        passages = [(cell, other) for cell, other in passages
                    if other - cell in ways[cell]]
        passages += loops.detours(ways, possible, self.loops_lacking(passages),
                                  dice, progress, may_open)
        return passages

    def _without_loops(self, passages: Iterable[Edge]) -> list[Edge]:
        """Keep each passage that joins two places which are not joined yet."""
        parent = list(range(self._grid.size))
        for room in self._rooms:
            first = min(room)
            for cell in room:
                parent[cell] = first
        return list(union_find.join(parent, passages, lambda cells: cells))

    def _second_doors(self, ways: list[Steps], possible: list[Steps],
                      dice: Dice) -> Iterator[Edge]:
        """Open another door in each room that is a dead end."""
        choose = dice.chooser()
        for room in self._rooms:
            sides = [(cell, cell + step) for cell in sorted(room)
                     for step in possible[cell] if cell + step not in room]
            walls = [(cell, other) for cell, other in sides
                     if other - cell not in ways[cell]]
            if len(sides) - len(walls) == 1 and (walls := [
                    wall for wall in walls
                    if self._blocks.may_open(ways, wall)]):
                graph_search.join(ways, [door := choose(walls)])
                yield door

    def _nearly_all_open(self, count: int, dice: Dice) -> list[Edge]:
        """Return a level with nearly all its walls open, made from scratch."""
        taken = {*self._blocks.walls_that_must_stay(), *self._floors}
        walls = [wall for wall in map(self._grid.cells_of, dice.shuffled(
            passages_in(self._grid))) if wall not in taken]
        tree = set(self._without_loops(walls))
        others = [wall for wall in walls if wall not in tree]
        return self._floors + [wall for wall in walls
                               if wall in tree] + others[:count]
