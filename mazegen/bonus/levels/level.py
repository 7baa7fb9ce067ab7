"""Turning a perfect square maze into a game's level, with rooms and loops.

A room counts as one cell. Outside the rooms, the 3x3 rule still holds.
"""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from mazegen import planes, rules
from mazegen.bonus.graphs import graph_search, union_find
from mazegen.bonus.graphs.graph_search import Edge, Steps, without
from mazegen.bonus.graphs.wall_planes import ways_through
from mazegen.bonus.levels import loops
from mazegen.dice import Dice
from mazegen.floor_plan import Room
from mazegen.grid import Grid
from mazegen.progress import Progress

_WALLS_IN_A_BLOCK = 12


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
        self._block = [down * stride + across for down in (-1, 0, 1)
                       for across in (-1, 0, 1)]
        # These are a block's twelve inner walls, the bottom right one first.
        self._block_walls = [
            (cell, cell + step) for place, cell in enumerate(self._block)
            for step, fits in ((1, place % 3 < 2), (stride, place < 6))
            if fits]
        self._block_walls.sort(key=lambda wall: wall[::-1], reverse=True)
        # For a step east and a step south, these cells of a block have one.
        self._places_in_block = {
            step: [cell for cell, other in self._block_walls
                   if other - cell == step] for step in (1, stride)}

    def check(self, count: int) -> None:
        """Raise ``MazeError`` if so many loops do not fit."""
        most = self._grid.most_loops() - self._loops_in_rooms
        # The 3x3 rule takes less than half, and counting exactly is slow.
        if 2 * count > most and count > (most := most - len(self._kept())):
            raise loops.too_many(count, most)

    def loops_lacking(self, passages: list[Edge]) -> int:
        """Return how many more loops the level needs to be a board."""
        loops = rules.count_loops(self._grid.free.count(1), len(passages))
        return rules.loops_lacking(loops - self._loops_in_rooms)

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
        self._grid.open(all_open, self._grid.passages())
        possible = ways_through(bytes(all_open), self._grid.stride)

        def may_open(passage: Edge) -> bool:
            return self._keeps_the_rule(ways, passage)

        if count is not None:
            added = list(loops.detours(ways, possible, count, dice, progress,
                                       may_open))
            if len(added) < count:
                return self._crowded(count, dice)
            return passages + added
        passages += loops.without_dead_ends(ways, possible, dice, may_open)
        passages += self._second_doors(ways, possible, dice)
        passages += loops.detours(ways, possible, self.loops_lacking(passages),
                                  dice, progress, may_open)
        # Beside a room, the 3x3 rule may have kept a dead end shut. Open it
        # all the same, and close another wall of that block instead.
        for passage in loops.without_dead_ends(ways, possible, dice):
            passages.append(passage)
            self._break_open_blocks(ways, passage)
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
                    if self._keeps_the_rule(ways, wall)]):
                graph_search.join(ways, [door := choose(walls)])
                yield door

    def _blocks_with(self, wall: Edge) -> list[int]:
        """Return the centres of the six 3x3 blocks that hold a wall."""
        first, second = sorted(wall)
        return [first - cell for cell in self._places_in_block[second - first]]

    def _open_walls(self, ways: list[Steps], centre: int) -> int:
        """Count the inner walls of a 3x3 block that are open."""
        return sum(other - cell in ways[centre + cell]
                   for cell, other in self._block_walls)

    def _keeps_the_rule(self, ways: list[Steps], passage: Edge) -> bool:
        """Tell whether opening a wall leaves a wall in every 3x3 block."""
        for centre in self._blocks_with(passage):
            # A block can be open only if its centre will have no wall.
            open_sides = 3 if centre in passage else 4
            if len(ways[centre]) == open_sides and (
                    self._open_walls(ways, centre) >= _WALLS_IN_A_BLOCK - 1):
                return False
        return True

    def _break_open_blocks(self, ways: list[Steps], opened: Edge) -> None:
        """Close a wall in each 3x3 block that a new passage has left open.

        The wall is at the block's centre, and outside the rooms. The eight
        outer cells still form a ring, so this makes no new dead end.
        """
        for centre in self._blocks_with(opened):
            if (len(ways[centre]) == 4
                    and self._open_walls(ways, centre) == _WALLS_IN_A_BLOCK):
                step = next(step for step in ways[centre]
                            if not self._is_in_a_room(centre, centre + step))
                ways[centre] = without(ways[centre], step)
                ways[centre + step] = without(ways[centre + step], -step)

    def _is_in_a_room(self, cell: int, other: int) -> bool:
        """Tell whether the wall between two neighbours is inside a room."""
        return cell in self._in_rooms and other in self._in_rooms

    def _kept(self) -> list[Edge]:
        """Return few walls that are enough to keep the 3x3 rule."""
        # This has 1 at the centre of each block that still needs a wall.
        margin = self._grid.stride + 1
        free = bytes(margin) + self._grid.free + bytes(margin)
        needs_wall = bytearray(planes.both(
            free[margin + offset:][:self._grid.size]
            for offset in self._block))
        kept, centre = [], 0
        while (centre := needs_wall.find(1, centre + 1)) >= 0:
            for cell, other in self._block_walls:
                first, second = centre + cell, centre + other
                if not self._is_in_a_room(first, second):
                    kept.append((first, second))
                    for place in self._places_in_block[other - cell]:
                        needs_wall[first - place] = 0
                    break
        return kept

    def _crowded(self, count: int, dice: Dice) -> list[Edge]:
        """Return a level with nearly all its walls open, made from scratch."""
        taken = {*self._kept(), *self._floors}
        walls = [wall for wall in map(self._grid.ends, dice.shuffled(
            self._grid.passages())) if wall not in taken]
        tree = set(self._without_loops(walls))
        others = [wall for wall in walls if wall not in tree]
        return self._floors + [wall for wall in walls
                               if wall in tree] + others[:count]
