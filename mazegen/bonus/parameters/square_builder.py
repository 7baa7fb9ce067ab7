"""Building a square maze with any algorithm, mask, pattern and ends."""

from collections.abc import Callable, Sequence
from itertools import islice

from mazegen import dice as plain
from mazegen.bonus import planes, rules
from mazegen.bonus.algorithms import kruskal
from mazegen.bonus.algorithms.algorithm_table import TABLE, Algorithm
from mazegen.bonus.algorithms.joining import rejoin
from mazegen.bonus.algorithms.passages import most_loops, opened, possible
from mazegen.bonus.dice import Dice
from mazegen.bonus.ends import end_words
from mazegen.bonus.graphs import square_search
from mazegen.bonus.graphs.wall_planes import SoundWalls
from mazegen.bonus.kernel import engine
from mazegen.bonus.library.spec import MazeSpec
from mazegen.bonus.masks import fitting
from mazegen.bonus.parameters.builder import BaseBuilder
from mazegen.bonus.parameters.parameters import (
    DEFAULT_ALGORITHM, check_different,
)
from mazegen.bonus.parameters.plan import Plan
from mazegen.bonus.parameters.plugin import Plugin
from mazegen.bonus.patterns.placing import (
    left_out_note, place_any, surroundings,
)
from mazegen.braid import finish_board
from mazegen.errors import MazeError
from mazegen.grid import Grid, Passages
from mazegen.pattern import FORTY_TWO, Bitmap, Placement
from mazegen.progress import Progress, portion
from mazegen.walls import Cell, label

Recorder = Callable[[Sequence[int]], None]
"""A callback that is told the passages in the order in which they open."""

# This corner stands for an end that is not known yet. No pattern covers it.
_STAND_IN = 0, 0
_PASSAGES_A_BATCH = 5000


