"""Building a square maze with any algorithm, mask, pattern and ends."""

from mazegen import bonuses, engine, planes
from mazegen.bonus.algorithms import kruskal
from mazegen.bonus.algorithms.algorithm_table import TABLE, Algorithm
from mazegen.bonus.algorithms.joining import rejoin
from mazegen.bonus.ends import end_words
from mazegen.bonus.kernel import kernel_is_used
from mazegen.bonus.masks import fitting
from mazegen.bonus.patterns.placing import (
    left_out_note, place_any, surroundings,
)
from mazegen.carver import open_all
from mazegen.dice import Dice
from mazegen.errors import MazeError
from mazegen.plan import Plan, cells_to_keep_open
from mazegen.progress import Progress, portion
from mazegen.spec import DEFAULT_ALGORITHM, MazeSpec, check_different
from mazegen.square_builder import SquareBuilder
from mazegen.walls import Cell, label


class VariedBuilder(SquareBuilder):
    """A builder that takes the mandatory steps, each with more choices."""

    def __init__(self, spec: MazeSpec) -> None:
        """Lay the cells out, or raise ``MazeError``."""
        super().__init__(spec, _lay_out(spec))

    def carve_tree(self, dice: Dice, progress: Progress) -> bytes:
        """Return the walls of a perfect maze, by the spec's algorithm."""
        name, grid = self.spec.algorithm, self.grid
        if type(name) is not str and isinstance(name, bonuses.plugins.Plugin):
            return self.carve_with(Algorithm(name.carve), dice, progress)
        if name == DEFAULT_ALGORITHM:
            return super().carve_tree(dice, progress)
        if (TABLE[name].carve is kruskal.carve and not self.recorder
                and kernel_is_used(grid.width * grid.height)):
            return bytes(engine.kernel.kruskal(grid.free, grid.stride,
                                               dice.blocks, progress))
        return self.carve_with(TABLE[name], dice, progress)

    def carve_with(self, algorithm: Algorithm, dice: Dice,
                   progress: Progress) -> bytes:
        """Run an algorithm, and mend its maze round the closed cells."""
        grid, placement = self.grid, self.plan.pattern
        walls = grid.closed_walls()
        passages = algorithm.carve(grid, dice)
        if algorithm.rectangles_only and 0 in self.plan.free:
            open_all(grid, walls, filter(grid.possible.__getitem__, passages),
                     progress, self.recorder)
            passages = rejoin(grid, bytes(walls), dice,
                              surroundings(placement) if placement else ())
            progress = portion(progress, 1, 1)  # Hardly any work is left.
        open_all(grid, walls, passages, progress, self.recorder)
        return bytes(walls)

    def choose_ends(self, walls: bytes, seed: int) -> tuple[Cell, Cell]:
        """Return the entry and the exit, which may be given as words."""
        # The entry and the exit use separate random numbers, so that the
        # walls do not depend on how the ends are chosen.
        numbers, width = Dice(seed, b"ends").numbers(), self.spec.width
        start, goal = end_words.choose(
            self.plan.ends, walls, width, self.plan.outside,
            (next(numbers), next(numbers)))
        return (start % width, start // width), (goal % width, goal // width)


def _lay_out(spec: MazeSpec) -> Plan:
    """Fit the mask, then the ends, then the pattern; or raise MazeError."""
    width, height = spec.width, spec.height
    if width * height < 2:
        raise MazeError("a maze needs two cells, for its entry and its exit",
                        "width")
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
    ends = both[0], both[1]
    free = bytearray(planes.translated(outside or bytes(width * height),
                                       planes.IS_ZERO))
    placement = None
    if spec.pattern and not spec.arcade:
        placement = place_any(spec.pattern, width, height,
                              cells_to_keep_open(spec, ends), outside)
        if placement:
            placement.close_in(free, width)
        else:
            notes.append(left_out_note(spec.pattern, bool(outside)))
    if end_words.FACING.keys() & both:  # This refuses a side that is short.
        end_words.choices(ends, outside or bytes(len(free)), width)
    return Plan(bytes(free), placement, ends, notes, outside)
