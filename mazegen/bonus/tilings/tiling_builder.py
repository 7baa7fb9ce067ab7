"""Building a maze of another tiling than squares, as a plain graph."""

from collections.abc import Iterator
from itertools import islice

from mazegen.bonus import rules
from mazegen.bonus.dice import Dice
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Edge, Steps
from mazegen.bonus.levels import loops
from mazegen.bonus.parameters.builder import BaseBuilder
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.tilings import end_cells, layout, textbook
from mazegen.bonus.tilings.tiling_table import geometry_for
from mazegen.pattern import Bitmap, Placement
from mazegen.progress import Progress, ignore, portion
from mazegen.walls import Cell

_PASSAGES_A_REPORT = 2000


class TilingBuilder(BaseBuilder):
    """The cells of a tiling, ready to be carved with any seed."""

    def _checked_ends(self, entry: Cell | None,
                      exit: Cell | None) -> tuple[Cell, Cell]:
        """Return stand-ins. Each maze's ends are chosen as it is solved."""
        return (0, 0), (0, 0)

    def _place_pattern(self, rows: Bitmap) -> Placement | None:
        """Make the plan, and return the place of its pattern."""
        spec = self.spec
        self._tiling = geometry_for(spec)
        self.plan = layout.lay_out(self._tiling, (spec.entry, spec.exit),
                                   spec.mask, self._pattern(rows),
                                   spec.perfect)
        return self.plan.pattern

    def _lay_out(self, placement: Placement | None) -> None:
        """Find the passages that could open between the plan's free cells."""
        self._possible = self._tiling.ways(
            self._tiling.outer_walls(self.plan.free))

    def _check_room_for_loops(self) -> None:
        """Raise ``MazeError`` if the loops that are needed do not fit."""
        if self.perfect:
            return
        spec, most = self.spec, graph_search.count_loops(self._possible)
        if spec.loops and spec.loops > most:
            raise loops.too_many(spec.loops, most)
        if spec.is_board and rules.loops_lacking(most):
            raise rules.too_small_for_a_board(spec.width, spec.height,
                                              self.plan.confinement)

    def _make_walls(self, progress: Progress) -> bytes:
        """Return the wall bits of the seed's maze."""
        return self._tiling.walls(self.passages(self.seed, progress))

    def _solve(self, walls: bytes, progress: Progress) -> str:
        """Choose the ends, and return a shortest path between them."""
        tiling = self._tiling
        start, goal = end_cells.choose(tiling, self.plan.ends, walls,
                                       self.plan.outside, self.seed)
        self.entry, self.exit = tiling.cell(start), tiling.cell(goal)
        return tiling.letters(graph_search.shortest_path(tiling.ways(walls),
                                                         start, goal))

    def passages(self, seed: int,
                 progress: Progress = ignore) -> list[Edge]:
        """Return the passages of a seed's maze, in the order of carving."""
        spec, tiling, dice = self.spec, self._tiling, Dice(seed)

        def carver(possible: list[Steps]) -> list[Edge]:
            remaining = self._tree(possible, dice)
            passages: list[Edge] = []
            while some := list(islice(remaining, _PASSAGES_A_REPORT)):
                passages += some
                progress(len(passages) / tiling.size / 2)
            if spec.perfect:
                return passages
            if spec.loops is None:
                # These ways are quicker to make. Their steps are not in the
                # order of carving, which only the search for detours needs.
                ways = tiling.ways(tiling.walls(passages))
                passages += loops.without_dead_ends(ways, possible, dice)
            else:
                ways = graph_search.ways_of(tiling.size, passages)
                passages += loops.detours(ways, possible, spec.loops, dice,
                                          portion(progress, 0.5, 1))
            return passages

        ends = [tiling.index(end) for end in self.plan.ends
                if not isinstance(end, str)]
        passages = tiling.carve(self._possible, carver, dice,
                                0 if spec.perfect else spec.loops, ends)
        if spec.is_board:
            passages += self._lacking_loops(passages, dice)
        return passages

    def _lacking_loops(self, passages: list[Edge],
                       dice: Dice) -> list[Edge]:
        """Return more passages, if the dead ends gave too few loops."""
        lacking = rules.loops_lacking(
            rules.count_loops(self.plan.free.count(1), len(passages)))
        if not lacking:
            return []
        ways = graph_search.ways_of(self._tiling.size, passages)
        bridges = self._tiling.bridges(self._tiling.walls(passages))
        return list(loops.detours(ways, self._possible, lacking, dice, ignore,
                                  bridges.keys().isdisjoint))

    def _tree(self, possible: list[Steps], dice: Dice) -> Iterator[Edge]:
        """Run the spec's algorithm, which makes a perfect maze."""
        algorithm = self.spec.algorithm
        if isinstance(algorithm, Plugin):
            from mazegen.bonus.classroom.plugins import Runner
            cells = {cell: index for index, cell
                     in enumerate(self._tiling.cells) if possible[index]}
            return Runner(algorithm).passages(cells, possible.__getitem__,
                                              dice)
        return textbook.TABLE[algorithm](possible, dice)