class SquareBuilder(BaseBuilder):
    """A builder that takes the plain steps, each with more choices.

    Attributes:
        recorder: If this is set, it is told each passage that opens.
    """

    recorder: Recorder | None = None

    @property
    def grid(self) -> Grid:
        """The free cells, in the form that the algorithms work on."""
        return self._grid

    def _checked_ends(self, entry: Cell | None,
                      exit: Cell | None) -> tuple[Cell, Cell]:
        """Fit the mask, and move the spec's ends into it."""
        if self.width * self.height < 2:
            raise MazeError("a maze needs two cells, for its entry and its "
                            "exit", "width")
        self.plan = _masked(self.spec)
        first, last = self.plan.ends
        if isinstance(first, str) or isinstance(last, str):
            return (_STAND_IN if isinstance(first, str) else first,
                    _STAND_IN if isinstance(last, str) else last)
        return super()._checked_ends(first, last)

    def _place_pattern(self, rows: Bitmap) -> Placement | None:
        """Return the place of the spec's pattern, if it has one that fits."""
        pattern, outside = self._pattern(rows), self.plan.outside
        if self.spec.pattern is None or pattern is None:
            return None
        if self.spec.pattern == FORTY_TWO and not outside:
            return super()._place_pattern(rows)
        placement = place_any(pattern, self.width, self.height,
                              self._open_cells(), outside)
        if placement is None:
            self.notes.append(left_out_note(self.spec.pattern, bool(outside)))
        return placement

    def _lay_out(self, placement: Placement | None) -> None:
        """Make the grid and the plan, without the cells outside the mask."""
        plan, width = self.plan, self.width
        super()._lay_out(placement)
        free = self._grid.without_border(self._grid.free)
        if plan.outside:
            inside = planes.translated(plan.outside, planes.IS_ZERO)
            free = planes.both([free, inside])
            self._grid = Grid(width, self.height, free)
        if end_words.FACING.keys() & plan.ends:  # This refuses a short side.
            end_words.choices(plan.ends, plan.outside or bytes(len(free)),
                              width)
        self.plan = Plan(free, placement, plan.ends, plan.notes + self.notes,
                         plan.outside)

    def _check_room_for_loops(self) -> None:
        """Refuse a board whose mask or pattern leaves too little room."""
        if self.spec.is_board and rules.loops_lacking(most_loops(self._grid)):
            raise rules.too_small_for_a_board(self.width, self.height,
                                              self.plan.confinement)

    def _make_walls(self, progress: Progress) -> bytes:
        """Return the walls, marked as sound, so that nothing checks them."""
        return SoundWalls(super()._make_walls(progress))

    def _carve(self, dice: plain.Dice, progress: Progress) -> bytearray:
        """Return the walls of a perfect maze, by the spec's algorithm."""
        name, grid = self.spec.algorithm, self._grid
        if isinstance(name, Plugin):
            from mazegen.bonus.classroom.plugins import Runner
            return self._carve_with(Algorithm(Runner(name).carve), dice,
                                    progress)
        if name == DEFAULT_ALGORITHM:
            if self._may_use(engine.uses_kernel):
                return engine.kernel.backtracker(grid.free, grid.stride,
                                                 dice.blocks, progress)
            return super()._carve(dice, progress)
        is_kruskal = TABLE[name].carve is kruskal.carve
        if is_kruskal and self._may_use(engine.bonus_uses_kernel):
            return engine.kernel.kruskal(grid.free, grid.stride, dice.blocks,
                                         progress)
        return self._carve_with(TABLE[name], dice, progress)

    def _carve_with(self, algorithm: Algorithm, plain_dice: plain.Dice,
                    progress: Progress) -> bytearray:
        """Run an algorithm, and mend its maze round the closed cells."""
        grid, placement = self._grid, self.plan.pattern
        dice = Dice.going_on_from(plain_dice, self.seed)
        walls = grid.closed_walls()
        passages = algorithm.carve(grid, dice)
        if algorithm.rectangles_only and 0 in self.plan.free:
            self._open_all(walls, filter(possible(grid).__getitem__, passages),
                           progress)
            passages = rejoin(grid, bytes(walls), dice,
                              surroundings(placement) if placement else ())
            progress = portion(progress, 1, 1)  # Hardly any work is left.
        self._open_all(walls, passages, progress)
        return walls

    def _open_all(self, walls: bytearray, passages: Passages,
                  progress: Progress) -> None:
        """Open some passages, and tell the recorder about them."""
        if self.recorder:
            passages = _recorded(passages, self.recorder)
        super()._open_all(walls, passages, progress)

    def _braid(self, walls: bytearray, dice: plain.Dice,
               progress: Progress) -> None:
        """Braid a perfect maze, with the kernel if it is large."""
        grid, tree = self._grid, bytes(walls)
        if self._may_use(engine.uses_kernel):
            walls[:], loops = engine.kernel.braid(grid.free, grid.stride, tree,
                                                  dice.blocks, progress)
            finish_board(grid, walls, dice, loops)
        else:
            super()._braid(walls, dice, progress)
        if self.recorder:
            self.recorder(opened(grid, tree, walls))

    def _solve(self, walls: bytes, progress: Progress) -> str:
        """Choose the ends that were given as words, and find the path."""
        width, ends = self.width, self.plan.ends
        if any(isinstance(end, str) for end in ends):
            # The ends have random numbers of their own, so that the walls do
            # not depend on how the ends are chosen.
            numbers = Dice(self.seed, b"ends").numbers()
            chosen = end_words.choose(ends, walls, width, self.plan.outside,
                                      (next(numbers), next(numbers)))
            self.entry, self.exit = ((index % width, index // width)
                                     for index in chosen)
        if not engine.uses_kernel(len(walls)):
            return super()._solve(walls, progress)
        start, goal = (y * width + x for x, y in (self.entry, self.exit))
        letters = square_search.solution(walls, width, start, goal, progress)
        assert letters, "no way was carved from the entry to the exit"
        return letters

    def _may_use(self, is_for: Callable[[int], bool]) -> bool:
        """Tell whether the kernel may work. It tells no order of passages."""
        return is_for(self.width * self.height) and not self.recorder

    def replay(self, recorder: Recorder, progress: Progress) -> None:
        """Make the walls of the spec's seed again, for a recorder."""
        self.recorder = recorder
        self._make_walls(progress)


def _recorded(passages: Passages, recorder: Recorder) -> Passages:
    """Yield some passages, and tell a recorder about them in batches."""
    while batch := list(islice(passages, _PASSAGES_A_BATCH)):
        recorder(batch)
        yield from batch


def _masked(spec: MazeSpec) -> Plan:
    """Return a plan that has only a spec's mask, and its ends inside that."""
    width, height = spec.width, spec.height
    notes: list[str] = []
    outside = None
    both = [(width // 2, height // 2) if end == "centre" else end
            for end in (spec.entry, spec.exit)]
    check_different(*both)
    if spec.mask:
        outside, said = fitting.fit(spec.mask, width, height)
        notes += said
        for which, (name, end) in enumerate(zip(("entry", "exit"), both)):
            if not isinstance(end, str) and outside[end[1] * width + end[0]]:
                both[which] = moved = end_words.nearest_inside(
                    end, outside, width, both[1 - which])
                if (spec.entry, spec.exit)[which] != "centre":
                    notes.append(f"the {name} {label(end)} is outside the "
                                 f"mask, so it moves to {label(moved)}")
    return Plan(b"", None, (both[0], both[1]), notes, outside)
