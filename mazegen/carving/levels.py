"""Turning a perfect square maze into a game's level, with rooms and loops.

A room counts as one cell. Outside the rooms, the 3x3 rule still holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from mazegen.base import graph, union_find
from mazegen.base.dice import Dice
from mazegen.base.graph import Passage, Steps
from mazegen.base.progress import Progress
from mazegen.carving import loops
from mazegen.carving.grid import Grid
from mazegen.walls import FEWEST_LOOPS, Room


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
        self._block = [down * stride + across for down in (-1, 0, 1)
                       for across in (-1, 0, 1)]
        # These are a block's twelve inner walls, the bottom right one first.
        self._block_walls = [
            (cell, cell + step) for place, cell in enumerate(self._block)
            for step, fits in ((1, place % 3 < 2), (stride, place < 6))
            if fits]
        self._block_walls.sort(key=lambda wall: wall[::-1], reverse=True)

    def check(self, count: int) -> None:
        """Raise ``MazeError`` if so many loops do not fit."""
        in_rooms = len(self._floors) - len(self._in_rooms) + len(self._rooms)
        most = self._grid.most_loops() - in_rooms
        # The 3x3 rule takes less than half, and counting exactly is slow.
        if 2 * count > most and count > (most := most - len(self._kept())):
            raise loops.too_many(count, most)

    def passages(self, tree: list[Passage], perfect: bool, count: int | None,
                 dice: Dice, progress: Progress) -> list[Passage]:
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
        ways = graph.ways_of(self._grid.size, passages)
        possible = self._grid.possible_steps()

        def may_open(passage: Passage) -> bool:
            return self._keeps_the_rule(ways, passage)

        added: list[Passage] = []
        if count is None:
            added += loops.without_dead_ends(ways, possible, dice, may_open)
            added += self._second_doors(ways, possible, dice)
            # A board needs its two loops, if the rooms leave space for them.
            return passages + added + list(loops.detours(
                ways, possible, FEWEST_LOOPS - len(added), dice, progress,
                may_open))
        added += loops.detours(ways, possible, count, dice, progress, may_open)
        return passages + added if len(added) == count else self._crowded(
            count, dice)

    def _without_loops(self, passages: Iterable[Passage]) -> list[Passage]:
        """Keep each passage that joins two places which are not joined yet."""
        parent = list(range(self._grid.size))
        for room in self._rooms:
            first = min(room)
            for cell in room:
                parent[cell] = first
        return list(union_find.join(parent, passages, lambda cells: cells))

    def _second_doors(self, ways: list[Steps], possible: list[Steps],
                      dice: Dice) -> Iterator[Passage]:
        """Open another door in each room that is a dead end."""
        choose = dice.chooser()
        for room in self._rooms:
            sides = [(cell, cell + step) for cell in sorted(room)
                     for step in possible[cell] if cell + step not in room]
            walls = [(cell, other) for cell, other in sides
                     if other - cell not in ways[cell]]
            if len(sides) - len(walls) == 1 and (walls := [
                    wall for wall in walls
                    if self._keeps_the_rule(ways, wall)]):
                graph.join(ways, [door := choose(walls)])
                yield door

    def _keeps_the_rule(self, ways: list[Steps], passage: Passage) -> bool:
        """Tell whether opening a wall leaves a wall in every 3x3 block."""
        first, second = sorted(passage)
        centres = (first - cell for cell, other in self._block_walls
                   if other - cell == second - first)
        return all(sum(other - cell in ways[centre + cell]
                       for cell, other in self._block_walls) < 11
                   for centre in centres
                   if len(ways[centre]) + (centre in passage) == 4)

    def _kept(self) -> set[Passage]:
        """Return few walls that are enough to keep the 3x3 rule."""
        kept, free = set[Passage](), self._grid.free
        for centre in self._grid.cells():
            if all(free[centre + offset] for offset in self._block):
                walls = [(centre + cell, centre + other)
                         for cell, other in self._block_walls
                         if not self._in_rooms >= {centre + cell,
                                                   centre + other}]
                if kept.isdisjoint(walls):
                    kept.update(walls[:1])
        return kept

    def _crowded(self, count: int, dice: Dice) -> list[Passage]:
        """Return a level with nearly all its walls open, made from scratch."""
        taken = self._kept().union(self._floors)
        walls = [wall for wall in map(self._grid.ends, dice.shuffled(
            self._grid.passages())) if wall not in taken]
        tree = set(self._without_loops(walls))
        others = [wall for wall in walls if wall not in tree]
        return self._floors + [wall for wall in walls
                               if wall in tree] + others[:count]
