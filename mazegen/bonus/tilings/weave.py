"""Squares, with passages that run under bridges.

Before the maze is carved, some cells are taken out, and their neighbours meet
across them. Any algorithm can then carve. Where it opens both passages across
such a cell, one of them becomes a bridge over the other.
"""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import islice

from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs.graph_search import (
    Edge, Steps, count_loops, shortest_path, ways_of,
)
from mazegen.bonus.tilings.squares import Squares
from mazegen.bonus.tilings.tiling import Carver
from mazegen.walls import Cell

_PERCENT_TAKEN_OUT = 85
_UNDER_EAST, _UNDER_SOUTH = 1 << 5, 1 << 6


class Weave(Squares):
    """Squares whose sides 4 to 7 lead under a neighbour, to the next cell."""

    has_bridges = True
    order_of_sides = 0, 4, 1, 5, 2, 6, 3, 7

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the four neighbours, and then the four cells beyond them."""
        x, y = cell
        return super().neighbours(cell) + [(x, y - 2), (x + 2, y), (x, y + 2),
                                           (x - 2, y)]

    def straight_sides(self, cell: Cell) -> list[tuple[int, ...]]:
        """Return each direction's side, and the one that leads under."""
        return [(side, side + 4) for side in range(4)]

    def bridge_between(self, cell: Cell, other: Cell) -> Cell | None:
        """Return the cell that a passage leads under, if there is one."""
        if other in super().neighbours(cell):
            return None
        return (cell[0] + other[0]) // 2, (cell[1] + other[1]) // 2

    def is_bridge(self, walls: bytes, cell: Cell) -> bool:
        """Tell whether a passage leads under a cell."""
        above, _, _, left = super().neighbours(cell)
        return any(start in self and not walls[self.index(start)] & way
                   for start, way in ((above, _UNDER_SOUTH),
                                      (left, _UNDER_EAST)))

    def bridges(self, walls: bytes) -> dict[int, int]:
        """Return each cell that is a bridge, and the step that leads under."""
        found = {}
        for cell, bits in enumerate(walls):
            if not bits & _UNDER_EAST:
                found[cell + 1] = 1
            if not bits & _UNDER_SOUTH:
                found[cell + self.width] = self.width
        return found

    def carve(self, possible: list[Steps], carver: Carver, dice: Dice,
              loops: int | None, ends: Sequence[int]) -> list[Edge]:
        """Carve a maze with crossings, of which neither end is a bridge."""
        numbers = Dice(dice.seed, b"bridges").numbers()
        # Each cell has a number that decides which passage will be on top.
        crossings = {cell: next(numbers) for cell in self._candidates(possible)
                     if next(numbers) % 100 < _PERCENT_TAKEN_OUT}
        # Each crossing leaves room for one loop less.
        crossings = dict(islice(crossings.items(),
                                count_loops(possible) - (loops or 0)))
        passages = carver(_across(possible, crossings))
        passages = list(self._laid(passages, crossings, possible,
                                   braided=loops is None))
        for end in ends:
            self._flatten(end, passages, braided=loops is None)
        return passages

    def _candidates(self, possible: list[Steps]) -> Iterator[int]:
        """Yield every second cell that has free cells all round it."""
        width = self.width
        for y in range(1, self.height - 1):
            for cell in range(y * width + y % 2, (y + 1) * width, 2):
                above, below = possible[cell - width], possible[cell + width]
                if (len(possible[cell]) == 4 and -1 in above and 1 in above
                        and -1 in below and 1 in below):
                    yield cell

    def _flatten(self, cell: int, passages: list[Edge],
                 braided: bool) -> None:
        """Turn a cell into a junction, if it is a bridge."""
        twice, steps = 2 * cell, self.steps
        for under in [(first, second) for first, second in passages
                      if first + second == twice
                      and second - first not in steps[first][:4]]:
            passages.remove(under)
            ways = ways_of(self.size, passages)
            # Joining only the side that is now cut off adds no loop.
            first, second = under
            cut_off = second if shortest_path(ways, cell, first) else first
            passages += [(side, cell) for side in under
                         if braided or side == cut_off]

    def _laid(self, passages: list[Edge], crossings: dict[int, int],
              possible: list[Steps], braided: bool) -> Iterator[Edge]:
        """Lead the passages through the cells that were taken out."""
        # Each crossing that is used has one passage on top.
        on_top: dict[int, Edge] = {}
        for first, second in passages:
            if second - first not in possible[first]:
                middle = (first + second) // 2
                # Of two passages, an odd number picks the later one.
                if middle not in on_top or crossings[middle] % 2:
                    on_top[middle] = first, second
        for passage in passages:
            first, second = passage
            middle = (first + second) // 2
            if on_top.get(middle) == passage:
                yield first, middle
                yield middle, second
            else:
                yield passage
        for cell, number in crossings.items():
            if cell not in on_top:
                step = possible[cell][number % 4]
                yield cell + step, cell
                if braided:  # One passage would leave a dead end.
                    yield cell, cell - step


def _across(possible: list[Steps], crossings: Iterable[int]) -> list[Steps]:
    """Take some cells out, and let their neighbours meet across them."""
    across = possible.copy()
    for cell in crossings:
        across[cell] = ()
        for step in possible[cell]:
            across[cell + step] = _doubled(across[cell + step], -step)
    return across


@lru_cache(maxsize=256)
def _doubled(steps: Steps, step: int) -> Steps:
    """Return a cell's steps, with one of them made twice as long."""
    return tuple(2 * each if each == step else each for each in steps)
