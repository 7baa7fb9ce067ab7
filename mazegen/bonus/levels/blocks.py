"""The rule that no 3x3 block of cells is open, except inside a room."""

from mazegen.bonus import planes
from mazegen.bonus.graphs.graph_search import Edge, Steps, without
from mazegen.grid import Grid

_WALLS_IN_A_BLOCK = 12


class Blocks:
    """All the 3x3 blocks of a grid, each known by its centre."""

    def __init__(self, grid: Grid, in_rooms: set[int]) -> None:
        """List a block's cells and walls, as steps from its centre."""
        self._grid, self._in_rooms, stride = grid, in_rooms, grid.stride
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

    def may_open(self, ways: list[Steps], passage: Edge) -> bool:
        """Tell whether opening a wall leaves a wall in every 3x3 block."""
        for centre in self._blocks_with(passage):
            # A block can be open only if its centre will have no wall.
            open_sides = 3 if centre in passage else 4
            if len(ways[centre]) == open_sides and (
                    self._open_walls(ways, centre) >= _WALLS_IN_A_BLOCK - 1):
                return False
        return True

    def break_open(self, ways: list[Steps], opened: Edge) -> None:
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

    def walls_that_must_stay(self) -> list[Edge]:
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

    def _blocks_with(self, wall: Edge) -> list[int]:
        """Return the centres of the six 3x3 blocks that hold a wall."""
        first, second = sorted(wall)
        return [first - cell for cell in self._places_in_block[second - first]]

    def _open_walls(self, ways: list[Steps], centre: int) -> int:
        """Count the inner walls of a 3x3 block that are open."""
        return sum(other - cell in ways[centre + cell]
                   for cell, other in self._block_walls)

    def _is_in_a_room(self, cell: int, other: int) -> bool:
        """Tell whether the wall between two neighbours is inside a room."""
        return cell in self._in_rooms and other in self._in_rooms
