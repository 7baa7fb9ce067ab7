"""Building a maze of another tiling than squares, as a plain graph."""

from collections.abc import Iterator
from itertools import islice

from mazegen import bonuses, rules
from mazegen.bonus.graphs import graph_search
from mazegen.bonus.graphs.graph_search import Edge, Steps
from mazegen.bonus.levels import loops
from mazegen.bonus.tilings import end_cells, layout, textbook
from mazegen.bonus.tilings.tiling_table import geometry_for
from mazegen.dice import Dice
from mazegen.maze import SeededMaze
from mazegen.progress import Progress, ignore, portion
from mazegen.spec import MazeSpec

_PASSAGES_A_REPORT = 2000


class TilingBuilder:
    """The cells of a tiling, ready to be carved with any seed."""

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out, or raise ``MazeError``."""
        self._spec = spec
        self._tiling = geometry_for(spec)
        self.plan = layout.lay_out(self._tiling, (spec.entry, spec.exit),
                                   spec.mask, spec.pattern, spec.perfect)
        self._possible = self._tiling.ways(
            self._tiling.outer_walls(self.plan.free))
        if not spec.perfect:
            self._check_room_for_loops()

    def _check_room_for_loops(self) -> None:
        """Raise ``MazeError`` if the loops that are needed do not fit."""
        spec, most = self._spec, graph_search.count_loops(self._possible)
        if spec.loops and spec.loops > most:
            raise loops.too_many(spec.loops, most)
        if spec.is_board and rules.loops_lacking(most):
            raise rules.too_small_for_a_board(spec.width, spec.height,
                                              self.plan.confinement)

    def build(self, seed: int, progress: Progress) -> SeededMaze:
        """Return the maze of a seed, carved and solved."""
        spec, tiling = self._spec, self._tiling
        walls = tiling.walls(self.passages(seed, portion(progress, 0, 0.8)))
        start, goal = end_cells.choose(tiling, self.plan.ends, walls,
                                       self.plan.outside, seed)
        path = graph_search.shortest_path(tiling.ways(walls), start, goal)
        return SeededMaze(
            spec.width, spec.height, walls, tiling.cell(start),
            tiling.cell(goal), tiling.letters(path), tiling=spec.tiling,
            seed=seed, algorithm=str(spec.algorithm), perfect=spec.perfect,
            outside=self.plan.outside)

    def passages(self, seed: int,
                 progress: Progress = ignore) -> list[Edge]:
        """Return the passages of a seed's maze, in the order of carving."""
        spec, tiling, dice = self._spec, self._tiling, Dice(seed)

        def carver(possible: list[Steps]) -> list[Edge]:
            remaining = self._tree(possible, dice)
            passages: list[Edge] = []
            while some := list(islice(remaining, _PASSAGES_A_REPORT)):
                passages += some
                progress(len(passages) / tiling.size / 2)
            if not spec.perfect:
                ways = graph_search.ways_of(tiling.size, passages)
                passages += (
                    loops.without_dead_ends(ways, possible, dice)
                    if spec.loops is None
                    else loops.detours(ways, possible, spec.loops, dice,
                                       portion(progress, 0.5, 1)))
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
        algorithm = self._spec.algorithm
        if type(algorithm) is not str and isinstance(algorithm,
                                                     bonuses.plugins.Plugin):
            cells = {cell: index for index, cell
                     in enumerate(self._tiling.cells) if possible[index]}
            return algorithm.passages(cells, possible.__getitem__, dice)
        return textbook.TABLE[algorithm](possible, dice)
